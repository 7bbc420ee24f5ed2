import type { HexId } from '../../hex/id.ts';
import type { ModuleChange } from '../../modules/overrides.ts';
import { dumpIn, hasFuel, isQuick } from '../../modules/quick/battle.ts';
import { addedCounter } from '../../rules/amendments.ts';
import type { GameEvent } from '../../rules/events.ts';
import { findUnit, isPlaced, markerIn, stackIn } from '../../rules/lookup.ts';
import { type Change, BY_THE_REFEREE as rule } from '../../rules/overrides.ts';
import { unassigned } from '../../rules/planning.ts';
import { no, RuleError } from '../../rules/refusal.ts';
import { nextWave } from '../../rules/staging.ts';
import { type Placed, type Position, type Unit, unitFrom } from '../../rules/state.ts';
import { eliminate, withPassenger } from '../../rules/units.ts';
import { takeObjective } from '../../rules/victory.ts';
import { entriesAllowed } from '../../scenario/limits.ts';
import { whyOffMap } from '../legality.ts';

type CoreChange = Exclude<Change, ModuleChange | { type: 'allow' }>;

export function insist(condition: unknown, message: string): asserts condition {
  if (!condition) throw new RuleError(no(rule, message));
}

export function unitNamed(position: Position, id: string): Unit {
  const unit = findUnit(position, id);
  insist(unit, `There is no unit "${id}".`);
  return unit;
}

export function standing(position: Position, id: string): Placed {
  const unit = unitNamed(position, id);
  insist(isPlaced(unit) && unit.status === 'ashore' && !unit.carrier, `${unit.name} is not standing on land.`);
  return unit;
}

export function insistOnMap(position: Position, hex: HexId): void {
  const refusal = whyOffMap(position, hex);
  if (refusal) throw new RuleError(refusal);
}

/** The few places that not even the referee may use, because the rules could not go on from there. */
export function insistOnRoom(position: Position, { side }: Unit, hex: HexId): void {
  insistOnMap(position, hex);
  const { board } = position.scenario;
  const { terrain, onShoreline } = board.hex(hex);
  insist((stackIn(position, hex)[0]?.side ?? side) === side, `The other side holds ${hex}.`);
  insist(side === 'allied' || (terrain !== 'sea' && !onShoreline), 'Germans are never at sea or on the shoreline.');
  insist(terrain !== 'sea' || board.offshore.includes(hex), 'A boat must be in a sea hex that touches the shoreline.');
  insist(!isQuick(position) || !(hasFuel(position, hex) || dumpIn(position, hex)), `A dump fills ${hex}.`);
}

function put(position: Position, unit: Unit, hex: HexId): GameEvent[] {
  insistOnRoom(position, unit, hex);
  const freed: GameEvent[] = unit.carrier ? [{ type: 'freed', rule, unit: unit.id }] : [];
  return position.scenario.board.hex(hex).terrain === 'sea'
    ? [...freed, { type: 'staged', rule, unit: unit.id, hex }]
    : [...freed, { type: 'deployed', rule, unit: unit.id, hex }, ...takeObjective(position, unit, hex)];
}

function add(position: Position, unitType: string, hex: HexId): GameEvent[] {
  const { scenario, state } = position;
  const type = scenario.unitTypes.find(({ id }) => id === unitType);
  insist(type, `This scenario has no unit type "${unitType}".`);
  insist(state.units.length < entriesAllowed('units'), 'The game has as many units as it can hold.');
  let number = (state.amendments?.counters?.length ?? 0) + 1;
  while (findUnit(position, `extra-${number}`)) number++;
  const added = {
    type: 'unit-added',
    rule,
    unit: `extra-${number}`,
    name: `${type.name} +${number}`,
    unitType,
  } as const;
  return [added, ...put(position, unitFrom(scenario, addedCounter(scenario, added)), hex)];
}

/** Boats whose planning or staging is skipped come when the scenario has them, or a turn late. */
function postponements(position: Position): GameEvent[] {
  const { scenario, state } = position;
  const late = (unit: string, turn: number): GameEvent => ({ type: 'postponed', rule, seenBy: ['allied'], unit, turn });
  if (state.phase === 'allied.planning') {
    return unassigned(position).map(({ id }) => late(id, scenario.counters.find((it) => it.id === id)?.turn ?? 1));
  }
  const left = state.phase === 'allied.staging' ? nextWave(position).filter(({ hex }) => hex === null) : [];
  return left.map(({ id }) => late(id, state.turn + 2));
}

function unitChange(position: Position, change: Extract<CoreChange, { unit: string }>): GameEvent[] {
  const unit = unitNamed(position, change.unit);
  const { name } = unit;
  if ('hex' in change) {
    const isRevival = change.type === 'revive';
    insist(isRevival === (unit.status === 'eliminated'), `${name} has ${isRevival ? 'not ' : ''}been eliminated.`);
    return put(position, unit, change.hex);
  }
  insist(isPlaced(unit), `${name} is not on the map.`);
  if (change.type === 'remove') return eliminate(position, unit, 'referee', rule);
  const disperses = change.type === 'disperse';
  insist(unit.dispersed !== disperses, `${name} is ${disperses ? 'already' : 'not'} dispersed.`);
  return withPassenger(position, unit).map(({ id }) => ({ type: disperses ? 'dispersed' : 'rallied', rule, unit: id }));
}

function markerChange(position: Position, change: Extract<Change, { marker: string }>): GameEvent[] {
  const { marker: kind, hex } = change;
  insistOnMap(position, hex);
  const isThere = markerIn(position, hex, kind) !== undefined;
  if (change.type === 'remove-marker') {
    insist(isThere, `${hex} has no ${kind} marker.`);
    return [{ type: 'marker-removed', rule, kind, hex }];
  }
  const { defence } = change;
  insist(position.scenario.board.hex(hex).terrain !== 'sea', 'No marker goes in the sea.');
  insist(!isThere || kind === 'wreck', `${hex} already has a ${kind} marker.`);
  insist((kind === 'fort') === (defence !== undefined), 'A fort, and only a fort, has a defence.');
  insist(defence === undefined || (defence > 0 && defence <= 1000), "A fort's defence is from 1 to 1,000.");
  return [{ type: 'marker-placed', rule, marker: { kind, hex, ...(defence && { defence }) } }];
}

/** The facts that a change comes to. Throws a RuleError if it cannot be made. */
export function eventsOf(position: Position, change: CoreChange): GameEvent[] {
  const { scenario, state } = position;
  if ('unit' in change) return unitChange(position, change);
  if ('marker' in change) return markerChange(position, change);
  switch (change.type) {
    case 'add':
      return add(position, change.unitType, change.hex);
    case 'add-turns':
      return [{ type: 'turns-set', rule, turns: scenario.turns + change.turns }];
    case 'last-turn':
      insist(scenario.turns > Math.max(state.turn, 1), 'This is the last turn already.');
      return [{ type: 'turns-set', rule, turns: Math.max(state.turn, 1) }];
    case 'skip':
      return postponements(position);
    case 'adjudicate':
      return [];
  }
}
