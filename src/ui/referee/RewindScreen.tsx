import { type ReactElement, useMemo, useState } from 'react';
import type { Game } from '../../game/game.ts';
import { Replay } from '../../game/replay.ts';
import { Question } from '../kit/Question.tsx';
import { usePlayback } from '../replay/playback.ts';
import { ReplayLayout } from '../replay/ReplayLayout.tsx';
import { ReasonField } from './cards.tsx';
import { useDesk } from './desk.ts';

/** The game so far with all revealed, from which the referee picks a step to go back to. The room sees none of it. */
export function RewindScreen({ game, onBack }: { game: Game; onBack(): void }): ReactElement {
  const { override } = useDesk();
  const replay = useMemo(() => new Replay(game, 'referee', true), [game]);
  const playback = usePlayback(replay, game.history.length, false);
  const [isAsking, setAsking] = useState(false);
  const { length } = replay.frame(playback.index).history;
  const rewind = async (): Promise<void> => {
    setAsking(false);
    if (await override({ type: 'rewind', length })) onBack();
  };
  return (
    <ReplayLayout title={game.position.scenario.name} {...{ playback, onBack }}>
      <ReasonField />
      <button
        type="button"
        className="primary"
        disabled={playback.index === replay.last}
        onClick={() => setAsking(true)}
      >
        {playback.index === replay.last ? 'Step back to rewind' : 'Rewind to here'}
      </button>
      {isAsking && (
        <Question title="Rewind the game?" yes="Rewind" usual="yes" onYes={rewind} onNo={() => setAsking(false)}>
          Everything after this step is taken back for good, on every screen. The app's dice from here on will be new.
        </Question>
      )}
    </ReplayLayout>
  );
}
