// Usage: npx tsx scripts/quick-battles.ts GAMES UPPER LOWER [SIZE]
// Plays each of the four games on so many layouts, with the levels changing sides, and says how the upper level did.
import { isLevel } from '../src/ai/levels.ts';
import { SIZES } from '../src/quick/recipe.ts';
import { QUICK_GAMES } from '../src/scenario/quick-schema.ts';
import { duel } from '../tests/support/duel.ts';

const [count = '20', upper = 'regular', lower = 'random', wanted = 'skirmish'] = process.argv.slice(2);
const size = SIZES.find((it) => it === wanted);
if (!(Number(count) > 0) || !isLevel(upper) || !isLevel(lower) || !size) {
  console.error(`Give a number of games, two levels, and one of ${SIZES.join(' and ')}.`);
  process.exit(1);
}

for (const game of QUICK_GAMES) {
  const duels = Array.from({ length: Number(count) }, (_, seed) =>
    duel({ size, mat: 'grass', game, seed: seed + 1 }, upper, lower),
  );
  const [wins, outright] = [duels.filter((it) => it.hasWon), duels.filter((it) => it.hasWonOnItsTerms)];
  const turns = duels.reduce((all, it) => all + it.turns, 0) / duels.length;
  console.log(
    `${game}: ${wins.length} wins of ${count}, ${outright.length} on its own terms, ${turns.toFixed(1)} turns`,
  );
}
