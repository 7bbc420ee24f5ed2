import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { type GameSummary, summaryOf } from '../match/game-summary.ts';
import type { Match } from '../match/match.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { projectPath } from '../server/project.ts';
import type { Assignment, Played, Shift } from './simulate.worker.ts';
import { claimsFor, closeClaims, gamesOf } from './simulate-claims.ts';

export interface Running {
  /** Every core, unless given. */
  readonly jobs?: number;
  readonly withSaves: boolean;
  /** Games finish in any order. */
  onGame(summary: GameSummary, index: number): void;
}

/**
 * Each thread compiles the engine for itself, and with every core playing there is none to spare for that. Less
 * inlining halves the compiler's work, and the code runs no slower.
 */
const THRIFTY_COMPILER = '--max-inlined-bytecode-size-cumulative=200';

const WORKER = import.meta.url.endsWith('.ts') ? 'bin/simulate-worker.js' : 'lib/cli/simulate.worker.js';

/** Plays a match. A game depends only on the seed and its number, so the number of jobs changes nothing but the time. */
export async function simulate(scenario: Scenario, match: Match, { jobs, withSaves, onGame }: Running): Promise<void> {
  const threads = Math.min(jobs ?? availableParallelism(), match.games);
  const claims = claimsFor(threads, match.games);
  const playHere = async (): Promise<void> => {
    for (const index of gamesOf(0, claims)) {
      onGame(summaryOf(scenario, match, index, withSaves), index);
      // Lets the workers' summaries in.
      await setImmediate();
    }
  };
  if (threads === 1) return playHere();

  setFlagsFromString(THRIFTY_COMPILER);
  const workers = threads - 1;
  const workerData: Assignment = { document: scenario.document, match, withSaves, claims };
  const pool = new Piscina<Shift, void>({
    filename: projectPath(WORKER),
    minThreads: workers,
    maxThreads: workers,
    workerData,
  });
  const playInWorker = async (thread: number): Promise<void> => {
    const { port1: inbox, port2: port } = new MessageChannel();
    const hear = async (): Promise<void> => {
      for await (const [played] of on(inbox, 'message') as AsyncIterable<[Played | null]>) {
        if (!played) return;
        onGame(played.summary, played.index);
      }
    };
    await Promise.all([pool.run({ thread, port }, { transferList: [port] }), hear()]).finally(() => inbox.close());
  };
  try {
    await Promise.all([...Array.from({ length: workers }, (_, n) => playInWorker(n + 1)), playHere()]);
  } finally {
    closeClaims(claims);
    await pool.destroy();
  }
}
