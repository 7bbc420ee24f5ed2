import { wrap } from 'comlink';
import type { Match } from '../../match/match.ts';
import type { Bench } from '../../match/series.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { PlayGame } from './bench.worker.ts';
import workerUrl from './bench.worker.ts?entry';

/** Each holds its own copy of the engine, so memory sets a limit. */
const MOST_WORKERS = 12;

function benchFor({ document }: Scenario, match: Match): Bench {
  const worker = new Worker(workerUrl, { type: 'module' });
  const playGame = wrap<PlayGame>(worker);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('The computer players could not be started.')));
  });
  return {
    play: (index) => Promise.race([playGame(document, match, index), failure]),
    dismiss: () => worker.terminate(),
  };
}

/** A worker for each core, less one for the page if there are more than two. */
export function benchesFor(scenario: Scenario, match: Match): Bench[] {
  const cores = navigator.hardwareConcurrency || 2;
  const length = Math.min(cores > 2 ? cores - 1 : cores, MOST_WORKERS, match.games);
  return Array.from({ length }, () => benchFor(scenario, match));
}
