import { no, type Refusal } from '../../rules/refusal.ts';
import type { Unit } from '../../rules/state.ts';
import type { Drill } from '../rule-hooks.ts';

/** 16.5: a dispersed unit moves half as far, and at least one point. */
function allowanceOf({ dispersed, type: { move } }: Unit): number {
  return dispersed ? Math.max(move / 2, Math.min(move, 1)) : move;
}

/** 16.4: the points that a unit may spend and still shoot. */
function shootingAllowance(unit: Unit): number {
  return isMachineGun(unit) ? 0 : Math.ceil((2 * allowanceOf(unit)) / 3);
}

function isMachineGun({ type }: Unit): boolean {
  const isOneMan = type.abilities.includes('commander') || type.abilities.includes('sniper');
  return type.kind === 'weapons' && type.class === 'I' && !isOneMan;
}

function whyNotFit({ name, activation }: Unit): Refusal | null {
  switch (activation?.stage) {
    case 'waiting':
      return no('16.3', `Another piece has this token, so ${name} must wait for the next.`);
    case 'spent':
      return no('16.3', `${name} has had its activation in this round.`);
    case 'in-cover':
      return no('16.7', `${name} took cover, which cost its activation.`);
    default:
      return null;
  }
}

/** 16.4: points spent on flailing or on a passenger count as moving. */
export function isOnTheMove({ done }: Unit): boolean {
  return done.moved || done.spent > 0;
}

/** 16.4 */
function whyNotFire(unit: Unit): Refusal | null {
  if (!isOnTheMove(unit)) return null;
  if (isMachineGun(unit)) return no('16.4', `${unit.name} is a machine gun, and cannot move and shoot.`);
  const most = shootingAllowance(unit);
  return unit.done.spent > most
    ? no('16.4', `${unit.name} may spend only ${most} movement points and still shoot.`)
    : null;
}

export const BAG_DRILL = { whyNotFit, whyNotFire, allowanceOf } satisfies Drill;
