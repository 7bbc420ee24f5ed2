import type { InputIssue } from '../scenario/input-error.ts';
import { keysOf } from '../scenario/locate.ts';
import { turnsWords, usesOf } from '../words/modules/settings.ts';
import type { Design } from './design.ts';
import type { Problem } from './problems.ts';

const SUBJECTS: Readonly<Record<string, string>> = {
  markers: 'A contact marker',
  timetable: 'The timetable',
  headquarters: 'A headquarters band',
  direction: 'Direction',
  zone: 'The zone',
  mix: 'The counter mix',
  routes: 'A route',
  ammunition: 'Ammunition',
  foxholes: 'Foxholes',
  centre: 'The centre',
  bases: 'The bases',
  fuel: 'Fuel',
  kits: 'An aid kit',
  reinforcements: 'Reinforcements',
};

/** What an issue with a mission's or a quick battle's settings is about, and where they are. Null for any other. */
export function placeOfIssue(
  { modules }: Design,
  { path, message }: InputIssue,
): (Pick<Problem, 'part' | 'field'> & { subject?: string }) | null {
  const [, module, ...keys] = keysOf(path);
  if (!path.startsWith('modules.') || (module !== 'contacts' && module !== 'quick')) return null;
  const [list, index, , row] = keys;
  if (!list) return message.includes('the sea') ? { part: 'ground' } : null;
  const isNamed = list === 'tables' || list === 'packages' || list === 'support';
  const name = isNamed ? modules.contacts?.[list][Number(index)]?.name : undefined;
  const own = name && list === 'tables' && row ? `${name}, row ${Number(row) + 1}` : name;
  const subject =
    message.startsWith(`"${name}"`) || message.includes(' needs bases') ? undefined : (own ?? SUBJECTS[list]);
  return { part: module === 'quick' ? 'battle' : 'mission', field: keys.join('.'), subject };
}

function* missionCautions(design: Design): Generator<{ text: string; field: string }> {
  const { modules, turns } = design;
  if (!modules.contacts) return;
  const { markers, timetable, headquarters, tables, packages, visibility, mix } = modules.contacts;
  if (markers.length + timetable.length + headquarters.length === 0)
    yield { text: 'The mission has no markers or timetable, so nobody will appear.', field: 'markers' };
  else
    for (const [index, { id, name }] of tables.entries())
      if (usesOf(design, id).length === 0) yield { text: `Nothing rolls on "${name}".`, field: `tables.${index}` };
  const results = new Set(tables.flatMap(({ rows }) => rows.map(({ result }) => result)));
  for (const [index, { id, name, units, shells, mines }] of packages.entries()) {
    const fault =
      (units.length === 0 && !shells && !mines && 'has no units, shells or mines') ||
      (!results.has(id) && 'is on no table, so it will never come') ||
      (units.some((type) => mix[type] === 0) && 'has a unit with no counter in the mix');
    if (fault) yield { text: `"${name}" ${fault}.`, field: `packages.${index}` };
  }
  for (const [index, attack] of timetable.entries()) {
    const late = attack.turns.filter((turn) => turn > turns);
    if (late.length > 0)
      yield { text: `An attack is due on ${turnsWords(late)}, after the last.`, field: `timetable.${index}` };
  }
  for (const [index, { turn }] of visibility.entries())
    if (turn > turns)
      yield { text: `The light changes on turn ${turn}, after the last.`, field: `visibility.${index}` };
}

export function* moduleCautions(design: Design): Generator<Omit<Problem, 'isCaution'>> {
  for (const caution of missionCautions(design)) yield { ...caution, part: 'mission' };
  const { modules, objectives, victory } = design;
  if (modules.quick && (objectives.length > 0 || victory.thresholds || victory.perLoss < 0.5)) {
    const text =
      'For 18.9 to judge a battle that runs out of time, it needs no objectives, no victory levels of its own, and a point for each loss.';
    yield { text, part: objectives.length > 0 ? 'works' : 'rules', field: 'victory', hex: objectives[0]?.hex };
  }
}
