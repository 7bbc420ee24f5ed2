import type { Level } from '../levels.ts';

/** How a level weighs the uses of a token, on the scale of `worthOf`. */
export interface Temper {
  /** The share of a unit's worth that dispersal takes. */
  readonly dispersal: number;
  /** What an enemy gains in worth for the harm that it could do, and any unit for each point that it stands on. */
  readonly menace: number;
  readonly ground: number;
  /** A turn of travel, and how much more it is worth when time is short. */
  readonly travel: number;
  readonly haste: number;
  /** For each point: taking an objective, and standing alone in one that the enemy is near. */
  readonly take: number;
  readonly hold: number;
  /** The shares that count of the harm expected on the way to a hex, from enemies that cover it, and from those that could charge it. */
  readonly fearOnTheWay: number;
  readonly fearAtRest: number;
  readonly fearOfCharge: number;
  /** The share that counts of the attack that a unit could make from a hex on its next token. */
  readonly prospect: number;
  /** The share that counts of what friends yet to act could do to a target once it is dispersed. */
  readonly followUp: number;
  /** The share of a dispersal that a round's rest is reckoned to mend. */
  readonly rest: number;
  /** What a unit under threat keeps by not acting: its passing shot, and its chance to take cover. */
  readonly reserve: number;
  /** The least that a battery's shot must be worth, while there are rounds to come. */
  readonly shell: number;
  /** The share of a unit's best use that it gives up by a passing shot, and by taking cover. */
  readonly priceOfShot: number;
  readonly priceOfCover: number;
  /** How far whim sways the choice of piece. */
  readonly whim: number;
}

const REGULAR: Temper = {
  dispersal: 0.3,
  menace: 0.3,
  ground: 0.3,
  travel: 0.5,
  haste: 1,
  take: 0.8,
  hold: 0.9,
  fearOnTheWay: 0.3,
  fearAtRest: 0.3,
  fearOfCharge: 0,
  prospect: 0.3,
  followUp: 0,
  rest: 0.5,
  reserve: 0.08,
  shell: 0.3,
  priceOfShot: 0.9,
  priceOfCover: 0.7,
  whim: 0.5,
};

/** It does not look at what can shoot back, and is careless about what to do first. */
const RECRUIT: Temper = {
  ...REGULAR,
  menace: 0,
  hold: 0.5,
  fearOnTheWay: 0,
  fearAtRest: 0,
  prospect: 0,
  rest: 0.2,
  reserve: 0.02,
  shell: 0,
  priceOfShot: 2,
  priceOfCover: 2,
  whim: 1.5,
};

const VETERAN: Temper = {
  ...REGULAR,
  fearOnTheWay: 0.4,
  fearOfCharge: 0.2,
  followUp: 0.4,
  priceOfShot: 0.5,
  priceOfCover: 0.4,
  whim: 0,
};

export function temperOf(level: Level): Temper {
  return level === 'veteran' ? VETERAN : level === 'regular' ? REGULAR : RECRUIT;
}
