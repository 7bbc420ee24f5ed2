import { hexesApart } from '../../hex/grid.ts';
import type { HexId } from '../../hex/id.ts';
import { minesStop } from '../../rules/ground.ts';
import { markerIn, passengerOf, stackIn } from '../../rules/lookup.ts';
import { isCover } from '../../rules/sight.ts';
import type { Unit } from '../../rules/state.ts';
import { isObserver, roomIn } from '../../rules/units.ts';
import type { Hex } from '../../scenario/board.ts';
import { enemyOf } from '../../scenario/vocabulary.ts';
import { sum } from '../advice.ts';
import { isDugIn } from '../bocage/hedges.ts';
import { isArtillery } from '../forces.ts';
import type { Plan } from '../habits/plan.ts';
import type { Danger } from './danger.ts';
import { rangeCardOf, shotAt } from './gunnery.ts';
import { type Mark, shareOfShot } from './marks.ts';
import type { Reading } from './reading.ts';
import { remembered } from './remembered.ts';
import type { Task } from './tasks.ts';
import { bountyOn, usefulnessOf } from './worth.ts';

/** A reading, with the enemy sized up and the tasks shared out. */
export interface Appreciation extends Reading {
  readonly marks: readonly Mark[];
  /** How soon the enemy could be in a hex, from 1 down to 0. */
  readonly threats: (hex: HexId) => number;
  readonly danger: Danger;
  /** The specialists' jobs, and the lanes that they are to open. */
  readonly plan: Plan;
  readonly tasks: ReadonlyMap<Unit, Task>;
}

const LONGEST_MARCH = 20;
const FAIR_GARRISON = 8;
/** As shares of the unit's worth. */
const HAZARD = { mines: 0.55, ownShells: 0.4 };
/** The share of a shot's lure that a concealed target has, and that a gun has while it is still on tow. */
const UNSEEN = 0.3;
const ON_TOW = 0.6;

/** What a turn of travel towards its goal is worth to a unit. */
export function hasteOf({ judgement, stake, plan, tasks }: Appreciation, unit: Unit): number {
  if (plan.goals.get(unit)?.task === 'breach') return judgement.breach * stake;
  const task = tasks.get(unit);
  if (!task) return 0;
  const pressure = 1 / (1 + Math.max(task.slack, 0) ** 2);
  const haste = judgement.haste * stake + task.value * (judgement.drive + judgement.urgency * pressure);
  return isArtillery(unit) ? haste * judgement.limber : haste;
}

/** 5.4: whether a mark would be concealed but for this unit. */
function isHiddenWithout({ position, side }: Appreciation, mark: Mark, unit: Unit): boolean {
  if (mark.hidden || !isCover(mark.at) || mark.units.some(({ spotted }) => spotted)) return mark.hidden;
  const observes = (other: Unit): boolean => other.side === side && other.id !== unit.id && isObserver(other);
  return !mark.at.neighbours.some((near) => stackIn(position, near).some(observes));
}

/** The best shot that a unit would have next turn from a hex, with the enemy where it is now. */
export function lureFor(appreciation: Appreciation, unit: Unit): (hex: Hex) => number {
  const { position, board, side, judgement, odds, turnsToCome } = appreciation;
  const passenger = passengerOf(position, unit);
  const card = rangeCardOf((passenger ?? unit).type);
  const here = unit.status === 'ashore' && !passenger && unit.hex ? board.hex(unit.hex) : null;
  const marks = (turnsToCome[side] > 0 ? appreciation.marks : [])
    .filter(({ byFire, at }) => byFire && at.terrain !== 'sea')
    .map((mark) => ({
      mark,
      hidden: isHiddenWithout(appreciation, mark, unit),
      counted: (here && shotAt(board, card, here, mark.at)?.[mark.face]) ?? 0,
    }));
  return (hex) => {
    let most = 0;
    for (const { mark, hidden, counted } of marks) {
      const strength = shotAt(board, card, hex, mark.at)?.[mark.face] ?? 0;
      const shot = strength > 0 ? shareOfShot(appreciation, hex, mark, strength, counted) : 0;
      if (!hidden) most = Math.max(most, shot);
      else if (hexesApart(hex, mark.at) > 1 || unit.type.kind === 'truck') most = Math.max(most, shot * UNSEEN);
      else most = Math.max(most, shot + judgement.spotter * odds.ofFire(mark, mark.covering - counted));
    }
    return passenger ? most * ON_TOW : most;
  };
}

