import { closeSync, existsSync, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { lessonIn } from '../lesson/file.ts';
import type { Lesson } from '../lesson/lesson.ts';
import { assembleScenario, type ReadRelative } from '../scenario/assemble.ts';
import { InputError } from '../scenario/input-error.ts';
import { LIMITS, refuseOverBytes } from '../scenario/limits.ts';
import { parseScenario, type Scenario } from '../scenario/scenario.ts';
import { decodeText } from '../scenario/text.ts';
import { parseYaml } from '../scenario/yaml.ts';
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

function beside(file: string): ReadRelative {
  return (path) => readText(resolve(dirname(file), path));
}

/** Completes the document of a scenario file with the map and unit tables that it names. */
export function scenarioFrom(document: unknown, file: string): Scenario {
  return parseScenario(assembleScenario(document, beside(file)));
}

export function readLesson(file: string): Lesson {
  return lessonIn(readText(file, LIMITS.saveBytes), file, beside(file));
}

export function readScenario(file: string): Scenario {
  return scenarioFrom(parseYaml(readText(file), file), file);
}

/** A file's path as given, or else that of the shipped scenario of that name. */
export function findScenario(name: string): string {
  const shipped = projectPath(`scenarios/${name}.yaml`);
  return /^[\w-]+$/.test(name) && !existsSync(name) && existsSync(shipped) ? shipped : name;
}
