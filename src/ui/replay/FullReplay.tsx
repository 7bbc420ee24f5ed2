import { type ReactElement, useMemo, useState } from 'react';
import type { Game } from '../../game/game.ts';
import type { Viewer } from '../../game/knowledge.ts';
import { type Place, Replay } from '../../game/replay.ts';
import { peopleIn, type Settings } from '../../table/settings.ts';
import { turnWord } from '../../words/terms.ts';
import { Question } from '../kit/Question.tsx';
import { useRouter } from '../router.ts';
import { usePlayback } from './playback.ts';
import { ReplayLayout } from './ReplayLayout.tsx';
import { ReplayTools } from './ReplayTools.tsx';

interface FullReplayProps {
  readonly game: Game;
  readonly settings: Settings;
  readonly title: string;
  /** The knowledge that this screen has a right to. */
  readonly own: Viewer;
  /** It opens here, as a look back from a game being stepped through, to which its end leads. */
  lookBack?(replay: Replay): Place;
}

/** A whole game, from anyone's knowledge, with the chance to play on from any point. */
export function FullReplay({ game, settings, title, own, lookBack }: FullReplayProps): ReactElement {
  const router = useRouter();
  const [viewer, setViewer] = useState(own);
  const [mayPeek, setMayPeek] = useState(own === 'referee');
  const [wanted, setWanted] = useState<Viewer | null>(null);
  const replay = useMemo(() => new Replay(game, viewer), [game, viewer]);
  const playback = usePlayback(replay, lookBack?.(replay) ?? 1, false, lookBack && (() => router.back()));
  const { sides } = game.position.scenario;
  const viewers = { ...(own === 'audience' && { audience: 'Both' }), ...sides, referee: 'All revealed' };
  const { result, turn } = playback.showing.position.state;
  const peek = (at: Viewer): void => {
    setMayPeek(true);
    setViewer(at);
    setWanted(null);
  };
  return (
    <ReplayLayout {...{ title, playback }} tools={<ReplayTools {...{ viewer, playback }} />}>
      <fieldset className="toggles">
        <legend>As known to</legend>
        {(Object.entries(viewers) as [Viewer, string][]).map(([it, name]) => (
          <button
            key={it}
            type="button"
            aria-pressed={it === viewer}
            onClick={() => (mayPeek || it === own ? setViewer(it) : setWanted(it))}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <div className="buttons">
        <button type="button" onClick={() => router.review('report')}>
          After-action report
        </button>
        {peopleIn(settings).length === 1 && !settings.night && (
          <button
            type="button"
            title={`Play on from this point of ${turnWord(game.position.scenario)} ${turn} as a new game, with new dice`}
            disabled={result !== null}
            onClick={() => router.retry(replay.frame(playback.index).history)}
          >
            Retry from here
          </button>
        )}
      </div>
      {wanted && (
        <Question
          title="Show secrets?"
          yes="Show them"
          usual="no"
          onYes={() => peek(wanted)}
          onNo={() => setWanted(null)}
        >
          This game is still being played. That view shows plans which the other side is not meant to know.
        </Question>
      )}
    </ReplayLayout>
  );
}
