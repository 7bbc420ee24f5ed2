// Usage: npx tsx scripts/random-play.ts [GAMES] [FIRST_SEED]
// Plays the shipped scenarios in rotation by seed, and each in turn under every combination of optional rules and
// set-ups that it allows, so `1 SEED` repeats a game that failed.
import { combinationsOf } from '../tests/support/combinations.ts';
import { emptyTally, playAtRandom } from '../tests/support/random-play.ts';
import { MISSIONS, SHIPPED, shipped } from '../tests/support/shipped.ts';

const REOPEN_EVERY = 500;

const [games = 30, firstSeed = 1] = process.argv.slice(2).map(Number);
if (![games, firstSeed].every((number) => Number.isInteger(number) && number >= 0)) {
  console.error('Give the number of games and the first seed as whole numbers.');
  process.exit(1);
}

const scenarios = [...SHIPPED, ...MISSIONS].map(shipped).map((scenario) => combinationsOf(() => scenario));
const tally = emptyTally();
const began = performance.now();
for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  const ways = scenarios[seed % scenarios.length] ?? [];
  const scenario = ways[Math.floor(seed / scenarios.length) % ways.length];
  if (scenario) playAtRandom(scenario, seed, REOPEN_EVERY, tally);
}
const seconds = Math.round((performance.now() - began) / 1000);
console.log(`${tally.games} games and ${tally.orders} orders of ${tally.orderTypes.size} types in ${seconds} s`);
console.log(`${tally.reopened} saves reopened, ${tally.midInterrupt} of them mid-interrupt`);
