import { contactsOf } from '../../../modules/contacts/mission.ts';
import { SIGHT_BY_LIGHT, SIGHT_BY_WEATHER } from '../../../modules/contacts/sight.ts';
import type { Position } from '../../../rules/state.ts';
import type { Agency, HeadquartersEvent, Mission, Package } from '../../../scenario/contacts-schema.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import { EVENT_WORDS, visibilityWords } from '../../../words/modules/contacts.ts';
import { capitalised, counted, either, listed } from '../../../words/terms.ts';

/** 17.10: in hexes, or null if nothing limits it. */
export function sightIn(position: Position): number | null {
  const { light, weather } = contactsOf(position);
  const limits = [SIGHT_BY_LIGHT[light], SIGHT_BY_WEATHER[weather]].filter((it) => it !== null);
  return limits.length > 0 ? Math.min(...limits) : null;
}

/** "Night and fog, freezing rain: sight 2 hexes" */
export function skyWords(position: Position): string {
  const [{ light, weather, isRaining }, sight] = [contactsOf(position), sightIn(position)];
  return `${visibilityWords(light, weather)}${isRaining ? ', freezing rain' : ''}${sight ? `: sight ${sight} hexes` : ''}`;
}

/** "Twilight", "Fog", "Daylight and clear skies" */
export function changeWords({ light, weather }: Mission['visibility'][number]): string {
  const words = [light === 'day' ? 'daylight' : light, weather === 'clear' ? 'clear skies' : weather];
  return capitalised(listed(words.filter((it) => it !== undefined)));
}

/** "Attack 32, and half on the hexes round it" */
export function shellsWords({ shell, attack, splash, reach }: Agency): string {
  const kind = { he: false, smoke: 'smoke', flare: 'a flare' }[shell];
  const words = [kind, attack > 0 && `attack ${attack}`, attack > 0 && splash && 'half on the hexes round it'];
  return capitalised([...words, reach && `within ${counted(reach, 'hex', 'hexes')}`].filter(Boolean).join(', '));
}

type Roster = Pick<Scenario, 'unitTypes'>;

export function typeName({ unitTypes }: Roster, id: string): string {
  return unitTypes.find((it) => it.id === id)?.name ?? id;
}

export function packageWords(scenario: Roster, { units, at, range, fort, foxholes, shells, mines }: Package): string {
  const kinds = [...new Set(units)].map((id) => {
    const { length } = units.filter((it) => it === id);
    return `${length > 1 ? `${length} × ` : ''}${typeName(scenario, id)}`;
  });
  const works = fort ? ` in a fort of defence ${fort}` : foxholes ? ' in foxholes' : '';
  const place = at ? `at ${either(at)}` : `about ${counted(range, 'hex', 'hexes')} off`;
  const parts = [
    units.length > 0 && `${listed(kinds)}${works}, ${place}`,
    shells && `shells of attack ${shells}`,
    mines && 'mines',
  ];
  return capitalised(parts.filter(Boolean).join('; '));
}

/** What a row's result amounts to. Empty for a direction, whose name says it all. */
export function resultWords(scenario: Roster, { packages, tables }: Mission, result: string): string {
  const parcel = packages.find(({ id }) => id === result);
  if (parcel) return packageWords(scenario, parcel);
  if (tables.some(({ id }) => id === result)) return 'Roll again on that table';
  return result === 'nothing' ? '' : (EVENT_WORDS[result as HeadquartersEvent]?.effect ?? '');
}

/** 17.4 */
const DIRECTION_USE =
  'Where Germans appear. Their own ground, an empty hex and a view of the contact come first, so they may be farther off or to another side.';

/** When a table is rolled. */
export function usesOf({ sides }: Scenario, mission: Mission, table: string): string {
  const using = <Entry extends { table: string }>(list: readonly Entry[]): Entry[] =>
    list.filter((it) => it.table === table);
  return [
    ...using(mission.markers).map(({ grade, hexes }) => `Contact ${grade} in ${listed(hexes)}.`),
    ...(using(mission.timetable).length > 0 ? ['Attacks by the timetable.'] : []),
    ...using(mission.headquarters).map(
      ({ side, from, to }) => `${sides[side]} headquarters, ${from < to ? `turns ${from} to ${to}` : `turn ${from}`}.`,
    ),
    ...(mission.direction === table ? [DIRECTION_USE] : []),
    ...mission.tables
      .filter(({ rows }) => rows.some(({ result }) => result === table))
      .map(({ name }) => `From "${name}".`),
  ].join(' ');
}

/** 17.7 */
export const PRIORITY_WORDS: Record<Mission['priorities'][number]['do'], string> = {
  'fire-at-armour': 'Fire at the nearest vehicle',
  'fire-at-weapons': 'Fire at the nearest weapons team or gun',
  'fire-at-nearest': 'Fire at the nearest unit',
  advance: 'Advance along the route',
  'withdraw-when-low': 'Withdraw with one shot or none left',
  hold: 'Hold',
};
