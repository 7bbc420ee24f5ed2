import { InputError } from '../../src/index.ts';
import type { ReadRelative } from '../../src/scenario/assemble.ts';

/** Reads from texts held by their paths. */
export function among(files: Readonly<Record<string, string>>): ReadRelative {
  return (path) => {
    const text = files[path];
    if (text === undefined)
      throw new InputError(`${path} cannot be read`, [{ path: '', message: 'there is no such file' }]);
    return text;
  };
}
