import { InputError } from '../../scenario/input-error.ts';

const TEXTS = import.meta.glob<string>(['../../../maps/*.yaml', '../../../units/*.csv'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** A page cannot follow a path on disk, but it has the maps and unit tables that come with the game. */
export function shippedFile(path: string): string {
  const text = TEXTS[`../../../${path.split('/').slice(-2).join('/')}`];
  if (text !== undefined) return text;
  throw new InputError(`${path} cannot be read`, [
    { path: '', message: 'a page cannot look for it. Choose or drop it together with the file that names it' },
  ]);
}
