import type { ReactElement } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { counted, figure } from '../../words/terms.ts';
import { Sheet } from '../kit/Sheet.tsx';

/** What a beginner must know before the first order of a game. */
export function Mission({ scenario, onClose }: { scenario: Scenario; onClose(): void }): ReactElement {
  const { name, summary, turns, objectives, thresholds, victory, options, modules } = scenario;
  return (
    <Sheet title={`${name}: your orders`} onClose={onClose}>
      <p>
        {summary} You have <b>{counted(turns, modules.bag ? 'round' : 'turn')}</b>, and win with{' '}
        <b>{counted(thresholds.allied.marginal, 'point')}</b>.
      </p>
      <table className="figures">
        <tbody>
          {objectives.map(({ hex, name: called = 'The objective', points }) => (
            <tr key={hex}>
              <td>{`${called}, marked with a cross in ${hex}`}</td>
              <th>{counted(points, 'point')}</th>
            </tr>
          ))}
          <tr>
            <td>Each enemy eliminated; each of yours costs the same</td>
            <th>{figure(victory.perLoss)}</th>
          </tr>
        </tbody>
      </table>
      <p>
        {options.navalPoints > 0 && `The ships have ${counted(options.navalPoints, 'point')} on odd turns. `}
        The dice are real now, and the enemy fires as you come on, so expect losses. The arrows at the head of the panel
        undo an order, and the menu has the full briefing.
      </p>
      <button type="button" className="primary" data-first onClick={onClose}>
        Begin
      </button>
    </Sheet>
  );
}
