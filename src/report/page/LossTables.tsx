import type { ReactElement } from 'react';
import { SIDES } from '../../scenario/vocabulary.ts';
import { counted } from '../../words/terms.ts';
import type { AfterAction } from '../after-action.ts';
import { CAUSE_WORDS } from '../words.ts';

export function LossTables({ report: { losses, sides } }: { report: AfterAction }): ReactElement {
  const most = Math.max(...SIDES.map((side) => losses[side].causes[0]?.units.length ?? 0));
  return (
    <div className="report-pair">
      {SIDES.map((side) => (
        <div key={side}>
          <h3>{`${sides[side]}: ${losses[side].total === 0 ? 'no losses' : counted(losses[side].total, 'unit')}`}</h3>
          {losses[side].total > 0 && (
            <table className="report-losses">
              <tbody>
                {losses[side].causes.map(({ cause, units }) => (
                  <tr key={cause}>
                    <th scope="row">{CAUSE_WORDS[cause]}</th>
                    <td className="report-figure">{units.length}</td>
                    <td>
                      <span className={`report-bar ${side}`} style={{ width: `${(100 * units.length) / most}%` }} />
                      <span className="report-names">
                        {units.map(({ unit, name }, place) => (
                          <span key={unit}>{place < units.length - 1 ? `${name}, ` : name}</span>
                        ))}
                      </span>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </div>
      ))}
    </div>
  );
}
