import type { Agency, Mission } from '../../scenario/contacts-schema.ts';
import { inRuns } from '../../scenario/die-table.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { counted, figure, needsWords } from '../terms.ts';

type Written = Pick<Scenario, 'modules' | 'sides'>;

export const CODE_FORM =
  'a code gives the size (skirmish or armour), the ground (grass, snow or desert), the game (annihilation, flag, crossroads or demolition) and a number of up to six figures, as in skirmish-snow-flag-4217';

/** 17.8 */
export const SHELL_NAMES: Record<Agency['shell'], string> = { he: 'High explosive', smoke: 'Smoke', flare: 'Flare' };

/** "turn 3", "turns 2-4, 7" */
export function turnsWords(turns: readonly number[]): string {
  const rising = [...new Set(turns)].sort((a, b) => a - b);
  return `${rising.length > 1 ? 'turns' : 'turn'} ${inRuns(rising)}`;
}

export function bandWords({ from, to }: Mission['headquarters'][number]): string {
  return from === to ? `turn ${from}` : `turns ${from}-${to}`;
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
