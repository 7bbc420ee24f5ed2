import { type ReactElement, useEffect, useLayoutEffect, useMemo } from 'react';
import type { Game } from '../../game/game.ts';
import { roomReplayOf } from '../../night/lectern.ts';
import { useStore } from '../kit/store.ts';
import { usePlayback } from '../replay/playback.ts';
import { ReplayLayout } from '../replay/ReplayLayout.tsx';
import { prefer } from '../storage/preferences.ts';
import { useDesk } from './desk.ts';

/** A held key or a dragged slider passes places faster than a host will hear of them. */
const SETTLE_MS = 40;

/** The game so far as the audience knows it. The projector follows each step, for as long as this is open. */
export function PresentScreen({ game, onBack }: { game: Game; onBack(): void }): ReactElement {
  const { link } = useDesk().session;
  const { isOpen } = useStore(link);
  const replay = useMemo(() => roomReplayOf(game), [game]);
  const of = game.history.length;
  const playback = usePlayback(replay, of, false, onBack);
  const { place } = playback;
  useLayoutEffect(() => prefer({ replayPage: 'explanation' }), []);
  useEffect(() => {
    if (!isOpen) return;
    const settling = setTimeout(() => link.send({ type: 'present', of, place }), SETTLE_MS);
    return () => clearTimeout(settling);
  }, [link, isOpen, of, place]);
  useEffect(() => {
    const end = (): void => void link.send({ type: 'stop-presenting' });
    window.addEventListener('pagehide', end);
    return () => {
      window.removeEventListener('pagehide', end);
      end();
    };
  }, [link]);
  return (
    <ReplayLayout title="on the projector" {...{ playback, onBack }}>
      <button type="button" className="primary" onClick={onBack}>
        Back to the live game
      </button>
    </ReplayLayout>
  );
}
