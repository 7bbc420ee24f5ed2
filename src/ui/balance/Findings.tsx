import type { ReactElement } from 'react';
import { leaningOf, totalsOf } from '../../match/balance.ts';
import { ENDING_WORDS, ENDINGS, type GameSummary } from '../../match/game-summary.ts';
import { CAUSE_WORDS } from '../../report/words.ts';
import type { Cause } from '../../rules/events.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { capitalised, figure, percent } from '../../words/terms.ts';
import { type Bar, Bars } from './Bars.tsx';
import { ScoreChart } from './ScoreChart.tsx';
import { leaningText } from './words.ts';

const CHIEF_CAUSES = 4;

/** The charts of one game or more, judged by the scenario's present victory levels. */
export function Findings({ scenario, played }: { scenario: Scenario; played: readonly GameSummary[] }): ReactElement {
  const { sides, objectives, thresholds, modules } = scenario;
  const { games, wins, rates, losses, endings, meanTurns, arrivals } = totalsOf(played, thresholds);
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
  const ended = ENDINGS.map((ending): Bar => {
    const share = endings[ending] / games;
    return { label: capitalised(ENDING_WORDS[ending]), share, text: percent(share) };
  });
  const came = Object.entries(arrivals.german).slice(0, CHIEF_CAUSES);
  const met = came.map(
    ([label, count]): Bar => ({ label, share: count / (came[0]?.[1] ?? count), text: (count / games).toFixed(1) }),
  );
  return (
    <>
      <div className="balance-outcome">
        <section>
          <h3 aria-live="polite">{leaningText(scenario, leaningOf(wins))}</h3>
          <Bars caption="Results, with 95% intervals" bars={outcomes} />
        </section>
        {modules.quick ? (
          <Bars caption={`How games ended, after ${figure(meanTurns)} turns on average`} bars={ended} />
        ) : (
          <ScoreChart scenario={scenario} scores={played.map(({ result }) => result.score)} />
        )}
      </div>
      <div className="balance-details">
        {!modules.quick && <Bars caption={`Objectives ending in ${sides.allied} hands`} bars={held} />}
        {SIDES.map((side) => (
          <Bars key={side} caption={`Chief ${sides[side]} losses a game`} bars={causesFor(side)} />
        ))}
        {modules.contacts && <Bars caption={`Chief ${sides.german} arrivals a game`} bars={met} />}
      </div>
    </>
  );
}
