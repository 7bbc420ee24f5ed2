import type { HexId } from '../../hex/id.ts';
import { aimedFire, whyOutOfReach } from '../../rules/direct-fire.ts';
import { minesStop, NEVER } from '../../rules/ground.ts';
import { wasHalted } from '../../rules/intelligence.ts';
import { markerIn, passengerOf } from '../../rules/lookup.ts';
import { whyNotSetOff } from '../../rules/movement.ts';
import { footprintsOf } from '../../rules/opportunity-fire.ts';
import { type Route, routesOf } from '../../rules/reach.ts';
import { isCover } from '../../rules/sight.ts';
import { isConcealed } from '../../rules/spotting.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { has, roomIn } from '../../rules/units.ts';
import { type Advice, advise, best, firstAdvice } from '../advice.ts';
import { openingsFor } from '../bocage/gaps.ts';
import { isDugIn, meritOfPath } from '../bocage/hedges.ts';
import { cautionFor } from '../contacts/caution.ts';
import { meansOf } from '../distance.ts';
import { enemiesAshore, enemiesIn, hasBoatsToCome, isArtillery, isAuxiliary, isFunny, placeName } from '../forces.ts';
import { remembered } from '../veteran/remembered.ts';
import { type Goal, turnsTo } from './goals.ts';
import type { Plan } from './plan.ts';
import { assaultFrom, fireFrom } from './prospects.ts';

/** What a hex costs a unit that stops in it, in turns of travel, at any level. */
const DEMERIT = { crowded: 0.08, full: 0.45, inTheWay: 0.3, ownShells: 1, tooClose: 0.6, mines: 3 };
/** A move must gain this much, or units would shuffle about for nothing. */
const WORTH_MOVING = 0.04;

/** How many hexes a unit that is not meant for the front line keeps between itself and the enemy. */
function distanceKept(position: Position, unit: Unit, goal: Goal | undefined): number {
  if (goal?.task === 'breach') return 0;
  if (isArtillery(unit)) return 3;
  if (position.state.contacts && has(unit, 'commander')) return 2;
  if (passengerOf(position, unit)) return 1;
  return isAuxiliary(unit) ? 2 : 0;
}

/** A tank need go no nearer than the range at which its fire is doubled. */
function commands(position: Position, unit: Unit, hex: HexId, goal: HexId): boolean {
  if (unit.type.class !== 'A') return false;
  const [firer, targets] = [{ ...unit, hex }, enemiesIn(position, unit.side, goal)];
  if (targets.length === 0 || position.scenario.board.distance(hex, goal) > unit.type.range / 2) return false;
  if (whyOutOfReach(position, firer, goal) || targets.some((target) => isConcealed(position, target))) return false;
  return (aimedFire(position, [firer], targets).strength ?? 0) > unit.type.attack;
}

function meritsFor(plan: Plan, unit: Unit): (hex: HexId) => number {
  const { position, side, doctrine } = plan;
  const shotFrom = doctrine.lureOfFire > 0 ? fireFrom(plan, unit) : null;
  const { board, options } = position.scenario;
  const goal = plan.goals.get(unit);
  const going = plan.goingOf(unit);
  const kept = distanceKept(position, unit, goal);
  const feared = kept > 0 ? enemiesAshore(position, side) : [];
  const boatsToCome = hasBoatsToCome(position);
  const plots = plan.units.map(({ plot }) => plot);
  const prizes =
    unit.type.kind === 'truck' || goal?.task === 'breach'
      ? []
      : position.state.objectives.filter(({ holder }) => holder !== side);

  const toGo = (hex: HexId): number =>
    !goal || (goal.task !== 'breach' && commands(position, unit, hex, goal.hex)) ? 0 : going.turns(hex, goal.hex);
  return (hex) => {
    const room = roomIn(position, hex, unit);
    const isJob = goal?.task === 'breach' && goal.hex === hex;
    let merit = -toGo(hex);
    if (prizes.some((prize) => prize.hex === hex)) merit += doctrine.objective;
    if (isCover(board.hex(hex)) || markerIn(position, hex, 'fort') || isDugIn(position, unit, hex))
      merit += doctrine.cover;
    if (boatsToCome && board.hex(hex).onShoreline) merit -= doctrine.shoreline;
    if (room < options.stacking) merit -= DEMERIT.crowded;
    if (room === 1 && goal?.task !== 'breach' && goal?.hex !== hex) merit -= DEMERIT.full;
    if (!goal && isAuxiliary(unit) && plan.lanes.has(hex)) merit -= DEMERIT.inTheWay;
    if (plots.includes(hex)) merit -= DEMERIT.ownShells;
    if (feared.some((enemy) => board.distance(enemy.hex, hex) <= kept)) merit -= DEMERIT.tooClose;
    if (!isJob && minesStop(position, unit, hex)) merit -= DEMERIT.mines;
    if (doctrine.fearAtRest > 0) merit -= doctrine.fearAtRest * plan.threatTo(unit, hex);
    if (doctrine.lureOfAssault > 0) merit += doctrine.lureOfAssault * assaultFrom(plan, unit, hex);
    if (shotFrom) merit += doctrine.lureOfFire * shotFrom(hex);
    return merit;
  };
}

