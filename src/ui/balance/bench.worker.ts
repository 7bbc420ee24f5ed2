import { expose } from 'comlink';
import { type GameSummary, summaryOf } from '../../match/game-summary.ts';
import type { Match } from '../../match/match.ts';
import { parseScenario, type Scenario } from '../../scenario/scenario.ts';

let scenario: Scenario | undefined;

/** A worker serves one match, so it reads only the first document that it is sent. */
function playGame(document: unknown, match: Match, index: number): GameSummary {
  scenario ??= parseScenario(document);
  return summaryOf(scenario, match, index, false);
}

export type PlayGame = typeof playGame;

expose(playGame);
