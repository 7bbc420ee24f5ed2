import type { HexId } from '../../hex/id.ts';
import { BARRAGE_RANGE, ON_TARGET, whyNotBombard } from '../../modules/quick/barrage.ts';
import { dumpIn, hasFuel, quickOf, rulesOf } from '../../modules/quick/battle.ts';
import { BLAST_DAMAGE, fateOf, needsToShelter } from '../../modules/quick/blasts.ts';
import { damageBy, dumpsToShoot, needsToHit } from '../../modules/quick/dumps.ts';
import { shareOn } from '../../rules/dice.ts';
import { whyNotFire, whyOutOfReach } from '../../rules/direct-fire.ts';
import { stackIn } from '../../rules/lookup.ts';
import type { Placed } from '../../rules/state.ts';
import { enemyOf, type Side } from '../../scenario/vocabulary.ts';
import { advise, best, sum } from '../advice.ts';
import type { Situation, Use } from '../bag/situation.ts';
import { remembered } from '../veteran/remembered.ts';
import { worthOf } from '../worth.ts';
import { stakeIn, THE_GAME } from './aims.ts';

/** The least for which the one barrage is spent, while there is time for a better target. */
const WORTH_THE_BARRAGE = 1.6;

/** These gains are negative where the harm is to the side's own. */
function gainOnDump({ position, side }: Situation, owner: Side, damage: number): number {
  const left = rulesOf(position).strength - quickOf(position).tally[enemyOf(owner)];
  return (owner === side ? -1 : 1) * THE_GAME * Math.min(damage / Math.max(left, 1), 1);
}

function gainOnUnit({ position, side, temper }: Situation, unit: Placed, hits: 1 | 2, mayShelter: boolean): number {
  const shareOf = (taken: number): number =>
    ({ unhurt: 0, dispersed: temper.dispersal, eliminated: 1 })[fateOf(unit, taken)];
  const needs = needsToShelter(position, { unit: unit.id, hits, mayShelter });
  const sheltered = needs ? shareOn(needs) : 0;
  const share = sheltered * shareOf(hits - 1) + (1 - sheltered) * shareOf(hits);
  return (unit.side === side ? -1 : 1) * share * (worthOf(position, unit) + stakeIn(position, unit));
}

/** 18.12, with any chain of fuel that it sets off. */
function gainOnHex(situation: Situation, hex: HexId, hits: 1 | 2, mayShelter: boolean, lit = new Set<HexId>()): number {
  const { position } = situation;
  const owner = dumpIn(position, hex);
  if (owner) return gainOnDump(situation, owner, BLAST_DAMAGE);
  if (!hasFuel(position, hex)) return sum(stackIn(position, hex), (it) => gainOnUnit(situation, it, hits, mayShelter));
  if (lit.has(hex)) return 0;
  lit.add(hex);
  return sum(position.scenario.board.hex(hex).neighbours, (near) => gainOnHex(situation, near, 2, true, lit));
}

/** 18.8 and 18.11. The unit may only be imagined where it is. */
export function dumpShots(situation: Situation, unit: Placed): Use[] {
  const { position, side } = situation;
  if (whyNotFire(unit)) return [];
  return (
    dumpsToShoot(position, side)
      .filter((hex) => !whyOutOfReach(position, unit, hex))
      // It does not count itself among the victims, so it keeps well clear.
      .filter((hex) => !hasFuel(position, hex) || position.scenario.board.distance(unit.hex, hex) > 2)
      .map((hex) => {
        const owner = dumpIn(position, hex);
        const gain = owner ? gainOnDump(situation, owner, damageBy(unit)) : gainOnHex(situation, hex, 2, true);
        const what = owner ? 'shoot at the supply dump' : `set off the fuel in ${hex}`;
        return {
          value: shareOn(needsToHit(position, unit, hex)) * gain,
          advice: advise(unit, what, { type: 'shoot', unit: unit.id, hex }),
        };
      })
  );
}

/** 18.10: gives the best barrage that a unit could call from where it is. */
export function barragesIn(situation: Situation): (unit: Placed) => Use[] {
  const { position, roundsLeft } = situation;
  const { board } = position.scenario;
  const burstIn = remembered(
    (hex: HexId) =>
      gainOnHex(situation, hex, 2, false) +
      sum(board.hex(hex).neighbours, (near) => gainOnHex(situation, near, 1, true)) / 2,
  );
  const onTarget = shareOn(ON_TARGET);
  const gainAt = remembered(
    (hex: HexId) => onTarget * burstIn(hex) + ((1 - onTarget) * sum(board.hex(hex).neighbours, burstIn)) / 6,
  );
  const price = roundsLeft > 1 ? WORTH_THE_BARRAGE : 0;
  const targets = [...situation.enemies.map(({ hex }) => hex), ...dumpsToShoot(position, situation.side)];
  return (unit) => {
    if (whyNotBombard(position, unit)) return [];
    const hex = best(
      targets.filter((it) => board.distance(unit.hex, it) <= BARRAGE_RANGE),
      gainAt,
      price,
    );
    if (!hex) return [];
    const advice = advise(unit, `call the barrage on ${hex}`, { type: 'bombard', unit: unit.id, hex });
    return [{ value: gainAt(hex), advice }];
  };
}
