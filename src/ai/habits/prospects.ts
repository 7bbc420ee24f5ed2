import type { HexId } from '../../hex/id.ts';
import { closeAttackBy } from '../../rules/close-combat.ts';
import { aimedFire, covers, targetsWith } from '../../rules/direct-fire.ts';
import { isCliff } from '../../rules/ground.ts';
import { stackIn } from '../../rules/lookup.ts';
import { isConcealed } from '../../rules/spotting.ts';
import type { Placed, Unit } from '../../rules/state.ts';
import { isFencedOff } from '../bocage/hedges.ts';
import { enemiesAshore, enemiesIn, isAssaulter } from '../forces.ts';
import { harmOf } from '../worth.ts';
import type { Plan } from './plan.ts';

const mayAssault = (unit: Unit): boolean =>
  isAssaulter(unit) && !unit.dispersed && !unit.forfeit && !unit.done.fired && !unit.done.landed;

/** The most that a unit would add to an assault this turn, were it in `hex`. */
export function assaultFrom(plan: Plan, unit: Unit, hex: HexId): number {
  const { position, side } = plan;
  const { board } = position.scenario;
  if (!mayAssault(unit)) return 0;
  const gains = board.hex(hex).neighbours.map((near) => {
    const enemies = enemiesIn(position, side, near);
    if (enemies[0]?.status !== 'ashore' || isCliff(board.hex(hex), board.hex(near))) return 0;
    if (isFencedOff(position, unit, hex, near, 'assault')) return 0;
    const friends = board
      .hex(near)
      .neighbours.flatMap((around) => stackIn(position, around))
      .filter((other) => other.side === side && other.id !== unit.id && mayAssault(other))
      .filter((other) => !isFencedOff(position, other, other.hex, near, 'assault'));
    const harmBy = (units: readonly Placed[]): number =>
      units.length > 0 ? harmOf(plan, closeAttackBy(position, 'assault', units, near)) : 0;
    return harmBy([...friends, { ...unit, hex }]) - harmBy(friends);
  });
  return Math.max(...gains);
}

/** The most harm that a unit could do by its own fire from `hex`, with the enemy where it is now. */
export function fireFrom(plan: Plan, unit: Unit): (hex: HexId) => number {
  const { position, side } = plan;
  const exposed = unit.type.attack > 0 && unit.rounds !== 0 ? enemiesAshore(position, side) : [];
  const marks = exposed.map((enemy) => ({
    targets: targetsWith(position, [enemy]),
    at: enemy.hex,
    isHidden: isConcealed(position, enemy),
  }));
  return (hex) => {
    const firer = { ...unit, hex };
    const harms = marks
      .filter(
        ({ at, isHidden }) =>
          covers(position, firer, at) && (!isHidden || position.scenario.board.distance(hex, at) === 1),
      )
      .map(({ targets }) => harmOf(plan, aimedFire(position, [firer], targets)));
    return Math.max(0, ...harms);
  };
}
