import type { ReactElement } from 'react';
import type { AfterAction } from '../after-action.ts';
import { scoreLines, turnWord, victoryText } from '../words.ts';

const TURNS_ACROSS = 16;

export function ScoreTable({ report }: { report: AfterAction }): ReactElement {
  const runs = Array.from({ length: Math.ceil(report.turns.length / TURNS_ACROSS) }, (_, run) =>
    report.turns.slice(run * TURNS_ACROSS, (run + 1) * TURNS_ACROSS),
  );
  const note = report.quick ? '' : ' The losses here leave out trucks, which score nothing (12.2).';
  return (
    <>
      {runs.map((turns) => (
        <table key={turns[0]?.turn} className="report-score">
          <thead>
            <tr>
              <th scope="col">{turnWord(report)}</th>
              {turns.map(({ turn }) => (
                <th key={turn} scope="col">
                  {turn || report.terms.opening}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scoreLines(report).map(({ label, valueIn }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {turns.map((turn) => (
                  <td key={turn.turn}>{valueIn(turn)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p className="report-note">{victoryText(report) + note}</p>
    </>
  );
}
