import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import type { Chair } from '../night/messages.ts';
import { InputError } from '../scenario/input-error.ts';

const KEY_BYTES = 16;
const keysSchema = z.record(z.string(), z.string().min(KEY_BYTES));

const freshKey = (): string => randomBytes(KEY_BYTES).toString('base64url');
const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

function keysIn(file: string): Record<Chair, string> {
  try {
    return existsSync(file) ? keysSchema.parse(JSON.parse(readFileSync(file, 'utf8'))) : {};
  } catch {
    throw new InputError(`${file} cannot be read`, [
      { path: '', message: 'delete it, and every seat gets a new link' },
    ]);
  }
}

/** Each chair's key. They are kept apart from the save, which may be passed round. */
export class Keys {
  readonly #file: string;
  #keys: ReadonlyMap<Chair, string>;

  constructor(file: string) {
    this.#file = file;
    this.#keys = new Map(Object.entries(keysIn(file)));
  }

  of(chair: Chair): string | undefined {
    return this.#keys.get(chair);
  }

  chairWith(key: unknown): Chair | undefined {
    if (typeof key !== 'string') return undefined;
    return [...this.#keys].find(([, own]) => timingSafeEqual(digestOf(own), digestOf(key)))?.[0];
  }

  /** Leaves just these chairs with keys: new ones for those to `renew` or without, and the old for the rest. */
  issue(chairs: readonly Chair[], renew: readonly Chair[] = []): void {
    const keys = new Map(chairs.map((chair) => [chair, (!renew.includes(chair) && this.of(chair)) || freshKey()]));
    writeFileAtomic.sync(this.#file, JSON.stringify(Object.fromEntries(keys)), { mode: 0o600 });
    this.#keys = keys;
  }
}
