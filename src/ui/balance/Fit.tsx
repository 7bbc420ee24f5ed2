import type { ReactElement } from 'react';
import { totalsOf } from '../../match/balance.ts';
import { fittedThresholds } from '../../match/fit.ts';
import type { GameSummary } from '../../match/game-summary.ts';
import { thresholdsText } from '../../report/words.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Thresholds } from '../../scenario/schema.ts';
import { SIDES, VICTORY_LEVELS } from '../../scenario/vocabulary.ts';
import { counted } from '../../words/terms.ts';

interface FitProps {
  readonly scenario: Scenario;
  readonly played: readonly GameSummary[];
  onFit(thresholds: Thresholds): void;
}

/** Offers the victory levels that would make the games even, and says what they would have given. */
export function Fit({ scenario: { sides, thresholds: present }, played, onFit }: FitProps): ReactElement {
  const thresholds = fittedThresholds(played);
  const { wins } = totalsOf(played, thresholds);
  const isFitted = SIDES.every((side) => VICTORY_LEVELS.every((it) => thresholds[side][it] === present[side][it]));
  const [allied, german] = SIDES.map((side) => counted(wins[side], `${sides[side]} win`));
  return (
    <div className="balance-fit">
      <button type="button" disabled={isFitted} onClick={() => onFit(thresholds)}>
        Fit the victory levels to these scores
      </button>
      <p className="quiet" role="status">
        {isFitted ? 'The levels are fitted.' : 'Once fitted:'} {thresholdsText({ sides, thresholds })} That gives{' '}
        {allied}, {german} and {counted(wins.draw, 'draw')}.
      </p>
    </div>
  );
}
