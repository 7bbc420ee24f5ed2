/**
 * Tries two levels on scenarios that neither has met: `npx tsx scripts/strangers.ts SCENARIOS UPPER LOWER`. Each is
 * played twice with sides swapped, and goes to the level that scores more as the British.
 */
import { isLevel, type Level } from '../src/ai/levels.ts';
import { playOut, tableFor } from '../src/match/match.ts';
import { fullScoreOf } from './full-score.ts';
import { strangeBeach } from './strange-beach.ts';

const [count = '100', upper = 'veteran', lower = 'regular'] = process.argv.slice(2);
if (!isLevel(upper) || !isLevel(lower)) throw new Error(`${upper} and ${lower} must both be levels`);
const margins = Array.from({ length: Number(count) }, (_, seed) => {
  const scenario = strangeBeach(seed);
  const scoreOf = (allied: Level, german: Level): number => {
    const match = { games: 1, seed, allied, german };
    return fullScoreOf(playOut(tableFor(scenario, match, 0), match).table.positionFor('referee'));
  };
  return scoreOf(upper, lower) - scoreOf(lower, upper);
});
const [won, lost] = [1, -1].map((sign) => margins.filter((margin) => Math.sign(margin) === sign).length);
const mean = margins.reduce((total, margin) => total + margin) / margins.length;
console.log(`${upper} won ${won} and lost ${lost} of ${count}, by ${mean.toFixed(1)} points on average`);
