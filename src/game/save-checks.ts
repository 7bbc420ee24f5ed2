import { diceToCross } from '../modules/bocage/crossing.ts';
import { tableOf } from '../modules/contacts/mission.ts';
import { agencyOf } from '../modules/contacts/support.ts';
import { isOfModuleLeftOut } from '../modules/membership.ts';
import { needsToShelter } from '../modules/quick/blasts.ts';
import type { EventOf, GameEvent } from '../rules/events.ts';
import { isReport, isSighted, type Report } from '../rules/intelligence.ts';
import { isPlaced, stackIn, unitOf } from '../rules/lookup.ts';
import type { Procedure } from '../rules/procedures.ts';
import type { Position } from '../rules/state.ts';
import { givesDirections } from '../scenario/contacts-checks.ts';
import { whyNoHexside } from '../scenario/hexsides.ts';
import { type InputIssue, pathText } from '../scenario/input-error.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { askingIn } from '../sequence/step.ts';
import type { Step } from './game.ts';
import { decisionIn } from './legality.ts';

const UNIT_FIELDS = new Set(['unit', 'units', 'carrier', 'targets', 'declared', 'recovered', 'allied', 'german', 'by']);
const HEX_FIELDS = new Set(['hex', 'from', 'aimedAt', 'path', 'hexes']);

/** Every unit and hex that the steps name must be in the scenario, or have been added to it by then. */
export function stepIssues({ board, counters, unitTypes, modules }: Scenario, steps: readonly Step[]): InputIssue[] {
  const units = new Set(counters.map(({ id }) => id));
  const { batteries = [], support = [], packages = [] } = { ...modules.bag, ...modules.contacts };
  const guns = [...batteries, ...support, ...packages];
  const issues: InputIssue[] = [];
  const path: PropertyKey[] = ['steps'];
  const enlist = ({ unit, unitType }: EventOf<'unit-added'>): void => {
    const fault = units.has(unit)
      ? `the game already has a unit "${unit}"`
      : !unitTypes.some(({ id }) => id === unitType) && `the scenario has no unit type "${unitType}"`;
    if (fault) issues.push({ path: pathText(path), message: fault });
    units.add(unit);
  };
  const strayIn = (field: string, name: string): string | false => {
    if (UNIT_FIELDS.has(field)) return !units.has(name) && 'unit';
    if (HEX_FIELDS.has(field)) return !board.has(name) && 'hex';
    if (field === 'hexside') return whyNoHexside(board, name) !== null && 'hexside';
    // A share of an attack holds the battery's name.
    if (field === 'battery') return !guns.some((it) => it.id === name || it.name === name) && field;
    if (field === 'table' || field === 'package')
      return !modules.contacts?.[`${field}s`].some(({ id }) => id === name) && field;
    return ['type', 'kind', 'phase'].includes(field) && isOfModuleLeftOut(modules, name) && 'module with';
  };
  const visit = (value: unknown, field: string): void => {
    if (typeof value === 'string') {
      const stray = strayIn(field, value);
      if (stray) issues.push({ path: pathText(path), message: `the scenario has no ${stray} "${value}"` });
    } else if (typeof value === 'object' && value !== null) {
      const isList = Array.isArray(value);
      if (field === 'events' && 'type' in value && value.type === 'unit-added') enlist(value as EventOf<'unit-added'>);
      for (const [key, inner] of Object.entries(value)) {
        path.push(isList ? Number(key) : key);
        visit(inner, isList ? field : key);
        path.pop();
      }
    }
  };
  visit(steps, 'steps');
  return issues;
}

function whyNotReported(position: Position, report: Report): string | null {
  const { fog } = position.state;
  if (!fog) return `"${report.type}" belongs to fog of war, which the scenario does not have`;
  if (report.type === 'charted')
    return report.markers.every(({ hex }) => hex === report.hex)
      ? null
      : `the chart of ${report.hex} shows another hex`;
  if (!('units' in report)) return null;
  const isNew = report.type === 'sighted';
  const stray = report.units.find(
    (id) => unitOf(position, id).side === report.side || fog[report.side].sighted.includes(id) === isNew,
  );
  return stray ? `"${stray}" was not an enemy ${isNew ? 'out of' : 'in'} sight` : null;
}

/** Why an event cannot be the next, as when steps have been lost or shuffled. It compares facts, and judges no rule. */
export function whyOutOfStep(position: Position, event: GameEvent): string | null {
  const { turn, result } = position.state;
  if (result && event.type !== 'awaiting') return 'the game was already over';
  if (event.partial) return "it holds only one side's version of an event";
  if (isReport(event)) return whyNotReported(position, event);
  if (event.type === 'turn-began') return event.turn === turn + 1 ? null : `turn ${event.turn} follows turn ${turn}`;
  if (event.type !== 'moved' && event.type !== 'landed') return null;
  const { hex, status } = unitOf(position, event.unit);
  const wasThere = event.type === 'moved' ? hex === event.from && status !== 'eliminated' : status === 'afloat';
  return wasThere ? null : `"${event.unit}" ${event.type} from somewhere that it was not`;
}

