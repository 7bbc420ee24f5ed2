import type { ReactElement } from 'react';
import { quickOf, rulesOf } from '../../../modules/quick/battle.ts';
import { AIMS } from '../../../quick/generate.ts';
import { lossesOf } from '../../../rules/losses.ts';
import type { Position } from '../../../rules/state.ts';
import { SIDES, type Side } from '../../../scenario/vocabulary.ts';
import { GAME_NAMES } from '../../../words/modules/quick.ts';
import { AT_TIME, GAME_RULES, leadText, tallyOf, whyItEnded } from '../../../words/modules/quick-score.ts';
import { LinkField } from '../../quick/LinkField.tsx';
import { recipeOf } from '../../quick/link.ts';
import { RuleLink } from '../../rulebook/RuleLink.tsx';
import './cards.css';

/** 18.5 to 18.9: how the game stands, or why it ended as it did. */
export function Reckoning({ position }: { position: Position }): ReactElement {
  const { scenario, state } = position;
  const [{ game }, recipe] = [rulesOf(position), recipeOf(scenario)];
  const { text, rule } = state.result ? whyItEnded(position) : { text: AIMS[game], rule: GAME_RULES[game] };
  const rows: Record<string, (side: Side) => string | number> = {
    [GAME_NAMES[game]]: (side) => tallyOf(position, side).join(' '),
    'Units lost': (side) => lossesOf(position, side),
    Barrage: (side) => (quickOf(position).hasBarrage[side] ? 'In hand' : 'Fired'),
  };
  return (
    <>
      <p className="quick-verdict">
        {text} <RuleLink rule={rule} />
      </p>
      <table className="figures">
        <thead>
          <tr>
            <th>
              Turn {state.turn} of {scenario.turns}
            </th>
            {SIDES.map((side) => (
              <th key={side}>{scenario.sides[side]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(rows).map(([heading, cellOf]) => (
            <tr key={heading}>
              <th>{heading}</th>
              {SIDES.map((side) => (
                <td key={side}>{cellOf(side)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {!state.result && (
        <p className="quiet">
          Wiping out the enemy wins too. After turn {scenario.turns}, {AT_TIME[game]}. {leadText(position)}{' '}
          <RuleLink rule="18.9" />
        </p>
      )}
      {recipe && <LinkField recipe={recipe} />}
    </>
  );
}
