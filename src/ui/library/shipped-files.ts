import { InputError } from '../../scenario/input-error.ts';

const FILES = import.meta.glob<string>(
  ['../../../maps/**/*.yaml', '../../../units/*.csv', '../../../scenarios/*/tables/*.yaml'],
  { eager: true, query: '?raw', import: 'default' },
);

/** A file's name and its folder's, since a scenario that has been moved may reach them by any way. */
const tailOf = (path: string): string => path.split('/').slice(-2).join('/');

const TEXTS = new Map(Object.entries(FILES).map(([path, text]) => [tailOf(path), text]));

/** A page cannot follow a path on disk, but it has the maps, unit tables and die tables that come with the game. */
export function shippedFile(path: string): string {
  const text = TEXTS.get(tailOf(path));
  if (text !== undefined) return text;
  throw new InputError(`${path} cannot be read`, [
    { path: '', message: 'a page cannot look for it. Choose or drop it together with the file that names it' },
  ]);
}
