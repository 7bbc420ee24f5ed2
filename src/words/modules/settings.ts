import type { Agency, Mission, Package } from '../../scenario/contacts-schema.ts';
import { inRuns } from '../../scenario/die-table.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { counted, figure, needsWords } from '../terms.ts';
import { EVENT_WORDS } from './contacts.ts';

type Written = Pick<Scenario, 'modules' | 'unitTypes' | 'sides'>;

export const CODE_FORM =
  'a code gives the size (skirmish or armour), the ground (grass, snow or desert), the game (annihilation, flag, crossroads or demolition) and a number of up to six figures, as in skirmish-snow-flag-4217';

/** 17.7 */
export const PRIORITY_NAMES: Record<Mission['priorities'][number]['do'], string> = {
  'fire-at-armour': 'Fire at armour',
  'fire-at-weapons': 'Fire at weapons',
  'fire-at-nearest': 'Fire at the nearest',
  advance: 'Advance',
  'withdraw-when-low': 'Withdraw when low',
  hold: 'Hold',
};

/** 17.8 */
export const SHELL_NAMES: Record<Agency['shell'], string> = { he: 'High explosive', smoke: 'Smoke', flare: 'Flare' };

export function typeName({ unitTypes }: Pick<Written, 'unitTypes'>, id: string): string {
  return unitTypes.find((it) => it.id === id)?.name ?? id;
}

/** "turn 3", "turns 2-4, 7" */
export function turnsWords(turns: readonly number[]): string {
  const rising = [...new Set(turns)].sort((a, b) => a - b);
  return `${rising.length > 1 ? 'turns' : 'turn'} ${inRuns(rising)}`;
}

export function bandWords({ from, to }: Mission['headquarters'][number]): string {
  return from === to ? `turn ${from}` : `turns ${from}-${to}`;
}

/** "2 × Rifles, in foxholes, within 4; shells of 12" */
export function packageWords(written: Written, { units, at, range, fort, foxholes, shells, mines }: Package): string {
  const force = [...new Set(units)].map((id) => {
    const { length } = units.filter((it) => it === id);
    return `${length > 1 ? `${length} × ` : ''}${typeName(written, id)}`;
  });
  const cover = fort ? `in a fort of ${figure(fort)}` : foxholes ? 'in foxholes' : [];
  const parts = [
    force.length > 0 && [force, cover, at ? `at ${at.join(' ')}` : `within ${range}`].flat().join(', '),
    shells && `shells of ${figure(shells)}`,
    mines && 'mines',
  ];
  return parts.filter(Boolean).join('; ') || 'nothing';
}

export function agencyWords({ modules }: Written, { shell, attack, splash, needs, reach, handOff }: Agency): string {
  const standIn = modules.contacts?.support.find(({ id }) => id === handOff);
  const parts = [
    SHELL_NAMES[shell],
    attack > 0 && `attack ${figure(attack)}${splash ? ', half on the hexes round' : ''}`,
    needs > 1 && `on ${needsWords(needs)}`,
    reach && `within ${counted(reach, 'hex', 'hexes')}`,
    standIn && `or else ${standIn.name}`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** What comes of a row of a table, beyond its name. Empty if the name says it all. */
export function resultWords(written: Written, result: string): string {
  const { packages = [], tables = [] } = written.modules.contacts ?? {};
  const parcel = packages.find(({ id }) => id === result);
  if (parcel) return packageWords(written, parcel);
  if (tables.some(({ id }) => id === result)) return 'Roll again on that table';
  return Object.entries(EVENT_WORDS).find(([event]) => event === result && event !== 'nothing')?.[1].effect ?? '';
}

/** All that calls for a roll on a table. */
export function usesOf({ modules, sides }: Written, id: string): string[] {
  if (!modules.contacts) return [];
  const { markers, timetable, headquarters, tables, direction } = modules.contacts;
  const own = <Entry extends { table: string }>(list: Entry[]): Entry[] => list.filter(({ table }) => table === id);
  const [marked, due] = [own(markers).flatMap(({ hexes }) => hexes), own(timetable).flatMap(({ turns }) => turns)];
  return [
    ...(marked.length > 0 ? [counted(marked.length, 'marker')] : []),
    ...(due.length > 0 ? [`the timetable on ${turnsWords(due)}`] : []),
    ...own(headquarters).map((band) => `${sides[band.side]} headquarters on ${bandWords(band)}`),
    ...tables.filter(({ rows }) => rows.some(({ result }) => result === id)).map(({ name }) => `"${name}"`),
    ...(direction === id ? ['each package that needs a direction'] : []),
  ];
}
