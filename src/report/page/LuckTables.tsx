import type { ReactElement } from 'react';
import { SIDES } from '../../scenario/vocabulary.ts';
import { capitalised, counted } from '../../words/terms.ts';
import type { AfterAction } from '../after-action.ts';
import type { Fortune } from '../luck/fortune.ts';
import type { Tally } from '../luck/luck.ts';
import { balanceText, COUNT_WORDS, fortuneText, luckFigure, luckNote, ROLL_WORDS } from '../words.ts';

/** The gauge shows this many spreads each way, each this wide. */
const [REACH, SPREAD] = [3, 40];

function Gauge({ fortune: { luck, spread } }: { fortune: Fortune }): ReactElement {
  const end = REACH * SPREAD;
  return (
    <svg className="report-gauge" viewBox={`${-end - 52} -9 ${2 * end + 104} 18`} aria-hidden="true">
      <rect x={-SPREAD} y={-5} width={2 * SPREAD} height={10} />
      <path d={`M${-end} 0H${end}M0-7V7`} />
      <circle cx={Math.max(-end, Math.min(end, (SPREAD * luck) / spread))} r={5} />
      <text x={-end - 52}>Unlucky</text>
      <text x={end + 52} textAnchor="end">
        Lucky
      </text>
    </svg>
  );
}

function Rolls({ rolls }: { rolls: readonly Tally[] }): ReactElement {
  return (
    <table className="report-rolls">
      <thead>
        <tr>
          {['Roll', 'Outcome', 'Actual', 'Expected', 'Luck'].map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      {rolls.map(({ kind, dice, luck, counts }) => (
        <tbody key={kind}>
          {counts.map(({ count, actual, expected }, place) => (
            <tr key={count}>
              {place === 0 && (
                <th scope="rowgroup" rowSpan={counts.length}>
                  {ROLL_WORDS[kind]} <small>{counted(dice, 'die', 'dice')}</small>
                </th>
              )}
              <td>{COUNT_WORDS[count]}</td>
              <td className="report-figure">{actual}</td>
              <td className="report-figure">{expected.toFixed(1)}</td>
              {place === 0 && (
                <td className="report-figure" rowSpan={counts.length}>
                  <b>{luckFigure(luck)}</b>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

export function LuckTables({ report }: { report: AfterAction }): ReactElement {
  return (
    <>
      <p className="report-story">{balanceText(report)}</p>
      <div className="report-pair">
        {SIDES.map((side) => {
          const own = report.luck[side];
          return (
            <div key={side}>
              <h3>{`${report.sides[side]} dice`}</h3>
              <p className="report-verdict">{own.dice === 0 ? 'None rolled' : capitalised(own.verdict)}</p>
              {own.spread > 0 && <p className="report-note">{fortuneText(own)}</p>}
              {own.spread > 0 && <Gauge fortune={own} />}
              {own.dice > 0 && <Rolls rolls={own.rolls} />}
            </div>
          );
        })}
      </div>
      <p className="report-note">{luckNote(report)}</p>
    </>
  );
}