/** What standing on each objective is worth: taking it, or keeping the enemy from walking in. */
function claimsFor(
  { position, side, judgement, threats, turnsToCome, plan }: Appreciation,
  unit: Unit,
): Map<HexId, number> {
  const { objectives, phase } = position.state;
  const isFinal = turnsToCome[side] === 0;
  // While the side is still firing, only those sent to take an objective hold their fire for it.
  const mayTake = (hex: HexId): boolean =>
    unit.type.kind !== 'truck' && (!phase.endsWith('fire') || plan.goals.get(unit)?.hex === hex);
  // Anybody on an objective keeps the enemy from walking in, and the rest of its safety comes with their defence.
  const safetyOf = (defence: number): number =>
    defence > 0 ? 1 + judgement.reinforce * Math.log(defence / FAIR_GARRISON) : 0;
  const claims = objectives.map(({ hex, points, holder }): [HexId, number] => {
    if (holder !== side) return [hex, mayTake(hex) ? points * (isFinal ? 1 : judgement.take) : 0];
    const garrison = sum(stackIn(position, hex), ({ id, type }) => (id === unit.id ? 0 : type.defence));
    const share = safetyOf(garrison + unit.type.defence) - safetyOf(garrison);
    return [hex, share * points * threats(hex) * (isFinal ? 1 : judgement.hold)];
  });
  return new Map(claims);
}

/** What it is worth to a unit to end its turn in each hex, in victory points. */
export function meritsFor(appreciation: Appreciation, unit: Unit): (hex: Hex) => number {
  const { position, board, side, judgement, stake, danger, plan, boatsToCome, turnsToCome } = appreciation;
  const goal = plan.goals.get(unit);
  const toGo = goal ? appreciation.goingOf(unit).turnsTo(goal.hex) : null;
  const mortarsOn = goal && unit.type.class === 'M' && goal.task !== 'guard' ? board.hex(goal.hex) : null;
  const job = goal?.task === 'breach' ? goal.hex : null;
  const haste = turnsToCome[side] > 0 ? hasteOf(appreciation, unit) : 0;
  const lure = lureFor(appreciation, unit);
  const claims = claimsFor(appreciation, unit);
  const worth = turnsToCome[enemyOf(side)] > 0 ? usefulnessOf(appreciation, unit) + bountyOn(appreciation, unit) : 0;
  const plots = new Set(plan.units.map(({ plot }) => plot));

  return remembered((hex: Hex): number => {
    const { id } = hex;
    const isInRange = mortarsOn !== null && hexesApart(hex, mortarsOn) < unit.type.range;
    const turns = isInRange ? 0 : Math.min(toGo?.[hex.index] ?? 0, LONGEST_MARCH);
    let merit = (claims.get(id) ?? 0) - haste * turns;
    merit += judgement.lure * lure(hex) - judgement.fear * danger.staying(unit, hex);
    if (id !== job && minesStop(position, unit, id)) merit -= HAZARD.mines * worth;
    if (isCover(hex) || markerIn(position, id, 'fort') || isDugIn(position, unit, id)) merit += judgement.cover * stake;
    if (plots.has(id)) merit -= HAZARD.ownShells * worth;
    if (boatsToCome && hex.onShoreline) merit -= judgement.shoreline * stake;
    if (id !== goal?.hex && roomIn(position, id, unit) === 1) {
      merit -= judgement.crowding * stake * (plan.lanes.has(id) ? 3 : 1);
    }
    return merit;
  });
}
