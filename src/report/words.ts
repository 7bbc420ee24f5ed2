import type { Cause } from '../rules/events.ts';
import { SIDES, VICTORY_LEVELS } from '../scenario/vocabulary.ts';
import { MANNER_WORDS } from '../words/arithmetic.ts';
import { FATES } from '../words/narrate.ts';
import { capitalised, counted, figure, listed } from '../words/terms.ts';
import type { AfterAction } from './after-action.ts';
import type { Fortune } from './luck/fortune.ts';
import type { Count, RollKind } from './luck/rolls.ts';
import type { Turn } from './turns.ts';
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
  'Each die is set against the average of its six faces, as things stood when it was rolled. Luck is counted in ' +
  'units: one for each eliminated, and a third for each dispersed or for an obstacle cleared. About two games in ' +
  'three fall within the spread.';

const OTHER_DICE_NOTE =
  ' A rally, a hedge that stops a unit, a patrol’s success and a sentry’s sighting each count a third too.';

export function luckNote({ luck }: AfterAction): string {
  const hasOthers = SIDES.some((side) => luck[side].rolls.some(({ kind }) => kind in MODULE_ROLL_WORDS));
  return LUCK_NOTE + (hasOthers ? OTHER_DICE_NOTE : '');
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
export function turnSummary({ turn, score, losses }: Turn, { sides, terms }: AfterAction): string {
  const lost = SIDES.flatMap((side) => {
    const { length } = losses.filter((loss) => loss.side === side);
    return length > 0 ? `${length} ${sides[side]}` : [];
  });
  const toll = lost.length > 0 ? ` Units lost: ${listed(lost)}.` : ' No losses.';
  return `Score ${figure(score.total)}.${turn === 0 && terms.opening === 'Set-up' ? '' : toll}`;
}

/** The figures of the score, a line for each, with a value for each turn. */
export function scoreLines({ sides }: AfterAction): { label: string; valueIn(turn: Turn): string }[] {
  return [
    { label: 'Objectives', valueIn: ({ score }) => figure(score.objectives) },
    ...SIDES.toReversed().map((side) => ({
      label: `${sides[side]} losses`,
      valueIn: ({ score }: Turn) => figure(score.losses[side]),
    })),
    { label: 'Score', valueIn: ({ score }) => figure(score.total) },
  ];
}

export function thresholdsText({ sides, thresholds }: Pick<AfterAction, 'sides' | 'thresholds'>): string {
  return SIDES.map((side) => {
    const beyond = side === 'allied' ? 'more' : 'less';
    const levels = VICTORY_LEVELS.map((level) => `${level} at ${figure(thresholds[side][level])} or ${beyond}`);
    return `${sides[side]} victory is ${listed(levels)}.`;
  }).join(' ');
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
