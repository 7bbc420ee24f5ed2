import { findScenario, readScenario } from '../src/cli/files.ts';
import { playOut, tableFor } from '../src/match/match.ts';

const GAMES = 10;

const goldBeach = readScenario(findScenario('gold-beach'));
const match = { games: GAMES, seed: 1, allied: 'veteran', german: 'veteran' } as const;
const slowest = Array.from({ length: GAMES }, (_, index) =>
  Math.round(playOut(tableFor(goldBeach, match, index), match).slowestTurnMs),
);
console.log(
  `The veteran's slowest player turn in each game of Gold Beach, the first on cold code: ${slowest.join(', ')} ms`,
);
