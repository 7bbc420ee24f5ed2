import type { Cause } from '../rules/events.ts';
import type { QuickGame } from '../scenario/quick-schema.ts';
import { enemyOf, SIDES, type Side, VICTORY_LEVELS } from '../scenario/vocabulary.ts';
import { MANNER_WORDS } from '../words/arithmetic.ts';
import { AT_TIME } from '../words/modules/quick-score.ts';
import { FATES } from '../words/narrate.ts';
import { capitalised, counted, figure, listed } from '../words/terms.ts';
import type { AfterAction } from './after-action.ts';
import type { Fortune } from './luck/fortune.ts';
import type { Count, RollKind } from './luck/roll.ts';
import { SITE_KINDS, type SiteKind } from './sites.ts';
import type { Score, Turn } from './turns.ts';
import { ARRIVALS, type Arrival, type Boat, type Fate, type Wave } from './waves.ts';

export const HEADINGS = {
  score: 'The score',
  waves: 'The waves',
  losses: 'Losses by cause',
  luck: 'Luck',
  overrides: "The referee's overrides",
};

export const NO_WAVES = 'No boats to report.';

const LUCK_NOTE =
  'Each die is set against the average of its faces, as things stood when it was rolled. Luck is counted in ' +
  'units: one for each eliminated, and a third for each dispersed or for an obstacle cleared. About two games in ' +
  'three fall within the spread.';

const OTHER_DICE_NOTE =
  ' A rally, a hedge that stops a unit, a patrol’s success and a sentry’s sighting each count a third too.';

const MISSION_DICE_NOTE =
  ' A table counts one for each unit that it brings. A call answered, a breach and a marked path each count a third.';

const QUICK_DICE_NOTE = ' A hit on a dump counts a third too, and a barrage what its first blasts do.';

export function luckNote({ luck }: AfterAction): string {
  const noteOn = (kinds: object, note: string): string =>
    SIDES.some((side) => luck[side].rolls.some(({ kind }) => kind in kinds)) ? note : '';
  return [
    LUCK_NOTE,
    noteOn(MODULE_ROLL_WORDS, OTHER_DICE_NOTE),
    noteOn(MISSION_ROLL_WORDS, MISSION_DICE_NOTE),
    noteOn(QUICK_ROLL_WORDS, QUICK_DICE_NOTE),
  ].join('');
}

export const SITE_WORDS: Record<SiteKind, string> = {
  centre: 'The centre',
  foxholes: 'Foxholes',
  contact: 'Contact marker',
  fuel: 'Fuel',
  dump: 'Supply dump',
  flag: 'Flag',
};

export function sitesShown({ turns }: AfterAction): SiteKind[] {
  return SITE_KINDS.filter((kind) => turns.some(({ sites }) => sites.some((site) => site.kind === kind)));
}

export const CAUSE_WORDS: Record<Cause, string> = {
  ...MANNER_WORDS,
  sinking: 'Swamped',
  block: 'Wrecked on a block',
  overstack: 'Lost in the crush',
  referee: 'The referee',
  missing: 'Still out at dawn',
  surrender: 'Taken prisoner',
  blast: 'A blast',
};

const MODULE_ROLL_WORDS = {
  hedge: 'Hedges',
  spotting: 'Spotting',
  registration: 'Registering',
  watch: 'Sentries',
  rally: 'Rallying',
};

const MISSION_ROLL_WORDS = { table: 'Tables', call: 'Calls for fire', breach: 'Bangalores', marking: 'Marking paths' };

const QUICK_ROLL_WORDS = { hit: 'Shots at dumps', burst: 'The burst', shelter: 'Shelter' };

/** In the order in which a report lists them. */
export const ROLL_WORDS: Record<RollKind, string> = {
  swim: 'DD tanks',
  drift: 'Drift',
  boat: 'Shots at boats',
  ...MANNER_WORDS,
  scatter: 'Fall of shells',
  direction: 'Stray shells',
  friendly: 'Shells on friends',
  clearing: 'Clearing',
  ...MODULE_ROLL_WORDS,
  ...MISSION_ROLL_WORDS,
  ...QUICK_ROLL_WORDS,
};

export const COUNT_WORDS: Record<Count, string> = {
  eliminated: 'units eliminated',
  dispersed: 'units dispersed',
  found: 'found the boat aimed at',
  swam: 'swam in',
  aimed: 'boats on their aimed hex',
  block: 'boats on a block',
  'on-target': 'on target',
  'on-enemy': 'fell on the enemy',
  cleared: 'obstacles cleared',
  hits: 'fives and sixes',
  succeeded: 'tries that succeeded',
  brought: 'units brought',
  caught: 'enemies caught',
};

const ARRIVAL_WORDS: Record<Arrival, string> = {
  aimed: 'ashore as aimed',
  drifted: 'drifted',
  swamped: 'swamped',
  block: 'wrecked on a block',
  shot: 'sunk by fire',
  crush: 'lost in the crush',
  referee: 'moved by the referee',
  afloat: 'still afloat',
  waiting: 'still to come',
};

type Worded = Pick<AfterAction, 'terms'>;

/** "Turn", or under the bag "Round". */
export function turnWord({ terms }: Worded): string {
  return capitalised(terms.turn);
}

export function turnsHeading(report: Worded): string {
  return `${turnWord(report)} by ${report.terms.turn}`;
}

export function turnTitle({ turn, ended }: Turn, report: Worded): string {
  return `${turn === 0 ? report.terms.opening : `${turnWord(report)} ${turn}`}${ended ? '' : ', so far'}`;
}

