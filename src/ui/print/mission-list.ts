import type { DieTable, Mission } from '../../scenario/contacts-schema.ts';
import { spanOf } from '../../scenario/die-table.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { EVENT_WORDS, resultName, tableName } from '../../words/modules/contacts.ts';
import { agencyWords, bandWords, turnsWords } from '../../words/modules/settings.ts';
import { capitalised, counted } from '../../words/terms.ts';
import { changeWords, PRIORITY_WORDS, packageWords, typeName } from '../modules/contacts/words.ts';
import { inColumns, type Line } from './setup-list.ts';

/** A heading, and its lines. */
type Block = readonly Line[];

/** In letters, beside a name and beside a die's faces. */
const ROOM = { named: 36, keyed: 58 };
const BOXES_A_LINE = 14;

function wrapped(text: string, room: number): string[] {
  return text.match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S{${room}}`, 'gsu')) ?? [''];
}

function entry(name: string, text: string, isKeyed = false): Line[] {
  const parts = wrapped(text, isKeyed ? ROOM.keyed : ROOM.named);
  return parts.map((where, index) => ({ name: index > 0 ? '' : name, where, isKeyed }));
}

/** To tick off. */
function boxes(name: string, count: number): Line[] {
  const lines = Math.max(Math.ceil(count / BOXES_A_LINE), 1);
  return Array.from({ length: lines }, (_, line) => ({
    name: line > 0 ? '' : name,
    where: count > 0 ? '' : 'None',
    boxes: Math.min(count - line * BOXES_A_LINE, BOXES_A_LINE),
  }));
}

const headed = (name: string, lines: readonly Line[]): Block[] => (lines.length > 0 ? [[{ name }, ...lines]] : []);

function tableBlock(scenario: Scenario, { name, die, rows }: DieTable): Block[] {
  const lines = rows
    .toSorted((a, b) => spanOf(a)[0] - spanOf(b)[0])
    .flatMap((row) => entry([...new Set(spanOf(row))].join('–'), resultName(scenario, row.result), true));
  return headed(`d${die}: ${name}`, lines);
}

function rollBlocks(scenario: Scenario, { markers, timetable, headquarters, zone, direction }: Mission): Block[] {
  const [on, { sides }] = [(table: string): string => tableName(scenario, table), scenario];
  return [
    ...headed(
      'Contact markers (17.2)',
      markers.flatMap(({ grade, table, hexes }) => entry(grade, `${hexes.join(' ')}: roll on ${on(table)}`, true)),
    ),
    ...headed(
      'Timetable (17.5)',
      timetable.flatMap(({ turns, grade, table, hexes }) =>
        entry(grade, `${capitalised(turnsWords(turns))}, in ${hexes.join(' ')}: roll on ${on(table)}`, true),
      ),
    ),
    ...headed(
      'Headquarters (17.6)',
      headquarters.flatMap((band) => entry(`${sides[band.side]}, ${bandWords(band)}`, on(band.table))),
    ),
    ...headed('Where packages appear (17.4)', [
      ...entry('Direction', direction ? `Roll on ${on(direction)}` : 'Straight ahead'),
      ...entry('Zone', zone?.join(' ') ?? 'Anywhere'),
    ]),
  ];
}

function forceBlocks(scenario: Scenario, { tables, packages, mix, routes, priorities }: Mission): Block[] {
  const results = new Set(tables.flatMap(({ rows }) => rows.map(({ result }) => result)));
  const events = Object.entries(EVENT_WORDS).filter(([id]) => id !== 'nothing' && results.has(id));
  return [
    ...headed(
      'Packages (17.3)',
      packages.flatMap((it) => entry(it.name, packageWords(scenario, it))),
    ),
    ...headed(
      'Events (17.6)',
      events.flatMap(([, { name, effect }]) => entry(name, effect)),
    ),
    ...headed(
      'Counter mix (17.3)',
      Object.entries(mix).flatMap(([id, count]) => entry(typeName(scenario, id), counted(count, 'counter'))),
    ),
    ...headed(
      'Vehicles’ priorities (17.7)',
      priorities.flatMap((it, above) =>
        entry(`${above + 1}`, `${PRIORITY_WORDS[it.do]}${it.from ? `, from turn ${it.from}` : ''}`, true),
      ),
    ),
    ...headed(
      'Routes (17.7)',
      routes.flatMap(({ hexes, exits }, above) =>
        entry(`${above + 1}`, `${hexes.join(' ')}${exits ? ', and off the map' : ''}`, true),
      ),
    ),
  ];
}

/** A side's units, and its counters in the mix, with a box for each shot. */
function ammunitionLines(scenario: Scenario, { ammunition, mix, bangalores }: Mission, side: Side): Line[] {
  const names = (id: string): string[] => {
    const own = scenario.counters.filter(({ type }) => type.id === id).map(({ name }) => name);
    const length = Object.hasOwn(mix, id) ? (mix[id] ?? 0) : 0;
    return [...own, ...Array.from({ length }, (_, later) => `${typeName(scenario, id)} ${own.length + later + 1}`)];
  };
  return [
    ...Object.entries(ammunition)
      .filter(([id]) => scenario.unitTypes.some((type) => type.id === id && type.side === side))
      .flatMap(([id, shots]) => names(id).flatMap((name) => boxes(name, shots))),
    ...(side === 'allied' && bangalores > 0 ? boxes('Bangalores (17.14)', bangalores) : []),
  ];
}

function supplyBlocks(scenario: Scenario, mission: Mission): Block[] {
  const { support, visibility } = mission;
  return [
    ...headed(
      'Fire support, with its missions (17.8)',
      support.flatMap((it) => [...boxes(it.name, it.missions), ...entry('', agencyWords(scenario, it), true)]),
    ),
    ...SIDES.flatMap((side) =>
      headed(`${scenario.sides[side]} ammunition (17.9)`, ammunitionLines(scenario, mission, side)),
    ),
    ...headed(
      'Visibility (17.10)',
      visibility.flatMap((it) => entry(`From turn ${it.turn}`, changeWords(it))),
    ),
  ];
}

/** All of a mission's settings. Empty for any other scenario. */
export function missionBlocksOf(scenario: Scenario): Block[] {
  const mission = scenario.modules.contacts;
  if (!mission) return [];
  return [
    ...rollBlocks(scenario, mission),
    ...mission.tables.flatMap((table) => tableBlock(scenario, table)),
    ...forceBlocks(scenario, mission),
    ...supplyBlocks(scenario, mission),
  ];
}

/** Columns of at most `length` lines, which part a block only if it is longer than that. */
export function inWholeBlocks(blocks: readonly Block[], length: number): Line[][] {
  const columns: Line[][] = [];
  for (const block of blocks) {
    const last = columns.at(-1);
    if (last && last.length + block.length <= length) last.push(...block);
    else columns.push(...inColumns(block, length));
  }
  return columns;
}
