import { closeSync, existsSync, openSync, readdirSync, readSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { lessonIn } from '../lesson/file.ts';
import type { Lesson } from '../lesson/lesson.ts';
import type { ReadRelative } from '../scenario/assemble.ts';
import { type FileContents, readFile, scenarioOf } from '../scenario/file.ts';
import { InputError } from '../scenario/input-error.ts';
import { LIMITS, refuseOverBytes } from '../scenario/limits.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { decodeText } from '../scenario/text.ts';
import { projectPath } from '../server/project.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

function faultIn(subject: string, error: unknown, faults: Record<string, string>): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(subject, [{ path: '', message: faults[code] ?? message }]);
}

/** A pipe or a device has no size to ask for, so this reads until the file ends or `most` bytes have come. */
function firstBytes(file: string, most: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(most);
  const handle = openSync(file, 'r');
  try {
    let filled = 0;
    for (let read = -1; read !== 0 && filled < most; filled += read) read = readSync(handle, bytes, { offset: filled });
    return bytes.subarray(0, filled);
  } finally {
    closeSync(handle);
  }
}

export function readText(file: string, limit: number = LIMITS.fileBytes): string {
  const subject = `${file} cannot be read`;
  let bytes: Uint8Array;
  try {
    bytes = firstBytes(file, limit + 1);
  } catch (error) {
    throw faultIn(subject, error, FILE_FAULTS);
  }
  refuseOverBytes(subject, bytes.length, limit);
  return decodeText(bytes);
}

export function writeText(file: string, text: string): void {
  try {
    writeFileSync(file, text);
  } catch (error) {
    throw faultIn(`${file} cannot be written`, error, { ...FILE_FAULTS, ENOENT: 'there is no such folder' });
  }
}

export function beside(file: string): ReadRelative {
  return (path) => readText(resolve(dirname(file), path));
}

/** `trial` is as for `lessonIn`. */
export function readLesson(file: string, trial?: (lesson: Lesson) => void): Lesson {
  return lessonIn(readText(file, LIMITS.saveBytes), file, beside(file), trial);
}

/** Reads a unit table, a map or a scenario, with the files that it names. */
export function readContents(file: string, text: string = readText(file)): FileContents {
  return readFile(file, text, beside(file));
}

export function readScenario(file: string, text?: string): Scenario {
  return scenarioOf(file, readContents(file, text));
}

/** Their paths by their names. A campaign's missions have a folder of their own. */
export function shippedScenarios(): Map<string, string> {
  const top = projectPath('scenarios');
  const campaigns = readdirSync(top, { withFileTypes: true }).filter((it) => it.isDirectory());
  const files = [...campaigns.map(({ name }) => join(top, name)), top].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith('.yaml') ? join(folder, name) : [])),
  );
  return new Map(files.map((file) => [basename(file, '.yaml'), file]));
}

/** A file's path as given, or else that of the shipped scenario or mission of that name. */
export function findScenario(name: string): string {
  return existsSync(name) ? name : (shippedScenarios().get(name) ?? name);
}
