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
    { path: '', message: 'it is not one of the files that came with the game' },
  ]);
}
