/**
 * Measures what the night is worth: `npx tsx scripts/patrols.ts SCENARIO GAMES SEED` plays regulars with the British
 * letting dawn come at once, and prints their results. `simulate` plays the same games with the patrols out.
 */
import { findScenario, readScenario } from '../src/cli/files.ts';
import { nextOrder, playOut, tableFor } from '../src/match/match.ts';
import type { Result } from '../src/rules/events.ts';
import { resultsLine } from './results-line.ts';

const [name = 'night-patrol', games = '200', seed = '1'] = process.argv.slice(2);
const scenario = readScenario(findScenario(name));
const match = { games: Number(games), seed: Number(seed), allied: 'regular', german: 'regular' } as const;

function stayingHome(index: number): Result {
  const table = tableFor(scenario, match, index);
  for (let prompt = table.prompt; prompt && table.game.position.state.turn === 0; prompt = table.prompt) {
    const isOut = table.game.position.state.phase === 'allied.patrol';
    table.submit(prompt.decision.seat, prompt.token, isOut ? { type: 'end' } : nextOrder(table, match, prompt));
  }
  return playOut(table, match).result;
}

console.log(`staying home: ${resultsLine(Array.from({ length: match.games }, (_, index) => stayingHome(index)))}`);
