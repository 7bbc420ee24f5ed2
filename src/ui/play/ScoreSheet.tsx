import { type ReactElement, useContext } from 'react';
import { lossesOf } from '../../rules/losses.ts';
import type { Position } from '../../rules/state.ts';
import { canDraw, scoreOf, verdictOn } from '../../rules/victory.ts';
import { SIDES, VICTORY_LEVELS } from '../../scenario/vocabulary.ts';
import { capitalised, figure, signed, verdictName } from '../../words/terms.ts';
import { Sheet } from '../kit/Sheet.tsx';
import { askAides } from '../modules/aides.ts';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import { Furnished } from './furnishings.ts';

interface ScoreProps {
  readonly position: Position;
  onClose(): void;
}

function Scale({ position }: { position: Position }): ReactElement {
  const { thresholds, sides } = position.scenario;
  const { winner, level } = position.state.result ?? verdictOn(thresholds, scoreOf(position));
  return (
    <table className="figures">
      <thead>
        <tr>
          <th>Victory</th>
          {VICTORY_LEVELS.map((it) => (
            <th key={it}>{capitalised(it)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => (
          <tr key={side}>
            <th>{sides[side]}</th>
            {VICTORY_LEVELS.map((it) => (
              <td key={it} aria-current={side === winner && it === level}>
                {verdictOn(thresholds, thresholds[side][it]).level === it
                  ? `${figure(thresholds[side][it])} or ${side === 'allied' ? 'more' : 'less'}`
                  : '–'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** 12.2 */
function Points({ position }: { position: Position }): ReactElement {
  const { scenario, state } = position;
  const { sides, victory } = scenario;

  const wipedOut = SIDES.find((side) =>
    state.units.every((unit) => unit.side !== side || unit.status === 'eliminated'),
  );
  return (
    <>
      {wipedOut && <p>The {sides[wipedOut]} side has no unit left, and so loses decisively whatever the score.</p>}
      {state.fog && !state.result && (
        <p>
          Under fog of war, this counts only the losses that you know of. <RuleLink rule="13.9" />
        </p>
      )}
      <ul className="sums score-sums">
        {state.objectives.map(({ hex, name, points, holder }) => (
          <li key={hex}>
            <span>
              {name ?? 'Objective'}{' '}
              <span className="quiet">{`${hex}, worth ${figure(points)}, ${sides[holder]}-held`}</span>
            </span>
            <b>{signed(holder === 'allied' ? points : 0)}</b>
          </li>
        ))}
        {SIDES.toReversed().map((side) => (
          <li key={side}>
            <span>
              {sides[side]} losses{' '}
              <span className="quiet">{`${lossesOf(position, side)}, ${victory.perLoss ? `at ${figure(victory.perLoss)} each` : 'not scored'}`}</span>
            </span>
            <b>{signed((side === 'german' ? 1 : -1) * victory.perLoss * lossesOf(position, side))}</b>
          </li>
        ))}
        <li className="score-total">
          Score <b>{figure(scoreOf(position))}</b>
        </li>
      </ul>
      <Scale position={position} />
      <p className="quiet">
        {canDraw(scenario) && 'Anything between is a draw. '}
        <RuleLink rule="12.2" />
      </p>
    </>
  );
}

/** The score and how it is made up; at the end, the result. */
export function ScoreSheet({ position, onClose }: ScoreProps): ReactElement {
  const { afterwards } = useContext(Furnished);
  const { scenario, state } = position;
  const Reckoning = askAides(position, (aide) => aide.scoring)?.Reckoning ?? Points;
  return (
    <Sheet
      title={state.result ? verdictName(scenario, state.result) : 'The score so far'}
      className={state.result ? 'result' : ''}
      onClose={onClose}
    >
      <Reckoning position={position} />
      {state.result && (
        <div className="buttons">
          <button type="button" data-first onClick={onClose}>
            Look at the map
          </button>
          {Object.entries(afterwards).map(([label, run], index, all) => (
            <button
              key={label}
              type="button"
              className={index === all.length - 1 ? 'primary' : undefined}
              onClick={run}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </Sheet>
  );
}
