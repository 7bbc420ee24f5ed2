import { decisionIn, whyNot } from '../game/legality.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/state.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Advice } from './advice.ts';
import { Chance } from './chance.ts';
import { RECRUIT, REGULAR } from './doctrine.ts';
import { adviceUnder } from './habits/routine.ts';
import type { Level } from './levels.ts';
import { randomOrder } from './random.ts';
import { withSuspects } from './suspects.ts';
import { VETERAN } from './veteran/judgement.ts';
import { veteranAdvice } from './veteran/routine.ts';

type Player = (position: Position, chance: Chance) => Advice;

const randomAdvice: Player = (position, chance) => ({
  order: randomOrder(position, chance),
  reason: 'Chosen at random.',
});

/** Under fog of war it plans against the enemies that it suspects, unless that gives an order which only they allow. */
function wary(player: Player): Player {
  return (position, chance) => {
    const supposed = withSuspects(position, decisionIn(position)?.seat as Side);
    const advice = player(supposed, chance);
    return supposed !== position && whyNot(position, advice.order) ? player(position, chance) : advice;
  };
}

const PLAYERS: Record<Level, Player> = {
  random: randomAdvice,
  recruit: wary((position, chance) => adviceUnder(RECRUIT, position, chance)),
  regular: wary((position, chance) => adviceUnder(REGULAR, position, chance)),
  veteran: wary((position, chance) => veteranAdvice(VETERAN, position, chance)),
};

/** A fault in a level's thinking must not stop a game, so it costs one order: the phase's end, or any legal one. */
export function soundAdvice(player: Player, position: Position, chance: Chance): Advice {
  let fault: string;
  try {
    const advice = player(position, chance);
    const refusal = whyNot(position, advice.order);
    if (!refusal) return advice;
    fault = refusal.message;
  } catch (error) {
    fault = String(error);
  }
  const declined = (['pass', 'end'] as const).map((type) => ({ type })).find((order) => !whyNot(position, order));
  return { order: declined ?? randomOrder(position, chance), reason: `The computer's plan failed. ${fault}` };
}

/**
 * The computer's answer to a side's decision, from the position as that side knows it. It keeps nothing between
 * decisions, so it never acts on a stale plan, and the same arguments always give the same advice.
 */
export function computerAdvice(level: Level, position: Position, seed: number, decision: number): Advice {
  return soundAdvice(PLAYERS[level], position, new Chance(seed, decision));
}

export function computerOrder(level: Level, position: Position, seed: number, decision: number): Order {
  return computerAdvice(level, position, seed, decision).order;
}
