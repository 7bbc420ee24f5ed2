import { Chance } from '../../src/ai/chance.ts';
import { computerAdvice } from '../../src/ai/computer.ts';
import type { Level } from '../../src/ai/levels.ts';
import { decision, newGame, play } from '../../src/index.ts';
import { hasLost } from '../../src/modules/quick/games.ts';
import { quickBattle } from '../../src/quick/generate.ts';
import type { Recipe } from '../../src/quick/recipe.ts';
import { enemyOf } from '../../src/scenario/vocabulary.ts';

/** A quick battle between two levels, as the first sees it. It has the Allies on an odd seed. Throws if a plan fails. */
export function duel(recipe: Recipe, level: Level, rival: Level) {
  const { seed } = recipe;
  const [side, dice] = [seed % 2 === 1 ? ('allied' as const) : ('german' as const), new Chance(seed, 0)];
  let game = newGame(quickBattle(recipe));
  for (let asked = decision(game); asked; asked = decision(game)) {
    if (asked.seat === 'dice') game = play(game, { type: 'roll', value: dice.between(1, asked.sides) });
    else {
      const { position, history } = game;
      const { order, reason } = computerAdvice(asked.seat === side ? level : rival, position, seed, history.length);
      if (reason.includes('plan failed')) throw new Error(`${recipe.game}, seed ${seed}: ${reason}`);
      game = play(game, order);
    }
  }
  const { result, turn } = game.position.state;
  const hasWon = result?.winner === side;
  return { hasWon, hasWonOnItsTerms: hasWon && hasLost(game.position, enemyOf(side)), turns: turn };
}
