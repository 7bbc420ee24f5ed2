import { Chance } from '../../src/ai/chance.ts';
import { randomOrder } from '../../src/ai/random.ts';
import { known } from '../../src/game/knowledge.ts';
import { decision, type Game, type Order, play } from '../../src/index.ts';

/** A game after so many more random orders and dice, or at its end. */
export function playedOn(from: Game, orders: number, seed = 1): Game {
  const chance = new Chance(seed, orders);
  let game = from;
  for (let asked = decision(game), left = orders; asked && left > 0; asked = decision(game), left--) {
    const roll: Order = { type: 'roll', value: chance.between(1, asked.seat === 'dice' ? asked.sides : 6) };
    game = play(game, asked.seat === 'dice' ? roll : randomOrder(known(game.position, asked.seat), chance));
  }
  return game;
}
