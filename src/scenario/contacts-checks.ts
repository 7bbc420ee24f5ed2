import { BEARINGS, type DieTable, HEADQUARTERS_EVENTS, type Mission } from './contacts-schema.ts';
import { tableFaults } from './die-table.ts';
import type { InputIssue } from './input-error.ts';
import { hexIssues, repeatIssues, sharingIssues, typeIssue } from './module-references.ts';
import type { Scenario } from './scenario.ts';

type Issues = Generator<InputIssue>;

const AT = 'modules.contacts';
/** The results that every mission has. */
export const WORDS: readonly string[] = [...HEADQUARTERS_EVENTS, ...BEARINGS];

const isAmong = (id: string, list: readonly { id: string }[]): boolean => list.some((it) => it.id === id);
const isBearing = (result: string): boolean => BEARINGS.some((it) => it === result);

/** 17.4 */
export function givesDirections({ rows }: DieTable): boolean {
  return rows.length > 0 && rows.every(({ result }) => isBearing(result));
}

/** A row may send the roll on to another table, but that one must end it. */
function whyNoResult({ tables, packages, direction }: Mission, table: DieTable, result: string): string | null {
  if (table.id === direction) return isBearing(result) ? null : `"${result}" is not left, front or right (17.4)`;
  if (isBearing(result)) {
    return table.rows.every((it) => isBearing(it.result)) ? null : `only a table of directions gives "${result}"`;
  }
  const onward = tables.find(({ id }) => id === result);
  if (onward?.rows.some((it) => it.result === table.id)) {
    return `"${result}" leads back to this table, so the rolling might never end (17.1)`;
  }
  if (onward?.rows.some((it) => isAmong(it.result, tables) || isBearing(it.result))) {
    return `the table "${result}" must end the roll, so it may give only packages and events (17.1)`;
  }
  const isKnown = onward || isAmong(result, packages) || WORDS.includes(result);
  return isKnown ? null : `there is no package, table or event "${result}"`;
}

function* tableIssues(mission: Mission): Issues {
  for (const [index, table] of mission.tables.entries()) {
    const at = `${AT}.tables[${index}]`;
    if (WORDS.includes(table.id) || isAmong(table.id, mission.packages)) {
      yield { path: `${at}.id`, message: `"${table.id}" already names a package, an event or a direction` };
    }
    for (const { row, message } of tableFaults(table)) {
      yield { path: row === undefined ? `${at}.rows` : `${at}.rows[${row}].roll`, message };
    }
    for (const [row, { result }] of table.rows.entries()) {
      const message = whyNoResult(mission, table, result);
      if (message) yield { path: `${at}.rows[${row}].result`, message };
    }
  }
}

function* callIssues(mission: Mission): Issues {
  const { tables, direction } = mission;
  if (direction && !isAmong(direction, tables)) {
    yield { path: `${AT}.direction`, message: `there is no table "${direction}"` };
  }
  for (const list of ['markers', 'timetable', 'headquarters'] as const) {
    for (const [index, { table: id }] of mission[list].entries()) {
      const table = tables.find((it) => it.id === id);
      const message = table
        ? table.rows.some(({ result }) => isBearing(result)) && `"${id}" is a table of directions`
        : `there is no table "${id}"`;
      if (message) yield { path: `${AT}.${list}[${index}].table`, message };
    }
  }
  for (const [index, { from, to }] of mission.headquarters.entries()) {
    if (from > to) yield { path: `${AT}.headquarters[${index}]`, message: `turn ${from} comes after turn ${to}` };
  }
}

function* packageIssues(scenario: Scenario, { packages, mix }: Mission): Issues {
  for (const [index, { id, units, at, shells, mines }] of packages.entries()) {
    const path = `${AT}.packages[${index}]`;
    if (shells && mines)
      yield { path: `${path}.mines`, message: 'a package brings shells or mines, but not both (17.3)' };
    if (WORDS.includes(id)) yield { path: `${path}.id`, message: `"${id}" already names an event or a direction` };
    yield* hexIssues(scenario, `${path}.at`, at ?? []);
    for (const [place, typeId] of units.entries()) {
      const type = scenario.unitTypes.find((it) => it.id === typeId);
      const message = Object.hasOwn(mix, typeId)
        ? type?.side === 'allied' && !at && `"${typeId}" is Allied, so its package needs "at" (17.3)`
        : `"${typeId}" is not in the counter mix (17.3)`;
      yield* typeIssue(scenario, `${path}.units[${place}]`, typeId);
      if (type && message) yield { path: `${path}.units[${place}]`, message };
    }
  }
}

function* groundIssues(scenario: Scenario, mission: Mission): Issues {
  for (const list of ['markers', 'timetable', 'routes'] as const) {
    for (const [index, { hexes }] of mission[list].entries()) {
      yield* hexIssues(scenario, `${AT}.${list}[${index}].hexes`, hexes);
    }
  }
  const { board } = scenario;
  for (const [index, { hexes }] of mission.routes.entries()) {
    for (const [step, hex] of hexes.entries()) {
      const last = hexes[step - 1];
      if (last && board.has(last) && board.has(hex) && board.distance(last, hex) !== 1) {
        yield { path: `${AT}.routes[${index}].hexes[${step}]`, message: `${hex} is not next to ${last} (17.7)` };
      }
    }
  }
  yield* hexIssues(scenario, `${AT}.zone`, mission.zone ?? []);
  yield* hexIssues(scenario, `${AT}.foxholes`, mission.foxholes);
  yield* sharingIssues(
    mission.markers.map(({ hexes }, index) => [`${AT}.markers[${index}].hexes`, hexes]),
    'has more than one marker (17.2)',
  );
}

function* supportIssues({ support }: Mission): Issues {
  for (const [index, { id, shell, attack, handOff }] of support.entries()) {
    const path = `${AT}.support[${index}]`;
    if (shell === 'he' && attack === 0) yield { path: `${path}.attack`, message: 'high explosive needs an attack' };
    if (handOff && (handOff === id || !isAmong(handOff, support))) {
      yield { path: `${path}.handOff`, message: `there is no other agency "${handOff}"` };
    }
  }
}

export function* contactsIssues(scenario: Scenario): Issues {
  const mission = scenario.modules.contacts;
  if (!mission) return;
  for (const list of ['tables', 'packages', 'support'] as const) yield* repeatIssues(`${AT}.${list}`, mission[list]);
  for (const list of ['mix', 'ammunition'] as const) {
    for (const id of Object.keys(mission[list])) yield* typeIssue(scenario, `${AT}.${list}.${id}`, id);
  }
  yield* tableIssues(mission);
  yield* callIssues(mission);
  yield* packageIssues(scenario, mission);
  yield* groundIssues(scenario, mission);
  yield* supportIssues(mission);
}
