import type { ReactElement } from 'react';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { capitalised } from '../../words/terms.ts';
import type { AfterAction } from '../after-action.ts';
import { tallyName, tallyOf } from '../words.ts';

const [WIDTH, HEIGHT] = [760, 200];
const PLOT = { left: 44, right: 660, top: 26, bottom: 172 };
const MOST_LABELS = { turns: 20, counts: 8 };

/** So that both can be seen where the sides are level. */
const NUDGES: Record<Side, number> = { allied: -1.5, german: 1.5 };

function ticksTo(last: number, most: number): number[] {
  const every = Math.ceil(last / most);
  return Array.from({ length: Math.floor(last / every) + 1 }, (_, index) => index * every);
}

/** A quick battle as a race: a line for each side, over the turns that were played. */
export function TallyChart({ report }: { report: AfterAction }): ReactElement {
  const { turns, sides, quick } = report;
  const top = quick?.goal ?? Math.max(1, ...turns.flatMap(({ score }) => SIDES.map((side) => tallyOf(score, side))));
  const span = Math.max(turns.at(-1)?.turn ?? 0, 1);
  const x = (turn: number): number => PLOT.left + ((PLOT.right - PLOT.left) * turn) / span;
  const y = (count: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * count) / top;
  const title = `${capitalised(tallyName(report))}${quick?.goal ? `: ${quick.goal} to win` : ''}`;
  return (
    <svg
      className="report-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Each side's ${tallyName(report)} at the end of each turn. The figures follow.`}
    >
      <text x={PLOT.left} y={8}>
        {title}
      </text>
      {ticksTo(top, MOST_LABELS.counts).map((count) => (
        <g key={count}>
          <path className="report-threshold" d={`M${PLOT.left} ${y(count)}H${PLOT.right}`} />
          <text x={PLOT.left - 12} y={y(count)} textAnchor="end">
            {count}
          </text>
        </g>
      ))}
      {ticksTo(span, MOST_LABELS.turns).map((turn) => (
        <text key={turn} x={x(turn)} y={PLOT.bottom + 18} textAnchor="middle">
          {turn || report.terms.opening}
        </text>
      ))}
      {SIDES.map((side) => {
        const points = turns.map(({ turn, score }) => [x(turn), y(tallyOf(score, side)) + NUDGES[side]] as const);
        const [right = 0, level = 0] = points.at(-1) ?? [];
        return (
          <g key={side} className={`report-tally report-point ${side}`}>
            <polyline className="report-line" points={points.join(' ')} />
            <circle cx={right} cy={level} r={3} />
            <text x={right + 10} y={level + 4 * NUDGES[side]}>
              {sides[side]}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
