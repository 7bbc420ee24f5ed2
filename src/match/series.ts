import type { GameSummary } from './game-summary.ts';

/** Something that plays a match's games one at a time, by number. */
export interface Bench {
  play(index: number): Promise<GameSummary>;
  dismiss(): void;
}

export interface Progress {
  /** In the order in which they finished. */
  readonly played: readonly GameSummary[];
  readonly games: number;
  readonly isRunning: boolean;
  /** Null until a game has finished. */
  readonly secondsLeft: number | null;
  readonly failure: string | null;
}

/** Shares out a match's games among benches, and dismisses them all when it ends, fails or is cancelled. */
export class Series {
  readonly #began = performance.now();
  readonly #benches: readonly Bench[];
  readonly #onProgress: (progress: Progress) => void;
  #progress: Progress;
  #next = 0;

  constructor(games: number, benches: readonly Bench[], onProgress: (progress: Progress) => void) {
    this.#benches = benches;
    this.#onProgress = onProgress;
    this.#progress = { played: [], games, isRunning: true, secondsLeft: null, failure: null };
    onProgress(this.#progress);
    Promise.all(benches.map((bench) => this.#keepBusy(bench))).then(
      () => this.#end(null),
      (error) => this.#end(error instanceof Error ? error.message : String(error)),
    );
  }

  /** Keeps the games that have finished. */
  cancel(): void {
    this.#end(null);
  }

  async #keepBusy(bench: Bench): Promise<void> {
    const { games } = this.#progress;
    while (this.#progress.isRunning && this.#next < games) {
      const game = await bench.play(this.#next++);
      const played = [...this.#progress.played, game];
      // The other benches are, on average, half way through a game.
      const done = Math.min(played.length + (this.#benches.length - 1) / 2, games);
      this.#report({ played, secondsLeft: ((performance.now() - this.#began) / 1000 / done) * (games - done) });
    }
  }

  #end(failure: string | null): void {
    for (const bench of this.#progress.isRunning ? this.#benches : []) bench.dismiss();
    this.#report({ isRunning: false, failure });
  }

  #report(changes: Partial<Progress>): void {
    if (!this.#progress.isRunning) return;
    this.#progress = { ...this.#progress, ...changes };
    this.#onProgress(this.#progress);
  }
}