/** Nobody walks into mines that a flail could clear, a flail leaves none behind, and a bridgelayer stops short. */
function mayTake({ position, side, goals }: Plan, unit: Unit, { hex, path }: Route): boolean {
  const goal = goals.get(unit);
  if (has(unit, 'bridgelayer') && goal?.task === 'breach' && goal.hex === hex) return false;
  if (has(unit, 'flail')) return !path.slice(0, -1).some((step) => markerIn(position, step, 'mines'));
  return !minesStop(position, unit, hex) || !meansOf(position, side).mines;
}

/** A unit with nowhere to go moves only to get off mines or out of the way. */
function isSettled({ position, lanes }: Plan, unit: Unit): boolean {
  const { hex } = unit;
  if (!hex || minesStop(position, unit, hex)) return false;
  if (position.scenario.board.hex(hex).onShoreline && hasBoatsToCome(position)) return false;
  return !isAuxiliary(unit) || !(lanes.has(hex) || roomIn(position, hex) === 0);
}

/** 10.2: the worst of the opportunity fire on a route, which nobody draws in its first quarter. */
function dreadOf({ doctrine, threatTo }: Plan, unit: Unit, { path, cost }: Route): number {
  if (doctrine.fearOnTheWay === 0 || cost < Math.floor(unit.type.move / 4)) return 0;
  return doctrine.fearOnTheWay * Math.max(...path.map((hex) => threatTo(unit, hex)));
}

interface Move extends Route {
  /** In turns of travel. */
  readonly gain: number;
}

/** Where a unit would go, were it the time to move; null if it does as well to stay. */
export function bestMove(plan: Plan, unit: Unit): Move | null {
  const { position } = plan;
  if (whyNotSetOff(position, unit)) return null;
  if (!plan.goals.has(unit) && isSettled(plan, unit)) return null;
  const meritOf = remembered(meritsFor(plan, unit));
  const opened = openingsFor(plan, unit);
  const caution = cautionFor(position, unit);
  const staying = unit.hex ? meritOf(unit.hex) : -NEVER;
  const moves = routesOf(position, unit)
    .filter((route) => mayTake(plan, unit, route))
    .map((route) => ({
      route,
      merit:
        meritOfPath(position, unit, route.path, meritOf) -
        dreadOf(plan, unit, route) +
        opened(route.path) -
        caution(route.path),
    }));
  const found = best(moves, ({ merit }) => merit, staying + WORTH_MOVING);
  return found ? { ...found.route, gain: found.merit - staying } : null;
}

const PURPOSE: Record<Goal['task'], string> = {
  take: 'advance on',
  guard: 'go to hold',
  silence: 'move up to silence',
  hunt: 'close with the enemy at',
  breach: 'go to open the way at',
  muster: 'form up for the breach near',
};

function purposeOf({ position, goals }: Plan, unit: Unit, to: HexId): string {
  const goal = goals.get(unit);
  const takes = position.state.objectives.some(({ hex, holder }) => hex === to && holder !== unit.side);
  if (takes && unit.type.kind !== 'truck') return `take ${placeName(position, to)}`;
  if (unit.hex && position.scenario.board.hex(unit.hex).onShoreline && hasBoatsToCome(position))
    return 'make room on the beach for the next wave';
  return goal ? `${PURPOSE[goal.task]} ${placeName(position, goal.hex)}` : 'get out of the way';
}

/** Each unit moves once, unless it is halted (13.5): the Funnies first, to open the way, and then the rest from the front backwards. */
export function move(plan: Plan): Advice | null {
  const { position, goals, goingOf } = plan;
  const queue = plan.units
    .filter(
      (unit) =>
        (footprintsOf(position, unit).length === 0 || wasHalted(position.state, unit)) && !whyNotSetOff(position, unit),
    )
    .map((unit) => {
      const goal = goals.get(unit);
      const hexesToGo = goal ? turnsTo(goingOf(unit), unit, goal.hex) * unit.type.move : Number.MAX_VALUE;
      return { unit, place: isFunny(unit) && goal?.task === 'breach' ? -1 : hexesToGo };
    })
    .sort((a, b) => a.place - b.place);
  return firstAdvice(queue, ({ unit }) => {
    const found = bestMove(plan, unit);
    return found && advise(unit, purposeOf(plan, unit, found.hex), { type: 'move', unit: unit.id, path: found.path });
  });
}
