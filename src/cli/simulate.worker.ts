import type { MessagePort } from 'node:worker_threads';
import { workerData } from 'piscina';
import { type GameSummary, summaryOf } from '../match/game-summary.ts';
import type { Match } from '../match/match.ts';
import { parseScenario } from '../scenario/scenario.ts';
import { type Claims, gamesOf } from './simulate-claims.ts';

export interface Assignment {
  readonly document: unknown;
  readonly match: Match;
  readonly withSaves: boolean;
  readonly claims: Claims;
}

export interface Shift {
  readonly thread: number;
  /** Takes a `Played` for each game, and then null. */
  readonly port: MessagePort;
}

export interface Played {
  readonly index: number;
  readonly summary: GameSummary;
}

const { document, match, withSaves, claims } = workerData as Assignment;
const scenario = parseScenario(document);

export default function playGames({ thread, port }: Shift): void {
  for (const index of gamesOf(thread, claims)) {
    port.postMessage({ index, summary: summaryOf(scenario, match, index, withSaves) } satisfies Played);
  }
  port.postMessage(null);
}
