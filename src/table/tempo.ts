import type { GameEvent } from '../rules/events.ts';

export const SPEEDS = ['normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const SHARE_OF_TIME: Record<Speed, number> = { normal: 1, fast: 0.35, instant: 0 };

/** Milliseconds at normal speed. */
export const TUMBLE = 450;
export const READ_THE_DIE = 550;
/** A room takes longer than one player. */
export const READ_ALOUD = 2 * READ_THE_DIE;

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
  'initiative-rolled': 350,
  'shot-at-dump': 500,
  'dump-damaged': 700,
  'fuel-exploded': 900,
  'barrage-called': 500,
  'barrage-aimed': 300,
  'barrage-burst': 1200,
  'shelter-tried': 400,
  healed: 600,
  'kit-used': 600,
  'flag-taken': 600,
  'flag-dropped': 400,
  'flag-returned': 600,
  'crossroads-scored': 800,
  'broke-through': 400,
  'reinforcement-rolled': 500,
  drifted: 500,
  eliminated: 350,
  demolished: 700,
  flailed: 500,
  carpeted: 300,
  'clearing-tried': 400,
  overridden: 400,
  'mines-found': 300,
  halted: 300,
  'hexside-changed': 250,
  'contact-made': 700,
  'attack-due': 250,
  'table-rolled': 350,
  'unit-added': 500,
  'headquarters-event': 500,
  'fell-back': 200,
  'left-the-field': 300,
  'fire-called': 350,
  'call-rolled': 300,
  'visibility-changed': 1200,
  'smoke-laid': 700,
  'flare-lit': 900,
  'breach-tried': 600,
  'marking-tried': 500,
  'charge-laid': 400,
  'charge-cut': 400,
  'charge-blown': 600,
  'hedge-tested': 150,
  'spotting-tried': 450,
  'registration-tried': 450,
  'sightings-exchanged': 400,
  'patrol-returned': 300,
  'rally-tried': 400,
  'chip-placed': 400,
  'dawn-broke': 1200,
  'fired-as-registered': 300,
  'token-drawn': 450,
  'took-cover': 300,
  commanded: 300,
  'barrage-fired': 300,
};

export function timeToShow(events: readonly Pick<GameEvent, 'type'>[]): number {
  return events.reduce((total, { type }) => total + (TIME_TO_SHOW[type] ?? 0), 0);
}
