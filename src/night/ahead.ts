import { type Game, play } from '../game/game.ts';
import { whyNot } from '../game/legality.ts';
import { hasSetupZone } from '../rules/deployment.ts';
import type { Order } from '../rules/orders.ts';
import type { Side } from '../scenario/vocabulary.ts';

/**
 * 3.11: the game in which a side gives its orders. The British plan is secret and the German set-up follows it, so the
 * Germans may set up meanwhile, in a game of their own that the British do not see.
 */
export function gameFor(side: Side, game: Game, ahead: readonly Order[]): Game {
  const { position, history } = game;
  const { scenario, state } = position;
  if (side !== 'german' || state.phase !== 'allied.planning' || state.result || !hasSetupZone(position)) return game;
  const early: Game = { position: { scenario, state: { ...state, phase: 'german.setup' } }, history };
  return ahead.reduce((so, order) => (whyNot(so.position, order) ? so : play(so, order)), early);
}
