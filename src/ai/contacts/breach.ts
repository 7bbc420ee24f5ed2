import type { HexId } from '../../hex/id.ts';
import { usesBangalores } from '../../modules/contacts/pioneering.ts';
import { NEVER, stackBarrier } from '../../rules/ground.ts';
import { markerIn } from '../../rules/lookup.ts';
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

/** The place where wire or mines are to be opened, and who is to do it. */
export interface Breach {
  readonly from: HexId;
  readonly to: HexId;
  readonly goal: HexId;
  /** Engineers last, so that a commander cuts the wire and leaves them free to mark the path. */
  readonly pioneers: readonly Placed[];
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
  const cutters = company.filter((unit) => !isEngineer(unit) && usesBangalores(position, unit));
  const engineers = company.filter(isEngineer);
  const lead = engineers[0] ?? cutters[0];
  const goal = best(position.state.objectives, ({ holder, points }) => (holder === 'german' ? points : 0), 0)?.hex;
  if (!lead || !goal) return undefined;
  const going = survey(position, 'allied')(lead);
  const unaided = going.turns(lead.hex, goal);
  if (!isEngineer(lead) && unaided < NEVER) return undefined;

  const sites = board.hexes.flatMap(({ id: from, neighbours }) =>
    neighbours.flatMap((to) => {
      const [isWired, isMined] = [board.wire.has(board.hexside(from, to)), markerIn(position, to, 'mines')];
      if (isWired ? !usesBangalores(position, lead) : !(isMined && isEngineer(lead))) return [];
      if (markerIn(position, from, 'mines') || stackBarrier(position, lead, board.hex(from))) return [];
      const [walk, work] = [going.turns(lead.hex, from), WORK * (Number(isWired) + Number(Boolean(isMined)))];
      const onward = Math.min(going.turns(to, goal), board.distance(to, goal) / lead.type.move + SECOND_BELT);
      const saves = Math.min(going.turns(lead.hex, to) - walk, unaided - walk - onward) > work + WORTH_A_BREACH;
      return saves ? { from, to, isWired, turns: RELUCTANCE * walk + work + onward } : [];
    }),
  );
  const site = best(sites, ({ turns }) => -turns);
  return site && { from: site.from, to: site.to, goal, pioneers: [...(site.isWired ? cutters : []), ...engineers] };
}

/** The pioneers go to the breach, and the rest of the company waits near it, in cover if there is any. */
export function breachingPlan(outlook: Outlook, { from, to, pioneers }: Breach): Plan {
  const { board } = outlook.position.scenario;
  const plan = planFor(outlook, () => new Map());
  const behind = board.hexes.filter(({ id }) => board.distance(id, from) === 2 && board.distance(id, to) === 3);
  const going = plan.goingOf(pioneers[0] as Placed);
  const muster = best(behind, (hex) => Number(isCover(hex)) - going.turns(hex.id, from))?.id ?? from;
  const goalOf = (unit: Unit): Goal =>
    pioneers.some(({ id }) => id === unit.id) ? { hex: from, task: 'breach' } : { hex: muster, task: 'muster' };
  return { ...plan, goals: new Map(plan.units.map((unit) => [unit, goalOf(unit)])) };
}

/** They go up whatever the fire, or nobody would ever get through. */
export function sendPioneers(plan: Plan, { from, pioneers }: Breach): Advice | null {
  return move({ ...plan, doctrine: RECRUIT.attacker, units: pioneers.filter(({ hex }) => hex !== from) });
}

/** 17.14 and 17.15 */
export function openBreach(plan: Plan, { to, goal, pioneers }: Breach): Advice | null {
  const crew = { ...plan, units: pioneers };
  const why = `to open the way to ${placeName(plan.position, goal)}`;
  const at =
    (what: string) =>
    (_: Unit, { hex }: { hex: HexId }): string | false =>
      hex === to && `${what} ${hex}, ${why}`;
  return (
    firstWithReason(crew, 'breach', () => true, at('fire a Bangalore under the wire before')) ??
    firstWithReason(crew, 'mark', isEngineer, at('mark a path through the mines in'))
  );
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
