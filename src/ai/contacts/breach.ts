import type { HexId } from '../../hex/id.ts';
import { usesBangalores } from '../../modules/contacts/pioneering.ts';
import { NEVER, stackBarrier } from '../../rules/ground.ts';
import { isPlaced, markerIn } from '../../rules/lookup.ts';
import { isCover } from '../../rules/sight.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import { type Advice, best } from '../advice.ts';
import { survey } from '../distance.ts';
import { isDefender, type Outlook, RECRUIT } from '../doctrine.ts';
import { hasFriendIn, placeName, unitsOf } from '../forces.ts';
import { firstWithReason } from '../habits/breaching.ts';
import type { Goal } from '../habits/goals.ts';
import { move } from '../habits/movement.ts';
import { type Plan, planFor } from '../habits/plan.ts';
import { isNearContact } from './caution.ts';

/** The place where wire or mines are to be opened, and who is to do it. */
export interface Breach {
  readonly from: HexId;
  readonly to: HexId;
  readonly goal: HexId;
  /** Engineers, or failing them a commander. */
  readonly pioneer: Placed;
}

/** In turns: the work on each obstacle, the least that a breach must save, and a second belt beyond the first. */
const [WORK, WORTH_A_BREACH, SECOND_BELT] = [1, 1, 6];
/** The walk to a site counts for more than the way on from it, so that pioneers keep to the one they have reached. */
const RELUCTANCE = 1.5;

const isEngineer = ({ type }: Unit): boolean => type.kind === 'engineer';

/** Undefined if the way to the chief objective is open, or nobody can open it. */
export function breachFor(position: Position): Breach | undefined {
  const { board } = position.scenario;
  const company = isDefender(position, 'allied') ? [] : unitsOf(position, 'allied');
  const pioneer = company.find(isEngineer) ?? company.find((unit) => usesBangalores(position, unit));
  const goal = best(position.state.objectives, ({ holder, points }) => (holder === 'german' ? points : 0), 0)?.hex;
  if (!pioneer || !goal) return undefined;
  const going = survey(position, 'allied')(pioneer);
  const unaided = going.turns(pioneer.hex, goal);
  if (!isEngineer(pioneer) && unaided < NEVER) return undefined;

  const sites = board.hexes.flatMap(({ id: from, neighbours }) =>
    neighbours.flatMap((to) => {
      const [isWired, isMined] = [board.wire.has(board.hexside(from, to)), markerIn(position, to, 'mines')];
      if (isWired ? !usesBangalores(position, pioneer) : !(isMined && isEngineer(pioneer))) return [];
      if (markerIn(position, from, 'mines') || stackBarrier(position, pioneer, board.hex(from))) return [];
      const [walk, work] = [going.turns(pioneer.hex, from), WORK * (Number(isWired) + Number(Boolean(isMined)))];
      const onward = Math.min(going.turns(to, goal), board.distance(to, goal) / pioneer.type.move + SECOND_BELT);
      const saves = Math.min(going.turns(pioneer.hex, to) - walk, unaided - walk - onward) > work + WORTH_A_BREACH;
      return saves ? { from, to, turns: RELUCTANCE * walk + work + onward } : [];
    }),
  );
  const site = best(sites, ({ turns }) => -turns);
  return site && { from: site.from, to: site.to, goal, pioneer };
}

/** 17.2: the nearest riflemen, if there is a contact to be sprung at the breach, or they have just sprung it. */
function pointFor({ position, units, goingOf }: Plan, { from }: Breach): Unit | undefined {
  const riflemen = units.filter(isPlaced).filter(({ type, dispersed }) => type.kind === 'infantry' && !dispersed);
  return isNearContact(position, from)
    ? best(riflemen, (unit) => -goingOf(unit).turns(unit.hex, from))
    : riflemen.find(({ hex, done }) => hex === from && done.moved);
}

/**
 * A squad goes up first, to find the enemy, and the pioneer in the next turn, when there can be smoke. The rest of the
 * company waits near by, in cover if there is any.
 */
export function breachingPlan(outlook: Outlook, breach: Breach): Plan {
  const { from, to, pioneer } = breach;
  const { board } = outlook.position.scenario;
  const plan = planFor(outlook, () => new Map());
  const behind = board.hexes.filter(({ id }) => board.distance(id, from) === 2 && board.distance(id, to) === 3);
  const muster = best(behind, (hex) => Number(isCover(hex)) - plan.goingOf(pioneer).turns(hex.id, from))?.id ?? from;
  const leader = pointFor(plan, breach) ?? pioneer;
  const goalOf = (unit: Unit): Goal =>
    unit === leader ? { hex: from, task: 'breach' } : { hex: muster, task: 'muster' };
  return { ...plan, goals: new Map(plan.units.map((unit) => [unit, goalOf(unit)])) };
}

/** 17.14 and 17.15. Whoever leads goes up whatever the fire, or nobody would ever get through. */
export function workAtBreach(plan: Plan, { to, goal }: Breach, leaders: readonly Unit[]): Advice | null {
  const { position, goals } = plan;
  if (position.state.phase === 'allied.movement') {
    const units = leaders.filter((unit) => unit.hex !== goals.get(unit)?.hex);
    return move({ ...plan, doctrine: RECRUIT.attacker, units });
  }
  const tryTo = (type: 'breach' | 'mark', what: string): Advice | null =>
    firstWithReason(
      { ...plan, units: leaders },
      type,
      () => true,
      (_, { hex }) => hex === to && `${what} ${hex}, to open the way to ${placeName(position, goal)}`,
    );
  return tryTo('breach', 'fire a Bangalore under the wire before') ?? tryTo('mark', 'mark a path through the mines in');
}

/** 17.15: in an advance, engineers deal with the mines beside them that have caught a friend or close a road. */
export function markInPassing(plan: Plan): Advice | null {
  const { position, side } = plan;
  return firstWithReason(plan, 'mark', isEngineer, (_, { hex }) => {
    if (hasFriendIn(position, side, hex)) return `mark a path for our men in the mines in ${hex}`;
    const closesRoad = position.scenario.board.hex(hex).roadTo.length > 0 && !isDefender(position, side);
    return closesRoad && `mark a path through the mines on the road in ${hex}`;
  });
}
