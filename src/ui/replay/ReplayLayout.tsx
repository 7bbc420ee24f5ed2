import { type ReactElement, type ReactNode, useEffect, useMemo } from 'react';
import { scoreOf } from '../../rules/victory.ts';
import { momentsOf } from '../../words/moments.ts';
import { hexOf } from '../../words/narrate.ts';
import { figure } from '../../words/terms.ts';
import { BoardView } from '../board/BoardView.tsx';
import { TabletopContext, useOnlooker } from '../board/tabletop.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { LargeType } from '../kit/LargeType.tsx';
import { useShortcut } from '../kit/shortcuts.ts';
import { NOTHING_PICKED } from '../orders/draft.ts';
import { Furnished } from '../play/furnishings.ts';
import { PhaseTrack } from '../play/PhaseTrack.tsx';
import { PointerProvider } from '../play/pointer.tsx';
import { useRouter } from '../router.ts';
import { useSound } from '../sound/use-sound.ts';
import { usePreferences } from '../storage/preferences.ts';
import type { Playback } from './playback.ts';
import { ReplayPanel } from './ReplayPanel.tsx';
import { Timeline } from './Timeline.tsx';
import './replay.css';

interface ReplayLayoutProps {
  readonly title: string;
  readonly playback: Playback;
  /** Key moments that are still to come are left out, so as not to spoil them. */
  readonly keepsSuspense?: boolean;
  /** At the end of the top bar. */
  readonly tools?: ReactNode;
  /** What goes at the foot of the panel. */
  readonly children: ReactNode;
  /** By default, to whatever the replay was opened from. */
  onBack?(): void;
}

export function ReplayLayout({ title, playback, ...props }: ReplayLayoutProps): ReactElement {
  const { keepsSuspense, tools, children, onBack } = props;
  const router = useRouter();
  const { replay, index, showing, isPlaying } = playback;
  const { position } = showing;
  const { scenario } = position;
  const tabletop = useOnlooker(showing, !isPlaying);
  const { reveal, act } = tabletop;
  const all = useMemo(() => momentsOf(replay.frames, replay.positionAt(replay.last).scenario), [replay]);
  const moments = keepsSuspense ? all.filter(({ frame }) => frame <= index) : all;
  useSound(showing);
  useShortcut('escape', () => act({ draft: NOTHING_PICKED }));
  const isExplaining = usePreferences().replayPage === 'explanation' && !isPlaying && !playback.supposed;
  const marked = isExplaining ? playback.hex : null;
  const furnishings = useMemo(() => ({ menu: {}, afterwards: {}, marked }), [marked]);
  useEffect(() => {
    // The board follows whatever is acted out by itself.
    const shown = showing.beat.ms === 0 ? playback.events.flatMap((event) => hexOf(event) ?? []) : [];
    if (marked || shown.length > 0) reveal(marked ? [...shown, marked] : shown);
  }, [playback.events, showing, marked, reveal]);

  return (
    <TabletopContext value={tabletop}>
      <div className="play replay">
        <header className="top-bar">
          <IconButton icon="back" label="Back" onClick={onBack ?? (() => router.back())} />
          <h1>Replay: {title}</h1>
          <PhaseTrack position={position} />
          {!position.state.quick && (
            <p className="score">
              {scenario.sides.allied} score <b>{figure(scoreOf(position))}</b>
            </p>
          )}
          <LargeType />
          {tools}
        </header>
        <PointerProvider>
          <main className="play-board">
            <Furnished value={furnishings}>
              <BoardView />
            </Furnished>
            <Timeline {...{ playback, moments }} />
          </main>
          <ReplayPanel {...{ playback, moments }}>{children}</ReplayPanel>
        </PointerProvider>
      </div>
    </TabletopContext>
  );
}
