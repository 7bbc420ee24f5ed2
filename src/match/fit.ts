import type { Thresholds } from '../scenario/schema.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { rejudged } from './balance.ts';
import type { GameSummary } from './game-summary.ts';

const STEP = 0.5;
/** The share of a side's wins that fall short of each level. */
const SHORT_OF = { tactical: 0.5, decisive: 0.85 };

/** A side's levels, at least a step apart, from the least score with which it wins. */
function levelsFrom(marginal: number, side: Side, scores: readonly number[]): Thresholds[Side] {
  const sign = side === 'allied' ? 1 : -1;
  const margins = scores.map((score) => sign * (score - marginal)).filter((margin) => margin >= 0);
  margins.sort((a, b) => a - b);
  const marginAt = (share: number): number =>
    Math.floor((margins[Math.floor(share * margins.length)] ?? 0) / STEP) * STEP;
  const tactical = Math.max(marginAt(SHORT_OF.tactical), STEP);
  const decisive = Math.max(marginAt(SHORT_OF.decisive), tactical + STEP);
  return { marginal, tactical: marginal + sign * tactical, decisive: marginal + sign * decisive };
}

/** One side's lead in wins, and half of the draws, so that evenness is not bought with them. */
function unevenness(games: readonly GameSummary[], thresholds: Thresholds): number {
  const wins = { allied: 0, german: 0, draw: 0 };
  for (const game of games) wins[rejudged(game, thresholds).result.winner]++;
  return Math.abs(wins.allied - wins.german) + wins.draw / 2;
}

/** The victory levels, in half points, that come nearest to making one game or more even. */
export function fittedThresholds(games: readonly GameSummary[]): Thresholds {
  const scores = games.map(({ result }) => result.score);
  const steps = scores.flatMap((score) => [Math.floor(score / STEP) - 1, Math.floor(score / STEP)]);
  const trials = [...new Set(steps)]
    .sort((a, b) => a - b)
    .flatMap((step) =>
      [1, 2].map((gap) => {
        const allied = levelsFrom((step + gap) * STEP, 'allied', scores);
        const thresholds = { allied, german: levelsFrom(step * STEP, 'german', scores) };
        return { thresholds, cost: unevenness(games, thresholds) };
      }),
    );
  return trials.reduce((best, trial) => (trial.cost < best.cost ? trial : best)).thresholds;
}
