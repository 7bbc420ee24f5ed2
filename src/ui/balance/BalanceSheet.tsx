import { type ReactElement, useEffect, useState } from 'react';
import type { Level } from '../../ai/levels.ts';
import { type Progress, Series } from '../../match/series.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Thresholds } from '../../scenario/schema.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { Segments } from '../kit/Segments.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { LEVEL_NAMES } from '../words/levels.ts';
import { benchesFor } from './benches.ts';
import { Findings } from './Findings.tsx';
import { Fit } from './Fit.tsx';
import { progressText } from './words.ts';
import './balance.css';

const LENGTHS = { '20': '20', '100': '100', '400': '400' };
/** As in `h-hour simulate`, which therefore plays the same games. */
const SEED = 1;

interface BalanceSheetProps {
  readonly scenario: Scenario;
  onFit(thresholds: Thresholds): void;
  onClose(): void;
}

/** Plays the computer against itself. If `scenario` comes back with other victory levels, the charts follow them. */
export function BalanceSheet({ scenario, onFit, onClose }: BalanceSheetProps): ReactElement {
  const [levels, setLevels] = useState<Record<Side, Level>>({ allied: 'regular', german: 'regular' });
  const [length, setLength] = useState<keyof typeof LENGTHS>('100');
  const [series, setSeries] = useState<Series | null>(null);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [players, setPlayers] = useState('');
  useEffect(() => () => series?.cancel(), [series]);
  const { played = [], isRunning = false, failure = null } = progress ?? {};
  const begin = (): void => {
    const match = { ...levels, games: Number(length), seed: SEED };
    setPlayers(SIDES.map((side) => `${scenario.sides[side]} ${levels[side]}`).join(' against '));
    setSeries(new Series(match.games, benchesFor(scenario, match), setProgress));
  };
  return (
    <Sheet title="Check balance" className="balance-sheet" onClose={onClose}>
      <div className="balance-controls">
        <fieldset disabled={isRunning}>
          {SIDES.map((side) => (
            <Segments
              key={side}
              legend={scenario.sides[side]}
              value={levels[side]}
              labels={LEVEL_NAMES}
              onChange={(level) => setLevels({ ...levels, [side]: level })}
            />
          ))}
          <Segments legend="Games" value={length} labels={LENGTHS} onChange={setLength} />
        </fieldset>
        <button type="button" className="primary" data-first onClick={isRunning ? () => series?.cancel() : begin}>
          {isRunning ? 'Cancel' : 'Play the games'}
        </button>
      </div>
      {progress ? (
        <div className="balance-progress">
          <progress aria-label="Games played" value={played.length} max={progress.games} />
          <p>
            {players}: {progressText(progress)}
          </p>
        </div>
      ) : (
        <p>The computer plays both sides, and the results are charted as they come. People may fare differently.</p>
      )}
      {failure !== null && (
        <p className="warning" role="alert">
          The games could not go on. {failure}
        </p>
      )}
      {played.length > 0 && <Findings {...{ scenario, played }} />}
      {played.length > 0 && !isRunning && !scenario.modules.quick && <Fit {...{ scenario, played, onFit }} />}
    </Sheet>
  );
}
