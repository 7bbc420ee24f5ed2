import type { ReactElement } from 'react';
import { SIDES, VICTORY_LEVELS } from '../../scenario/vocabulary.ts';
import { capitalised, figure } from '../../words/terms.ts';
import type { AfterAction } from '../after-action.ts';

const [WIDTH, HEIGHT] = [760, 250];
const PLOT = { left: 34, right: 640, top: 4, bottom: 226 };
const INSET = 26;
/** The height of a line of the chart's lettering. */
const LINE = 11;
const MOST_LABELS = 20;

export function ScoreChart({ report }: { report: AfterAction }): ReactElement {
  const { turns, thresholds, sides, lastTurn } = report;
  const marks = [...turns.map(({ score }) => score.total), ...SIDES.flatMap((side) => Object.values(thresholds[side]))];
  const [least, most] = [Math.min(...marks), Math.max(...marks)];
  const headroom = (most - least || 1) / 8;
  const y = (score: number): number =>
    PLOT.top + ((PLOT.bottom - PLOT.top) * (most + headroom - score)) / (most - least + 2 * headroom);
  // A game that starts late has its set-up just before its first turn.
  const first = (turns[1]?.turn ?? 1) - 1;
  const span = Math.max(lastTurn - first, 1);
  const x = (turn: number): number =>
    PLOT.left + INSET + ((PLOT.right - PLOT.left - 2 * INSET) * Math.max(turn - first, 0)) / span;
  const every = Math.ceil(span / MOST_LABELS);
  const ticks = Array.from({ length: Math.floor(span / every) + 1 }, (_, index) => first + index * every);

  const bands = SIDES.flatMap((side) =>
    VICTORY_LEVELS.map((level, place) => {
      const next = VICTORY_LEVELS[place + 1];
      const edge = y(thresholds[side][level]);
      const far = next ? y(thresholds[side][next]) : side === 'allied' ? PLOT.top : PLOT.bottom;
      return { side, level, edge, top: Math.min(edge, far), height: Math.abs(far - edge) };
    }),
  );
  const [drawTop, drawBottom] = [y(thresholds.allied.marginal), y(thresholds.german.marginal)];
  const nudge = Math.max(0, LINE - (drawBottom - drawTop)) / 2;

  return (
    <svg
      className="report-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`The score at the end of each ${report.terms.turn}, against the levels of victory. The figures follow.`}
    >
      {bands.map(({ side, level, edge, top, height }) => (
        <g key={`${side} ${level}`}>
          <rect
            className={`report-band ${side} ${level}`}
            x={PLOT.left}
            y={top}
            width={WIDTH - PLOT.left}
            height={height}
          />
          <path className="report-threshold" d={`M${PLOT.left} ${edge}H${WIDTH}`} />
          <text
            x={PLOT.left - 6}
            y={edge + (level === 'marginal' ? (side === 'allied' ? -nudge : nudge) : 0)}
            textAnchor="end"
          >
            {figure(thresholds[side][level])}
          </text>
          {height >= LINE && (
            <text x={WIDTH - 8} y={top + height / 2} textAnchor="end">{`${capitalised(level)} ${sides[side]}`}</text>
          )}
        </g>
      ))}
      {report.canDraw && drawBottom - drawTop >= LINE && (
        <text x={WIDTH - 8} y={(drawTop + drawBottom) / 2} textAnchor="end">
          Draw
        </text>
      )}
      {ticks.map((turn) => (
        <text key={turn} x={x(turn)} y={PLOT.bottom + 13} textAnchor="middle">
          {turn === first ? report.terms.opening : turn}
        </text>
      ))}
      <polyline
        className="report-line"
        points={turns.map(({ turn, score }) => `${x(turn)},${y(score.total)}`).join(' ')}
      />
      {turns.map(({ turn, score, ended }) => (
        <g
          key={turn}
          className={ended ? 'report-point' : 'report-point open'}
          transform={`translate(${x(turn)} ${y(score.total)})`}
        >
          <circle r={every > 1 ? 2 : 4} />
          {(turn === 0 || ticks.includes(turn)) && (
            <text y={-13} textAnchor="middle">
              {figure(score.total)}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
