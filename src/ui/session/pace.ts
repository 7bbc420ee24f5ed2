import { SHARE_OF_TIME } from '../../table/tempo.ts';
import { preferences } from '../storage/preferences.ts';

/** How fast the game is shown: the player's chosen speed, cut short while they are skipping ahead. */
export class Pace {
  #isSkipping = false;
  #wake = (): void => {};

  /** The time really given to something that takes `ms` at normal speed. */
  of(ms: number): number {
    return this.#isSkipping ? 0 : ms * SHARE_OF_TIME[preferences().speed];
  }

  /** Always lets the page draw and take input, even for no time at all. */
  wait(realMs: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, realMs);
    });
  }

  skip(): void {
    this.#isSkipping = true;
    this.#wake();
  }

  /** Cuts short the present wait alone. */
  hurry(): void {
    this.#wake();
  }

  resume(): void {
    this.#isSkipping = false;
  }
}
