import type { ReactElement } from 'react';
import { histogramOf } from '../../match/histogram.ts';
import { thresholdsText } from '../../report/words.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SIDES, VICTORY_LEVELS } from '../../scenario/vocabulary.ts';
import { capitalised, counted, figure } from '../../words/terms.ts';

const WIDTH = 600;
const HEIGHT = 176;
const PLOT = { left: 84, right: WIDTH - 84, top: 56, bottom: HEIGHT - 20 };
const LINE = 14;
const MOST_TICKS = 10;

/** A histogram of final scores, with a flag at each victory level. */
export function ScoreChart({ scenario, scores }: { scenario: Scenario; scores: readonly number[] }): ReactElement {
  const levels = SIDES.flatMap((side) =>
    VICTORY_LEVELS.map((level, rank) => ({ side, level, rank, score: scenario.thresholds[side][level] })),
  );
  const { from, width, counts } = histogramOf(
    scores,
    levels.map(({ score }) => score),
  );
  const bars = counts.map((count, bar) => ({ count, score: from + bar * width }));
  const tallest = Math.max(...counts);
  const pitch = (PLOT.right - PLOT.left) / bars.length;
  const xOf = (score: number): number => PLOT.left + ((score - from) / width) * pitch;
  // A half point has a width on the axis, so that a flag stands beside the bar of its own score.
  const halfPoint = xOf(from + 0.5) - PLOT.left;
  const tick = width * 2 ** Math.max(0, Math.ceil(Math.log2(bars.length / MOST_TICKS)));
  const filled = bars.filter(({ count }) => count > 0);
  const spoken = filled.map(({ count, score }) => `${counted(count, 'game')} from ${figure(score)}`).join(', ');
  return (
    <figure className="balance-scores">
      <figcaption className="label">Final scores</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${spoken}. ${thresholdsText(scenario)}`}>
        {filled.map(({ count, score }) => {
          const height = (count / tallest) * (PLOT.bottom - PLOT.top);
          return <rect key={score} x={xOf(score)} y={PLOT.bottom - height} width={pitch} height={height} />;
        })}
        <path d={`M${PLOT.left - 8} ${PLOT.top}h4V${PLOT.bottom}H${PLOT.right + 4}`} />
        <text x={PLOT.left - 12} y={PLOT.top + 4} textAnchor="end">
          {counted(tallest, 'game')}
        </text>
        {bars
          .filter(({ score }) => score % tick === 0)
          .map(({ score }) => (
            <text key={score} x={xOf(score) + halfPoint / 2} y={HEIGHT - 5} textAnchor="middle">
              {figure(score)}
            </text>
          ))}
        {levels.map(({ side, level, rank, score }) => {
          const isAllied = side === 'allied';
          const [x, y] = [xOf(score) + (isAllied ? 0 : halfPoint), (rank + 1) * LINE];
          return (
            <g key={side + level}>
              <path d={`M${x} ${y - 10}V${PLOT.bottom}`} strokeDasharray={rank > 0 ? '3 3' : undefined} />
              <text x={x + (isAllied ? 4 : -4)} y={y} textAnchor={isAllied ? 'start' : 'end'}>
                {rank === 0 ? `${scenario.sides[side]} ${level}` : capitalised(level)} {figure(score)}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
