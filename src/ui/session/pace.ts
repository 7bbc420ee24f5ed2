import type { GameEvent } from '../../rules/events.ts';
import { type Preferences, preferences } from '../storage/preferences.ts';

const SHARE_OF_TIME: Record<Preferences['speed'], number> = { normal: 1, fast: 0.35, instant: 0 };

/** Milliseconds at normal speed. */
export const TUMBLE = 450;
export const READ_THE_DIE = 550;

const TIME_TO_SHOW: Partial<Record<GameEvent['type'], number>> = {
  'phase-began': 200,
  'work-placed': 50,
  deployed: 200,
  staged: 90,
  moved: 150,
  loaded: 300,
  unloaded: 300,
  fired: 500,
  'opportunity-fired': 500,
  assaulted: 500,
  'plot-fired': 300,
  'naval-called': 300,
  'shells-fell': 1100,
  'attack-resolved': 700,
  'attack-too-weak': 700,
  drifted: 500,
  eliminated: 350,
  demolished: 700,
  flailed: 500,
  carpeted: 300,
  'clearing-tried': 400,
  'mines-found': 300,
  halted: 300,
};

export function timeToShow(events: readonly Pick<GameEvent, 'type'>[]): number {
  return events.reduce((total, { type }) => total + (TIME_TO_SHOW[type] ?? 0), 0);
}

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

  resume(): void {
    this.#isSkipping = false;
  }
}
