import { type Game, play } from '../game/game.ts';
import { whyNot } from '../game/legality.ts';
import { hasSetupZone } from '../rules/deployment.ts';
import type { Order } from '../rules/orders.ts';

/**
 * 3.11: the British plan is secret and the German set-up follows it, so the Germans may set up meanwhile, in a game of
 * their own that the British do not see.
 */
export class Ahead {
  #last: { readonly from: Game; readonly orders: readonly Order[]; readonly game: Game } | undefined;

  /** The game in which the Germans give their orders: the real one, unless the British are planning. */
  gameAfter(from: Game, orders: readonly Order[]): Game {
    const { position, history } = from;
    const { scenario, state } = position;
    if (state.phase !== 'allied.planning' || state.result || !hasSetupZone(position)) return from;
    const last = this.#last;
    const done = last?.from === from && last.orders.every((order, index) => order === orders[index]) ? last : undefined;
    const start: Game = done?.game ?? { position: { scenario, state: { ...state, phase: 'german.setup' } }, history };
    const game = orders
      .slice(done?.orders.length)
      .reduce((so, it) => (whyNot(so.position, it) ? so : play(so, it)), start);
    this.#last = { from, orders, game };
    return game;
  }
}
