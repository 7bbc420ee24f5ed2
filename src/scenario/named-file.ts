import { InputError } from './input-error.ts';
import { LIMITS, refuseOverBytes } from './limits.ts';

/** Gives the text of a file that another names in `field`, by its path relative to that other. */
export type ReadRelative = (path: string, field?: string) => string;

/** Reads the file named at `field`. If it cannot be read, the fault is in that field. */
export function readNamed(read: ReadRelative, path: string, field: string): string {
  try {
    const text = read(path.replaceAll('\\', '/'), field);
    refuseOverBytes(`${path} cannot be read`, text.length, LIMITS.fileBytes);
    return text;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError('A file is needed', [{ path: field, message: error.message }]);
  }
}

/** Reads the files that the file at `path` names in its turn. */
export function relativeTo(path: string, read: ReadRelative): ReadRelative {
  const folder = path.replaceAll('\\', '/').replace(/[^/]*$/, '');
  return (named) => read(/^(\/|[a-z]:)/i.test(named) ? named : folder + named);
}
