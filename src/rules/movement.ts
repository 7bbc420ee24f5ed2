import type { HexId } from '../hex/id.ts';
import { drillOf, moduleRefusal, modulesIn, testOfStep } from '../modules/rule-hooks.ts';
import { isFoot } from '../scenario/vocabulary.ts';
import type { EventOf, GameEvent } from './events.ts';
import { minesStop, offRoadCost, stepCost, whyClosed } from './ground.ts';
import { unitOf } from './lookup.ts';
import type { ProcedureOf } from './procedures.ts';
import { no, type Refusal } from './refusal.ts';
import type { Outcome, Ruling } from './ruling.ts';
import { isConcealedIn } from './spotting.ts';
import type { Position, Unit } from './state.ts';
import type { Deeds } from './state-parts.ts';
import { has, whyCommitted, whyNotAct, whyNotFit } from './units.ts';
import { takeObjective } from './victory.ts';

export function pointsLeft(unit: Unit): number {
  return (drillOf(unit)?.allowanceOf?.(unit) ?? unit.type.move) - unit.done.spent;
}

export function halfAllowance(unit: Unit): number {
  return Math.ceil(unit.type.move / 2);
}

export function whyNotAfford(unit: Unit, cost: number, rule: string): Refusal | null {
  const left = pointsLeft(unit);
  return cost > left ? no(rule, `That takes ${cost} movement points, and ${unit.name} has ${left} left.`) : null;
}

export function whyLanded(unit: Unit): Refusal | null {
  return unit.done.landed ? no('8.10', `${unit.name} landed this turn, which was its whole move.`) : null;
}

const HALTS: Record<NonNullable<Deeds['halted']>, readonly [rule: string, words: string]> = {
  mines: ['9.1', 'was stopped by mines this turn'],
  overrun: ['11.1', 'stopped after its overrun'],
  hedge: ['14.5', 'is stuck at a hedge for this turn'],
  charge: ['14.8', 'has spent this turn on a charge'],
};

/** What keeps a unit on the map from using its movement phase at all. */
export function whyNotFreeToMove(unit: Unit): Refusal | null {
  const { halted, transport } = unit.done;
  const refusal = whyNotAct(unit) ?? whyCommitted(unit) ?? (has(unit, 'dd') ? null : whyLanded(unit));
  if (refusal) return refusal;
  if (transport === 'passenger') return no('4.7', `${unit.name} unloaded this turn, and does nothing else.`);
  return halted && no(HALTS[halted][0], `${unit.name} ${HALTS[halted][1]}.`);
}

/** As `whyNotFreeToMove`, allowing for guns (2.1) and reinforcements (3.6). */
export function whyNotSetOff(position: Position, unit: Unit): Refusal | null {
  const heldBack = moduleRefusal(position, (hooks) => hooks.whyHeldBack?.(position, unit));
  if (heldBack) return heldBack;
  if (unit.status === 'waiting' && unit.enter && !unit.carrier) {
    const isEarly = Math.max(position.state.turn, 1) < (unit.turn ?? 1);
    return isEarly ? no('3.6', `${unit.name} arrives on turn ${unit.turn}.`) : whyNotFit(unit);
  }
  const towed = unit.type.kind === 'gun' ? no('2.1', `${unit.name} is a gun, and moves only when carried.`) : null;
  return whyNotFreeToMove(unit) ?? towed;
}

/** 4.5: a foot unit that has not moved may always enter one hex. */
export function mayAlwaysStep(unit: Unit): boolean {
  return isFoot(unit.type.kind) && !unit.done.moved;
}

function whyNotNext({ scenario }: Position, unit: Unit, from: HexId | null, to: HexId): Refusal | null {
  if (from === null) {
    return unit.enter?.includes(to)
      ? null
      : no('3.6', `${unit.name} must come on through ${unit.enter?.join(' or ')}.`);
  }
  return scenario.board.distance(from, to) === 1 ? null : no('4.5', `${to} is not next to ${from}.`);
}

export function whyNotMove(position: Position, unit: Unit, path: readonly HexId[]): Refusal | null {
  const { board } = position.scenario;
  const stuck = whyNotSetOff(position, unit);
  if (stuck) return stuck;
  let from = unit.hex;
  let cost = 0;
  for (const [step, to] of path.entries()) {
    if (step > 0 && from && minesStop(position, unit, from))
      return no('9.1', `The mines in ${from} stop ${unit.name}.`);
    const refusal = whyNotNext(position, unit, from, to) ?? whyClosed(position, unit, from, to);
    if (refusal) return refusal;
    cost += stepCost(position, unit.type.kind, from ? board.hex(from) : null, board.hex(to));
    from = to;
  }
  return path.length === 1 && mayAlwaysStep(unit) ? null : whyNotAfford(unit, cost, '4.6');
}

export const move: Ruling<'move'> = {
  whyNot: (position, { unit, path }) => whyNotMove(position, unitOf(position, unit), path),
  outcome: (_, { unit, path }) => ({ events: [], next: [{ kind: 'move', unit, path }] }),
};

type Entry = Pick<EventOf<'moved'>, 'rule' | 'cost'> &
  Partial<Pick<EventOf<'moved'>, 'savedOnRoad' | 'halted' | 'bellyUp'>>;

/** A unit enters a hex, by whatever rule. */
export function enterHex(position: Position, unit: Unit, hex: HexId, entry: Entry): GameEvent[] {
  const moved: GameEvent = {
    type: 'moved',
    unit: unit.id,
    from: unit.hex,
    hex,
    savedOnRoad: false,
    concealed: isConcealedIn(position, unit, hex),
    halted: minesStop(position, unit, hex) ? 'mines' : null,
    ...entry,
  };
  return [moved, ...takeObjective(position, unit, hex)];
}

/** 10.3: a unit goes on along the path ordered unless something has stopped it. */
export function goesOn(position: Position, { unit, path }: ProcedureOf<'move'>): boolean {
  return whyNotMove(position, unitOf(position, unit), path.slice(0, 1)) === null;
}

/** One step of a move, with what it does to the ground and the fire that it may draw. */
export function takeStep(position: Position, unit: Unit, hex: HexId, entry: Pick<Entry, 'bellyUp'> = {}): Outcome {
  const { board } = position.scenario;
  const [from, to] = [unit.hex ? board.hex(unit.hex) : null, board.hex(hex)];
  const cost = stepCost(position, unit.type.kind, from, to);
  const traces = from
    ? modulesIn(position.scenario).flatMap((it) => it.traceOfStep?.(position, unit, from, to) ?? [])
    : [];
  const entered = enterHex(position, unit, hex, {
    rule: from ? '4.1' : '3.6',
    cost: Math.min(cost, pointsLeft(unit)),
    savedOnRoad: cost < offRoadCost(position, unit.type.kind, from, to),
    ...entry,
  });
  return { events: [...entered, ...traces], next: [{ kind: 'opportunity', unit: unit.id }] };
}

export function advance(position: Position, { unit: id, path: [hex, ...rest] }: ProcedureOf<'move'>): Outcome {
  if (hex === undefined) return { events: [] };
  const { board } = position.scenario;
  const unit = unitOf(position, id);
  const test = testOfStep(position, unit, unit.hex ? board.hex(unit.hex) : null, board.hex(hex));
  const { events, next = [] } = test ? { events: [], next: [test] } : takeStep(position, unit, hex);
  return { events, next: [...next, ...(rest.length > 0 ? [{ kind: 'move', unit: id, path: rest } as const] : [])] };
}
