import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { projectPath } from '../../src/server/project.ts';

export const folder = mkdtempSync(join(tmpdir(), 'h-hour-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function written(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export function hHour(...args: string[]): Promise<{ status: number | null; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const command = ['--import', 'tsx', 'src/cli/main.ts', ...args];
    const child = execFile(process.execPath, command, { cwd: projectPath('') }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
}
