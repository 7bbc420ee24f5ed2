import { verdictOn } from '../rules/victory.ts';
import type { Thresholds } from '../scenario/schema.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { GameSummary } from './game-summary.ts';
import { rateOf, Tally, type Totals } from './tally.ts';

export type Leaning = Side | 'even' | 'unknown';

const FEWEST_GAMES = 10;
/** How far from a half the British share may be in an even scenario. */
const EVEN_WITHIN = 0.15;

/** The same game under other victory levels. */
export function rejudged(game: GameSummary, thresholds: Thresholds): GameSummary {
  return game.ending === 'time' ? { ...game, result: verdictOn(thresholds, game.result.score) } : game;
}

/** Of one game or more. */
export function totalsOf(games: readonly GameSummary[], thresholds: Thresholds): Totals {
  const tally = new Tally();
  for (const game of games) tally.add(rejudged(game, thresholds));
  return tally.totals();
}

/** By the 95% interval of the British share of the games, in which a draw counts half. */
export function leaningOf({ allied, german, draw }: Totals['wins']): Leaning {
  const games = allied + german + draw;
  if (games < FEWEST_GAMES) return 'unknown';
  const { low, high } = rateOf(allied + draw / 2, games);
  if (low >= 0.5 - EVEN_WITHIN && high <= 0.5 + EVEN_WITHIN) return 'even';
  return low > 0.5 ? 'allied' : high < 0.5 ? 'german' : 'unknown';
}
