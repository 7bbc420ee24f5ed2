import type { HexId } from '../../hex/id.ts';
import { hasYetToAct } from '../../modules/bag/tokens.ts';
import { shareOf } from '../../rules/attack.ts';
import { aimedFire, covers } from '../../rules/direct-fire.ts';
import { pointsLeft } from '../../rules/movement.ts';
import { isConcealedIn } from '../../rules/spotting.ts';
import type { Placed, Unit } from '../../rules/state.ts';
import { NO_DEEDS } from '../../rules/state-parts.ts';
import { attackOn, targetOf } from '../../rules/target.ts';
import { sum } from '../advice.ts';
import { isAssaulter } from '../forces.ts';
import { lossFrom } from '../worth.ts';
import type { Situation } from './situation.ts';

/** Each enemy needs a token of its own, so all but the worst count for this much. */
const LESSER_THREATS = 0.4;

function together(losses: readonly number[]): number {
  const worst = Math.max(0, ...losses);
  return worst + LESSER_THREATS * (sum(losses, (loss) => loss) - worst);
}

function firersAt({ position, enemies }: Situation, unit: Unit, hex: HexId): Placed[] {
  const firers = enemies.filter((enemy) => enemy.status === 'ashore' && covers(position, enemy, hex));
  return firers.length > 0 && isConcealedIn(position, unit, hex) ? [] : firers;
}

/** The harm that a unit could expect from enemies that fire on it from where they stand. */
export function fireOn(situation: Situation, unit: Placed): number {
  const shotBy = (enemy: Placed): number =>
    lossFrom(situation, aimedFire(situation.position, [{ ...enemy, done: NO_DEEDS }], [unit]));
  return together(firersAt(situation, unit, unit.hex).map(shotBy));
}

/** The harm that it could expect from enemy foot within a move of it. */
export function chargeOn(situation: Situation, unit: Placed): number {
  const { position, enemies } = situation;
  const chargers = enemies.filter(
    (enemy) =>
      isAssaulter(enemy) &&
      position.scenario.board.distance(enemy.hex, unit.hex) <= 1 + pointsLeft({ ...enemy, done: NO_DEEDS }) / 2,
  );
  const assaultBy = ({ id, side, type }: Placed): number =>
    lossFrom(
      situation,
      attackOn(targetOf(position, [unit], 'assault'), 'assault', side, () => [shareOf(id, type.attack, [])]),
    );
  return together(chargers.map(assaultBy));
}

/** 16.11: the harm that it could expect on entering a hex, from all the enemies that have yet to act. */
export function passingShotAt(situation: Situation, unit: Unit, hex: HexId): number {
  const firers = firersAt(situation, unit, hex).filter(hasYetToAct);
  if (firers.length === 0) return 0;
  return lossFrom(
    situation,
    aimedFire(situation.position, firers, [{ ...unit, hex, status: 'ashore' }], 'opportunity'),
  );
}