function placeFaults(position: Position): string[] {
  const { board } = position.scenario;
  return position.state.units.flatMap(({ id, side, hex, status, carrier }) => {
    if (hex && status === 'afloat' && !board.offshore.includes(hex)) return [`"${id}" ends up afloat in ${hex}`];
    if (hex && status === 'ashore' && board.hex(hex).terrain === 'sea') return [`"${id}" ends up ashore in the sea`];
    if (carrier && unitOf(position, carrier).hex !== hex) return [`"${id}" ends up away from its carrier`];
    return hex && stackIn(position, hex)[0]?.side !== side ? [`"${id}" ends up in an enemy's hex`] : [];
  });
}

/** The unit of one of these may have been eliminated by what came first. */
const MAY_HAVE_GONE: readonly Procedure['kind'][] = ['move', 'watch', 'darkness', 'wound'];

/** The units that a procedure needs to find on the map. */
function castOf(procedure: Procedure): readonly string[] {
  if (procedure.kind === 'shelling') return procedure.units;
  if ('attack' in procedure) return procedure.attack.targets;
  return 'unit' in procedure && !MAY_HAVE_GONE.includes(procedure.kind) ? [procedure.unit] : [];
}

/** One boat lands at a time, and is ashore only once it has drifted. */
function landingFaults(position: Position): string[] {
  return position.state.pending
    .filter((procedure) => procedure.kind === 'landing')
    .filter(
      ({ unit, step }, index) => index > 0 || (step !== 'overstack' && unitOf(position, unit).status === 'ashore'),
    )
    .map(({ unit }) => `the last step waits on a landing that "${unit}" cannot make`);
}

/** A test of several dice has one still to come, and a crossing leads to the next hex. */
function testFaults(position: Position): string[] {
  const { board } = position.scenario;
  const isSound = (procedure: Procedure): boolean => {
    if (procedure.kind === 'watch') return procedure.dice.length < procedure.count;
    if (procedure.kind !== 'crossing') return true;
    const { hex, dice } = procedure;
    const unit = unitOf(position, procedure.unit);
    const isOpen = (stackIn(position, hex)[0] ?? unit).side === unit.side;
    const isNext = isPlaced(unit) && whyNoHexside(board, `${unit.hex}-${hex}`) === null;
    return dice.length < diceToCross(unit) && isNext && isOpen && !unit.carrier;
  };
  const asked = decisionIn(position);
  return [
    ...(position.state.pending.every(isSound) ? [] : ['the last step waits on a test that cannot be taken']),
    ...(asked?.kind === 'roll' && asked.sides < 1 ? ['the last step waits on a draw from an empty bag'] : []),
  ];
}

/** Sections 17 and 18: a die that is awaited has something to decide, and a marker a table of contacts. */
function dieFaults(position: Position): string[] {
  const { scenario, state } = position;
  const isSound = (procedure: Procedure, index: number): boolean => {
    switch (procedure.kind) {
      case 'table':
        return givesDirections(tableOf(position, procedure.table)) === Boolean(procedure.package && procedure.hex);
      case 'call':
        return agencyOf(position, procedure.battery) !== undefined;
      case 'breach':
      case 'marking':
        return whyNoHexside(scenario.board, `${unitOf(position, procedure.unit).hex}-${procedure.hex}`) === null;
      case 'wound':
        return index > 0 || needsToShelter(position, procedure) !== null;
      default:
        return true;
    }
  };
  const strays = state.contacts?.markers.filter(({ table }) => givesDirections(tableOf(position, table))) ?? [];
  return [
    ...(state.pending.every(isSound) ? [] : ['the last step waits on a die that can decide nothing']),
    ...strays.map(({ hex }) => `the contact marker in ${hex} has a table of directions`),
  ];
}

/** 13.1: a shot is offered only at a unit in sight. */
function sightFaults(position: Position): string[] {
  const [top] = position.state.pending;
  const isBlind = top?.kind === 'opportunity' && !isSighted(position.state, unitOf(position, top.unit));
  return isBlind ? [`the last step waits on a shot at "${top.unit}", which is out of sight`] : [];
}

/** The steps must end where a game can stop. */
export function positionIssues(position: Position): InputIssue[] {
  const { state } = position;
  if (state.result) return [];
  // A contact's shells or mines come before the shot at the unit that made it.
  const awaited = state.pending.filter(({ kind }, index) => index === 0 || kind !== 'opportunity');
  const absent = awaited.flatMap(castOf).filter((id) => !isPlaced(unitOf(position, id)));
  return [
    ...(askingIn(state) ? [] : ['the last step leaves the game waiting for no decision']),
    ...absent.map((id) => `the last step waits on "${id}", which is not on the map`),
    ...landingFaults(position),
    ...testFaults(position),
    ...dieFaults(position),
    ...sightFaults(position),
    ...placeFaults(position),
  ].map((message) => ({ path: 'steps', message }));
}
