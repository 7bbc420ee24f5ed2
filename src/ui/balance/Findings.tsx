import type { ReactElement } from 'react';
import { leaningOf, totalsOf } from '../../match/balance.ts';
import type { GameSummary } from '../../match/game-summary.ts';
import { CAUSE_WORDS } from '../../report/words.ts';
import type { Cause } from '../../rules/events.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { percent } from '../../words/terms.ts';
import { type Bar, Bars } from './Bars.tsx';
import { ScoreChart } from './ScoreChart.tsx';
import { leaningText } from './words.ts';

const CHIEF_CAUSES = 4;

/** The charts of one game or more, judged by the scenario's present victory levels. */
export function Findings({ scenario, played }: { scenario: Scenario; played: readonly GameSummary[] }): ReactElement {
  const { sides, objectives, thresholds } = scenario;
  const { games, wins, rates, losses } = totalsOf(played, thresholds);
  const outcomes = (['allied', 'draw', 'german'] as const).map((winner): Bar => {
    const { rate, low, high } = rates[winner];
    return {
      label: winner === 'draw' ? 'Draws' : `${sides[winner]} wins`,
      share: rate,
      interval: { low, high },
      text: `${percent(rate)} (${Math.round(100 * low)}–${percent(high)})`,
    };
  });
  const held = objectives.map(({ hex, name }): Bar => {
    const share = played.filter(({ taken }) => taken.includes(hex)).length / games;
    return { label: name ? `${hex} ${name}` : hex, share, text: percent(share) };
  });
  const worst = Math.max(...SIDES.flatMap((side) => Object.values(losses[side])));
  const causesFor = (side: Side): Bar[] =>
    Object.entries(losses[side])
      .slice(0, CHIEF_CAUSES)
      .map(([cause, count]) => ({
        label: CAUSE_WORDS[cause as Cause],
        share: count / worst,
        text: (count / games).toFixed(1),
      }));
  return (
    <>
      <div className="balance-outcome">
        <section>
          <h3 aria-live="polite">{leaningText(scenario, leaningOf(wins))}</h3>
          <Bars caption="Results, with 95% intervals" bars={outcomes} />
        </section>
        <ScoreChart scenario={scenario} scores={played.map(({ result }) => result.score)} />
      </div>
      <div className="balance-details">
        <Bars caption={`Objectives ending in ${sides.allied} hands`} bars={held} />
        {SIDES.map((side) => (
          <Bars key={side} caption={`Chief ${sides[side]} losses a game`} bars={causesFor(side)} />
        ))}
      </div>
    </>
  );
}
