import type { Position, Unit } from '../rules/state.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { sum } from './advice.ts';
import type { Level } from './levels.ts';

/** How a level weighs things. Harm and prices are on the scale of `worthOf`, and merits in turns of travel. */
export interface Doctrine {
  /** The share of a unit's worth that dispersal takes, when it lasts a whole turn and when only a move. */
  readonly dispersalForATurn: number;
  readonly dispersalForAMove: number;
  readonly worthOfAFort: number;
  readonly worthOfAPoint: number;
  /** What an enemy gains in worth for each unit of harm that it could do us from where it stands. */
  readonly menace: number;

  /** The prices of a shot: the turn that opportunity fire costs, the travel or work forgone, and being spotted. */
  readonly lostTurn: number;
  readonly turnOfTravel: number;
  readonly turnOfBreaching: number;
  readonly concealment: number;
  readonly overrun: number;

  /** The merit lost for each unit of harm expected from fire on the way to a hex, and from fire once there. */
  readonly fearOnTheWay: number;
  readonly fearAtRest: number;
  /** The merit gained for each unit of harm that an assault, or next turn's fire, could do from a hex. */
  readonly lureOfAssault: number;
  readonly lureOfFire: number;
  readonly cover: number;
  readonly shoreline: number;
  readonly objective: number;

  /** In choosing objectives: the turns of travel that a point is worth, and the units sent to each kind of task. */
  readonly pullOfAPoint: number;
  readonly sentToStorm: number;
  readonly sentToSilence: number;
  readonly sentToGuard: number;
  /** How many turns from its post a garrison will go. */
  readonly garrisonReach: number;
}

/** The position as a side knows it, and how that side weighs it. */
export interface Outlook {
  readonly position: Position;
  readonly side: Side;
  readonly doctrine: Doctrine;
  /** What hangs on a unit besides its own worth, where a game has terms of its own. */
  stakeOf?(unit: Unit): number;
}

export type Doctrines = Readonly<Record<'attacker' | 'defender', Doctrine>>;

/** The defender began with most of the objectives' points; with none at stake, it is the Germans. */
export function isDefender({ scenario }: Position, side: Side): boolean {
  const germanLead = sum(scenario.objectives, ({ holder, points }) => (holder === 'german' ? points : -points));
  return germanLead >= 0 === (side === 'german');
}

export function outlookOf(doctrines: Doctrines, position: Position, side: Side): Outlook {
  return { position, side, doctrine: doctrines[isDefender(position, side) ? 'defender' : 'attacker'] };
}

const HEEDLESS: Doctrine = {
  dispersalForATurn: 0.35,
  dispersalForAMove: 0.1,
  worthOfAFort: 1,
  worthOfAPoint: 0.4,
  menace: 0,
  lostTurn: 0.6,
  turnOfTravel: 0.4,
  turnOfBreaching: 1.2,
  concealment: 0.1,
  overrun: 0.2,
  fearOnTheWay: 0,
  fearAtRest: 0,
  lureOfAssault: 0,
  lureOfFire: 0,
  cover: 0.15,
  shoreline: 1.5,
  objective: 2,
  pullOfAPoint: 0.25,
  sentToStorm: 5,
  sentToSilence: 3,
  sentToGuard: 1,
  garrisonReach: 2,
};

/** It does not look at what can shoot back. */
export const RECRUIT: Doctrines = { attacker: HEEDLESS, defender: { ...HEEDLESS, lostTurn: 0.35, sentToGuard: 2 } };

/** Found by scripts/tune.ts. */
export const REGULAR: Doctrines = {
  attacker: {
    dispersalForATurn: 0.36,
    dispersalForAMove: 0.04,
    worthOfAFort: 1.16,
    worthOfAPoint: 0.72,
    menace: 2.09,
    lostTurn: 0.67,
    turnOfTravel: 0.43,
    turnOfBreaching: 1.43,
    concealment: 0.07,
    overrun: 0.24,
    fearOnTheWay: 0.3,
    fearAtRest: 0.13,
    lureOfAssault: 0.89,
    lureOfFire: 0.71,
    cover: 0.17,
    shoreline: 1.14,
    objective: 2.68,
    pullOfAPoint: 0.43,
    sentToStorm: 4.54,
    sentToSilence: 2.1,
    sentToGuard: 0.97,
    garrisonReach: 2.35,
  },
  defender: {
    dispersalForATurn: 0.4,
    dispersalForAMove: 0.02,
    worthOfAFort: 1.03,
    worthOfAPoint: 0.24,
    menace: 1.18,
    lostTurn: 0.86,
    turnOfTravel: 0.39,
    turnOfBreaching: 0.91,
    concealment: 0.13,
    overrun: 0.12,
    fearOnTheWay: 0.18,
    fearAtRest: 0.11,
    lureOfAssault: 1,
    lureOfFire: 0.34,
    cover: 0.24,
    shoreline: 0.78,
    objective: 2.06,
    pullOfAPoint: 0.24,
    sentToStorm: 5.56,
    sentToSilence: 2.45,
    sentToGuard: 2.12,
    garrisonReach: 1.74,
  },
};

/** With no beach to get off, the attacker has time to keep out of a gun's sight, and to guard what it takes. */
const AMONG_HEDGES: Doctrines = {
  ...REGULAR,
  attacker: { ...REGULAR.attacker, fearOnTheWay: 0.6, fearAtRest: 0.5, sentToGuard: 1 },
};

function regularIn({ modules, board }: Scenario): Doctrines {
  return modules.bocage && !modules.contacts && board.offshore.length === 0 ? AMONG_HEDGES : REGULAR;
}

export function doctrinesOf(level: Level, scenario: Scenario): Doctrines {
  return level === 'recruit' ? RECRUIT : regularIn(scenario);
}
