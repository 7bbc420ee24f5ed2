import type { HexId } from '../hex/id.ts';
import type { Die } from './dice.ts';
import type { GameEvent } from './events.ts';
import { minesStop } from './ground.ts';
import { isPlaced, markerIn, placedOf, unitOf } from './lookup.ts';
import type { ProcedureOf } from './procedures.ts';
import { no, type Refusal } from './refusal.ts';
import type { Outcome, Ruling } from './ruling.ts';
import type { Position } from './state.ts';
import { eliminate, has, isLed, roomIn } from './units.ts';
import { takeObjective } from './victory.ts';

type Landing = ProcedureOf<'landing'>;

export function hasBoatsAfloat({ state }: Position): boolean {
  return state.units.some(({ status }) => status === 'afloat');
}

export function whyLandingUnfinished({ state }: Position): Refusal | null {
  return state.units.some((unit) => unit.status === 'afloat' && isLed(unit))
    ? no('8.4', 'Every unit afloat must land.')
    : null;
}

/** 8.4 */
export const land: Ruling<'land'> = {
  whyNot(position, { unit: id, hex }) {
    const { board } = position.scenario;
    const unit = unitOf(position, id);
    if (unit.status !== 'afloat' || !isPlaced(unit)) return no('8.4', `${unit.name} is not afloat.`);
    if (unit.carrier) return no('8.4', `${unit.name} lands with its carrier.`);
    const touches = board.hex(hex).onShoreline && board.distance(unit.hex, hex) === 1;
    return touches ? null : no('8.4', `${unit.name} must aim at a shoreline hex that touches ${unit.hex}.`);
  },
  outcome: (_, { unit, hex }) => ({
    events: [{ type: 'ran-in', rule: '8.4', unit, hex }],
    next: [{ kind: 'landing', unit, hex }],
  }),
};

export function swims(position: Position, { unit }: Landing): boolean {
  return has(unitOf(position, unit), 'dd');
}

/** 8.5 */
export function sinks(die: Die): boolean {
  return die === 6;
}

export function swim(position: Position, { unit }: Landing, die: Die): Outcome {
  const sank = sinks(die);
  const loss = sank ? eliminate(position, placedOf(position, unit), 'sinking', '8.5') : [];
  return { events: [{ type: 'swam', rule: '8.5', die, unit, sank }, ...loss] };
}

export function isLost(position: Position, { unit }: Landing): boolean {
  return unitOf(position, unit).status === 'eliminated';
}

/** 8.6: places moved along the shoreline for each die face; east is positive. */
export const DRIFT: Record<Die, number> = { 1: 0, 2: 0, 3: -1, 4: 1, 5: 1, 6: 2 };

export function driftedHex(shoreline: readonly HexId[], aimedAt: HexId, die: Die): HexId {
  const place = shoreline.indexOf(aimedAt) + DRIFT[die];
  return shoreline[Math.min(Math.max(place, 0), shoreline.length - 1)] ?? aimedAt;
}

/** 8.6, 8.7 and 8.10 */
export function drift(position: Position, { unit: id, hex: aimedAt }: Landing, die: Die): Outcome {
  const unit = placedOf(position, id);
  const hex = driftedHex(position.scenario.board.shoreline, aimedAt, die);
  const drifted: GameEvent = { type: 'drifted', rule: '8.6', die, unit: id, aimedAt, hex };
  if (markerIn(position, hex, 'block')) return { events: [drifted, ...eliminate(position, unit, 'block', '8.7', hex)] };
  const cost = has(unit, 'dd') ? unit.type.move / 2 : unit.type.move;
  const halted = minesStop(position, unit, hex) ? 'mines' : null;
  return { events: [drifted, { type: 'landed', rule: '8.10', unit: id, hex, cost, halted }] };
}

/** 8.8 */
export function isOverstacked(position: Position, { unit }: Landing): boolean {
  const { hex } = unitOf(position, unit);
  return hex !== null && roomIn(position, hex) < 0;
}

export function losesNewcomer({ scenario }: Position): boolean {
  return scenario.options.overstack === 'arrival';
}

export function loseUnit(position: Position, { unit }: { unit: string }): Outcome {
  return { events: eliminate(position, placedOf(position, unit), 'overstack', '8.8') };
}

export const lose: Ruling<'lose', Landing> = {
  whyNot(position, order, landing) {
    const unit = unitOf(position, order.unit);
    const { hex } = unitOf(position, landing.unit);
    if (unit.hex !== hex) return no('8.8', `The unit lost must be one of those in ${hex}.`);
    return unit.carrier ? no('8.8', `Losing ${unit.name} makes no room: a passenger goes with its carrier.`) : null;
  },
  outcome: loseUnit,
};

/** 12.1 and 8.9 */
export function comeAshore(position: Position, landing: Landing): Outcome {
  const unit = unitOf(position, landing.unit);
  if (!isPlaced(unit)) return { events: [] };
  return { events: takeObjective(position, unit, unit.hex), next: [{ kind: 'opportunity', unit: unit.id }] };
}
