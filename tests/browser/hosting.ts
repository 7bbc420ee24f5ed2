import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Game, openGame } from '../../src/index.ts';

/** `h-hour host` as a process of its own, which can be killed and started again on the same port and folder. */
export class Hosting {
  readonly #folder = mkdtempSync(join(tmpdir(), 'h-hour-'));
  #process: ChildProcess | undefined;
  #port = '0';
  printed = '';

  /** Gives the console's address. */
  start(...given: string[]): Promise<string> {
    const command = [
      '--import',
      'tsx',
      'src/cli/main.ts',
      'host',
      '--port',
      this.#port,
      '--dir',
      this.#folder,
      ...given,
    ];
    const child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.#process = child;
    this.printed = '';
    return new Promise((resolve, reject) => {
      child.on('exit', () => reject(new Error(`the host stopped: ${this.printed}`)));
      child.stdout.on('data', (text) => {
        this.printed += text;
        const [, address] = /console is at (\S+)\n/.exec(this.printed) ?? [];
        if (!address) return;
        this.#port = new URL(address).port;
        resolve(address);
      });
    });
  }

  async kill(): Promise<void> {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  async end(): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }

  /** As it is on disk. */
  get game(): Game {
    return openGame(readFileSync(join(this.#folder, 'game.h-hour.json'), 'utf8'));
  }
}