/** "Score 4½. Units lost: 2 British and 1 German." */
export function turnSummary({ turn, score, losses }: Turn, report: AfterAction): string {
  const { sides, terms, quick } = report;
  const lost = SIDES.flatMap((side) => {
    const { length } = losses.filter((loss) => loss.side === side);
    return length > 0 ? `${length} ${sides[side]}` : [];
  });
  const toll = lost.length > 0 ? ` Units lost: ${listed(lost)}.` : ' No losses.';
  const { tally } = score;
  const standing = tally
    ? `${capitalised(tallyName(report))}: ${listed(SIDES.map((side) => `${sides[side]} ${tally[side]}`))}.`
    : quick
      ? ''
      : `Score ${figure(score.total)}.`;
  return `${standing}${turn === 0 && terms.opening === 'Set-up' ? '' : toll}`.trim();
}

/** What a quick battle's chart counts for each side. */
export function tallyName({ quick }: Pick<AfterAction, 'quick'>): string {
  return quick?.game === 'crossroads' ? 'points' : quick?.game === 'demolition' ? 'damage done' : 'enemies eliminated';
}

export function tallyOf({ tally, losses }: Score, side: Side): number {
  return tally?.[side] ?? losses[enemyOf(side)];
}

/** The figures of the score, a line for each, with a value for each turn. */
export function scoreLines(report: AfterAction): { label: string; valueIn(turn: Turn): string }[] {
  const { sides, quick } = report;
  const losses = SIDES.toReversed().map((side) => ({
    label: `${sides[side]} losses`,
    valueIn: ({ score }: Turn) => figure(score.losses[side]),
  }));
  if (quick) {
    const tallies = (quick.goal ? SIDES : []).map((side) => ({
      label: `${sides[side]} ${tallyName(report)}`,
      valueIn: ({ score }: Turn) => figure(tallyOf(score, side)),
    }));
    return [...tallies, ...losses];
  }
  return [
    { label: 'Objectives', valueIn: ({ score }) => figure(score.objectives) },
    ...losses,
    { label: 'Score', valueIn: ({ score }) => figure(score.total) },
  ];
}

/** 18.5 to 18.9 */
export function quickTerms(game: QuickGame, goal: number | null, lastTurn: number): string {
  const wins: Record<QuickGame, string> = {
    annihilation: 'eliminating the enemy’s commander',
    flag: 'carrying the enemy’s flag home',
    crossroads: `scoring ${goal} points`,
    demolition: `doing ${goal} damage to the enemy’s supply dump`,
  };
  return `A side wins by ${wins[game]}, or by wiping out the enemy. After turn ${lastTurn}, ${AT_TIME[game]}.`;
}

export function thresholdsText({ sides, thresholds }: Pick<AfterAction, 'sides' | 'thresholds'>): string {
  return SIDES.map((side) => {
    const beyond = side === 'allied' ? 'more' : 'less';
    const levels = VICTORY_LEVELS.map((level) => `${level} at ${figure(thresholds[side][level])} or ${beyond}`);
    return `${sides[side]} victory is ${listed(levels)}.`;
  }).join(' ');
}

/** What wins this game. */
export function victoryText(report: AfterAction): string {
  const { quick, lastTurn } = report;
  return quick ? quickTerms(quick.game, quick.goal, lastTurn) : thresholdsText(report);
}

export function waveTitle({ turn, boats }: Wave, { terms }: Worded): string {
  return `The wave of ${terms.turn} ${turn}: ${counted(boats.length, 'boat')}`;
}

export function waveSummary({ arrivals, boats }: Wave): string {
  const ways = ARRIVALS.filter((kind) => arrivals[kind] > 0).map((kind) => `${arrivals[kind]} ${ARRIVAL_WORDS[kind]}`);
  const units = boats.flatMap((boat) => boat.units);
  const lost = units.filter(({ loss }) => loss).length;
  return `${listed(ways)}. Units lost: ${lost} of ${units.length}.`;
}

export function arrivalText({ arrival, aimedAt, cameTo }: Boat): string {
  if (arrival === 'aimed') return `${cameTo}, as aimed`;
  if (arrival === 'drifted') return `Drifted from ${aimedAt} to ${cameTo}`;
  return `${capitalised(ARRIVAL_WORDS[arrival])}${aimedAt ? `, aiming at ${aimedAt}` : ''}`;
}

export function fateText({ status, hex, loss }: Fate, { terms }: Worded): string {
  if (loss) return `${capitalised(FATES[loss.cause])} in ${loss.hex}, ${terms.turn} ${loss.turn}`;
  return status === 'waiting' ? 'Not yet arrived' : `${capitalised(status)}${hex ? ` in ${hex}` : ''}`;
}

/** "+1.7", "−0.3" or "0.0" */
export function luckFigure(luck: number): string {
  const size = Math.abs(luck).toFixed(1);
  return Number(size) === 0 ? size : `${luck > 0 ? '+' : '−'}${size}`;
}

/** "+1.7 units, with a spread of 3.1" */
export function fortuneText({ luck, spread }: Fortune): string {
  return `${luckFigure(luck)} units, with a spread of ${spread.toFixed(1)}`;
}

export function balanceText({ luck: { balance }, sides }: AfterAction): string {
  if (balance.spread === 0) return 'Nothing has been staked on the dice.';
  return `Over both sides’ dice, the ${sides.allied} side was ${balance.verdict} (${fortuneText(balance)}).`;
}
