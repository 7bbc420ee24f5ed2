import type { HexId } from '../../hex/id.ts';
import { diceToCross, HITS_TO_STICK } from '../../modules/bocage/crossing.ts';
import { isPrepared, whyNotStorm } from '../../modules/bocage/hedges.ts';
import { BEHIND_A_HEDGE } from '../../modules/bocage/rule-hooks.ts';
import { isBehindHedge } from '../../modules/bocage/sight.ts';
import { testOfStep } from '../../modules/rule-hooks.ts';
import type { Manner } from '../../rules/attack.ts';
import { DIE_FACES, hitsIn } from '../../rules/dice.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Board, Hex } from '../../scenario/board.ts';

const HIT = hitsIn(DIE_FACES) / DIE_FACES.length;

function chanceOfHits(hits: number, dice: number): number {
  if (hits === 0 || dice === 0) return Number(hits === 0);
  return HIT * chanceOfHits(hits - 1, dice - 1) + (1 - HIT) * chanceOfHits(hits, dice - 1);
}

/** 14.5 */
export function chanceOfSticking(position: Position, unit: Unit, from: Hex | null, to: Hex): number {
  return testOfStep(position, unit, from, to) ? chanceOfHits(HITS_TO_STICK, diceToCross(unit)) : 0;
}

/** The hexes that a path leaves and enters at each step on the map. */
export function stepsOf(board: Board, { hex }: Unit, path: readonly HexId[]): [from: Hex, to: Hex][] {
  return path.flatMap((to, index): [Hex, Hex][] => {
    const from = path[index - 1] ?? hex;
    return from ? [[board.hex(from), board.hex(to)]] : [];
  });
}

/** The merit of where a path ends, averaged with that of each hedge at which the unit may stick. */
export function meritOfPath(
  position: Position,
  unit: Unit,
  path: readonly HexId[],
  meritOf: (hex: HexId) => number,
): number {
  const { board, modules } = position.scenario;
  return (modules.bocage ? stepsOf(board, unit, path) : []).reduceRight(
    (beyond, [from, to]) => {
      const stuck = chanceOfSticking(position, unit, from, to);
      return stuck > 0 ? stuck * meritOf(from.id) + (1 - stuck) * beyond : beyond;
    },
    meritOf(path.at(-1) as HexId),
  );
}

/** 14.3: what a hedge adds to the die. */
export function hedgeModifier(board: Board, attacker: Hex, target: Hex): number {
  return board.hedges.size > 0 && attacker !== target && isBehindHedge(board, target, attacker)
    ? BEHIND_A_HEDGE.value
    : 0;
}

/** 14.6 and 14.7: whether hedge or wire would bar close combat between two neighbouring hexes. */
export function isFencedOff(position: Position, unit: Unit, from: HexId, to: HexId, manner: Manner): boolean {
  const { bocage } = position.scenario.modules;
  return bocage !== undefined && whyNotStorm(position, { ...unit, hex: from }, to, manner) !== null;
}

/** 14.6: only the Germans gain by a prepared position. */
export function isDugIn({ scenario }: Position, { side }: Unit, hex: HexId): boolean {
  return side === 'german' && isPrepared(scenario, hex);
}
