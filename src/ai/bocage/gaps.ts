import { hexesBeside } from '../../hex/hexside.ts';
import type { HexId } from '../../hex/id.ts';
import { chargesLeft, liveCharges } from '../../modules/bocage/charges.ts';
import { traceOfStep } from '../../modules/bocage/hedges.ts';
import { isCliff, NEVER, stepCost } from '../../rules/ground.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Hex } from '../../scenario/board.ts';
import { isTank, type Side } from '../../scenario/vocabulary.ts';
import { sum } from '../advice.ts';
import type { Going } from '../distance.ts';
import { type Goal, turnsTo } from '../habits/goals.ts';
import { stepsOf } from './hedges.ts';

/** The part of a side's plan that gaps bear on. */
export interface Advance {
  readonly position: Position;
  readonly side: Side;
  readonly units: readonly Unit[];
  readonly goals: ReadonlyMap<Unit, Goal>;
  readonly goingOf: (unit: Unit) => Going;
}

export interface Journey {
  readonly unit: Unit;
  readonly going: Going;
  readonly goal: HexId;
}

/** A hexside, with the hex from which it is worked on. */
export interface Site {
  readonly from: Hex;
  readonly to: Hex;
}

/** In turns. It is also what a gap saves a unit that has no other way. */
const MOST_SAVED = 2;
/** The turns of its own travel that a tank will give for each turn that it saves the others. */
const OBLIGING = 0.15;

export function journeysIn({ goals, goingOf }: Advance): Journey[] {
  return [...goals].map(([unit, { hex }]) => ({ unit, going: goingOf(unit), goal: hex }));
}

/** The turns that a gap would save on these journeys, if it were open in `ready` turns. */
export function turnsSaved(position: Position, journeys: readonly Journey[], site: Site, ready = 0): number {
  if (isCliff(site.from, site.to)) return 0;
  return sum(journeys, ({ unit, going, goal }) => {
    const through = (near: Hex, far: Hex): number =>
      Math.max(turnsTo(going, unit, near.id), ready) +
      Math.min(stepCost(position, unit.type.kind, near, far) / unit.type.move, 1) +
      going.turns(far.id, goal);
    const shortCut = Math.min(through(site.from, site.to), through(site.to, site.from));
    return shortCut === NEVER ? 0 : Math.min(Math.max(turnsTo(going, unit, goal) - shortCut, 0), MOST_SAVED);
  });
}

/** 14.4 and 14.7: what the wire that a path flattens and the banks that it opens are worth, in a tank's own turns. */
export function openingsFor(plan: Advance, unit: Unit): (path: readonly HexId[]) => number {
  const { position } = plan;
  const { board, modules } = position.scenario;
  if (!modules.bocage || !isTank(unit.type)) return () => 0;
  const followers = journeysIn(plan).filter((journey) => !isTank(journey.unit.type));
  const savings = new Map<string, number>();
  const savedBy = ([from, to]: [Hex, Hex]): number => {
    if (traceOfStep(position, unit, from, to).length === 0) return 0;
    const hexside = board.hexside(from.id, to.id);
    const saved = savings.get(hexside) ?? turnsSaved(position, followers, { from, to });
    savings.set(hexside, saved);
    return saved;
  };
  return (path) => OBLIGING * Math.max(0, ...stepsOf(board, unit, path).map(savedBy));
}

/** 14.8: the hedges and wire on which an engineer could lay, away from the charges that its side has already. */
export function sitesFor(position: Position, engineer: Unit, isNear: (hex: Hex) => boolean): Site[] {
  const { board } = position.scenario;
  if (chargesLeft(position, engineer) === 0) return [];
  const charged = new Set(
    liveCharges(position).flatMap(({ side, hexside }) => (side === engineer.side ? hexesBeside(hexside) : [])),
  );
  const isFence = (hexside: string): boolean => board.hedges.has(hexside) || board.wire.has(hexside);
  return board.hexes
    .filter((from) => !charged.has(from.id) && isNear(from))
    .flatMap((from) =>
      from.neighbours
        .filter((to) => !charged.has(to) && isFence(board.hexside(from.id, to)))
        .map((to) => ({ from, to: board.hex(to) })),
    );
}
