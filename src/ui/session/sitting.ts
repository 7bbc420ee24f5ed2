import { freshId } from '../storage/games.ts';
import type { Autosave } from './autosave.ts';

/** One spell of a kept game's being open in this tab. */
export class Sitting {
  /** Tells one sitting from the next. */
  readonly key = freshId();
  readonly autosave: Autosave;
  #closing: Promise<void> | null = null;

  constructor(autosave: Autosave) {
    this.autosave = autosave;
  }

  get isClosed(): boolean {
    return this.#closing !== null;
  }

  /** Settles once the game is kept, for the last time by this sitting. */
  close(): Promise<void> {
    this.#closing ??= this.autosave.keep().then(() => this.autosave.stop());
    return this.#closing;
  }
}
