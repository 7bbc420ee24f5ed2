import { type ReactElement, useMemo, useState } from 'react';
import type { Level } from '../../ai/levels.ts';
import type { Mission } from '../../campaign/campaign.ts';
import { scenarioFor } from '../../campaign/muster.ts';
import { type Progress, presentMission } from '../../campaign/progress.ts';
import { canAfford } from '../../campaign/spending.ts';
import { attemptName } from '../../campaign/words.ts';
import { newGame } from '../../game/game.ts';
import { known } from '../../game/knowledge.ts';
import type { Position } from '../../rules/state.ts';
import { capitalised, counted, turnWord } from '../../words/terms.ts';
import { centreOf, HEX_RADIUS } from '../board/geometry.ts';
import { Prose } from '../kit/Prose.tsx';
import { Question } from '../kit/Question.tsx';
import { Segments } from '../kit/Segments.tsx';
import { Thumbnail } from '../library/Thumbnail.tsx';
import type { KeptGame } from '../storage/games.ts';
import { LEVEL_NAMES } from '../words/levels.ts';
import type { Ledger } from './ledger.ts';

function MissionMap({ position }: { position: Position }): ReactElement {
  const { board, objectives } = position.scenario;
  const hasMarkers = Boolean(position.state.contacts?.markers.length);
  return (
    <figure className="campaign-map">
      <Thumbnail position={position} width={520}>
        {objectives.map(({ hex }) => {
          const { x, y } = centreOf(board.hex(hex));
          return <circle key={hex} cx={x} cy={y} r={HEX_RADIUS} />;
        })}
      </Thumbnail>
      <figcaption className="quiet">Rings mark the objectives{hasMarkers && ', and red dots the contacts'}.</figcaption>
    </figure>
  );
}

interface NextMissionProps {
  readonly progress: Progress;
  readonly level: Level;
  /** Of the mission under way. */
  readonly game: KeptGame | undefined;
  readonly ledger: Ledger;
}

export function NextMission({ progress, level, game, ledger }: NextMissionProps): ReactElement {
  const { campaign, mission, attempt, isUnderWay, roster, points } = progress;
  const { date, story, attempts } = presentMission(progress) as Mission;
  const position = useMemo(() => known(newGame(scenarioFor(progress)).position, 'allied'), [progress]);
  const { scenario } = position;
  const [isAsking, setAsking] = useState(false);
  const hasGaps = roster.some((unit) => unit.isLost && canAfford(progress, unit));
  const play = (): void => {
    setAsking(false);
    ledger.play();
  };
  const facts = [
    `Mission ${mission + 1} of ${campaign.missions.length}`,
    date,
    counted(scenario.turns, turnWord(scenario)),
    attempts.length > 1 ? `${capitalised(attemptName(attempt))} of ${attempts.length}` : 'One attempt',
  ];
  return (
    <section className="campaign-leaf campaign-next" aria-label="The next mission">
      <header>
        <p className="label">{facts.filter(Boolean).join(' · ')}</p>
        <h2>{scenario.name}</h2>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard */}
      <section className="campaign-briefing" aria-label="Briefing" tabIndex={0}>
        <MissionMap position={position} />
        {story && attempt === 0 && <p className="campaign-summary">{story}</p>}
        <Prose text={scenario.briefing.allied ?? ''} />
      </section>
      {isUnderWay && (
        <p role="status">
          {game
            ? `Under way: ${game.progress}.`
            : 'Its game is no longer kept, so it begins again with the same force.'}
        </p>
      )}
      <footer>
        {!game && (
          <Segments legend="The computer" value={level} labels={LEVEL_NAMES} onChange={(it) => ledger.setLevel(it)} />
        )}
        <div className="buttons">
          {attempt > 0 && !isUnderWay && (
            <button type="button" onClick={() => ledger.goOn()}>
              {mission + 1 < campaign.missions.length ? 'Give it up and go on' : 'Give it up'}
            </button>
          )}
          <button type="button" className="primary" onClick={hasGaps ? () => setAsking(true) : play}>
            {game ? 'Continue the mission' : attempt > 0 && !isUnderWay ? 'Try again' : 'Begin the mission'}
          </button>
        </div>
      </footer>
      {isAsking && (
        <Question title="Go in short-handed?" yes="Begin anyway" usual="no" onYes={play} onNo={() => setAsking(false)}>
          You have {counted(points, 'point')}, enough to replace a lost unit. Points that you do not spend are kept.
        </Question>
      )}
    </section>
  );
}
