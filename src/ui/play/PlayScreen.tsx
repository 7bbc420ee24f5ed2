import { type ReactElement, type ReactNode, Suspense, useEffect, useState } from 'react';
import { hasWave } from '../../what-if/wave.ts';
import { BoardView } from '../board/BoardView.tsx';
import { TabletopContext } from '../board/tabletop.ts';
import { useShortcut } from '../kit/shortcuts.ts';
import { fetchDialogsOnInput, veiled } from '../kit/veiled.tsx';
import { useAides } from '../modules/use-aides.ts';
import { NOTHING_PICKED, openingDraft } from '../orders/draft.ts';
import { isPlanning } from '../orders/free-setup.ts';
import { focusChoices } from '../panel/focus.ts';
import { Panel } from '../panel/Panel.tsx';
import type { PlaySession } from '../session/play-session.ts';
import { WaveTable } from '../setup/lazy.ts';
import { useSound } from '../sound/use-sound.ts';
import { Banners } from './Banners.tsx';
import { Furnished, type Furnishings } from './furnishings.ts';
import { PrivacyProvider } from './Privacy.tsx';
import { type Play, PlayContext, usePlayOf } from './play.ts';
import { PointerProvider } from './pointer.tsx';
import type { SheetName } from './sheet-names.ts';
import { TopBar } from './TopBar.tsx';
import './play.css';

const OpenSheet = veiled(async () => (await import('./Sheets.tsx')).OpenSheet);

function usePanelKeys(play: Play): void {
  const { session, snapshot, act } = play;
  const { ask } = snapshot;
  useShortcut('escape', () => {
    session.skip?.();
    act({ draft: ask?.kind === 'opportunity-fire' ? openingDraft(ask, []) : NOTHING_PICKED });
  });
  useShortcut('l', focusChoices);
}

interface PlayScreenProps {
  readonly session: PlaySession;
  readonly furnishings: Furnishings;
  /** Sheets that need the game. */
  readonly children?: ReactNode;
}

function Playing({ session, furnishings, children }: PlayScreenProps): ReactElement {
  useAides(session.snapshot().position.scenario);
  const play = usePlayOf(session);
  const { isOver, position } = play.snapshot;
  const hasWaveTable = isPlanning(position) && session.people.includes('allied') && !play.isCurtained;
  const isLanding = ['allied.staging', 'allied.landing'].includes(position.state.phase) && hasWave(position);
  const [sheet, setSheet] = useState<SheetName | null>(null);
  usePanelKeys(play);
  useEffect(fetchDialogsOnInput, []);
  useSound(play.snapshot);
  useEffect(() => {
    if (isOver && !session.isResultSeen) setSheet('score');
    // A rewind can take the result back.
    if (!isOver && session.isResultSeen) setSheet(null);
    session.isResultSeen = isOver;
  }, [session, isOver]);

  return (
    <PlayContext value={play}>
      <TabletopContext value={play}>
        <Furnished value={furnishings}>
          <PrivacyProvider>
            <div className="play">
              {furnishings.bar ?? <TopBar onSheet={setSheet} />}
              <PointerProvider>
                <main className="play-board">
                  <BoardView />
                  {hasWaveTable && (
                    <Suspense>
                      <WaveTable />
                    </Suspense>
                  )}
                  {isLanding && !furnishings.bar && (
                    <button type="button" className="to-trials" onClick={() => setSheet('trials')}>
                      Land this wave 1,000 times
                    </button>
                  )}
                  {furnishings.shelf}
                  <Banners />
                </main>
                <Panel onResult={() => setSheet('score')} />
              </PointerProvider>
            </div>
            {sheet && <OpenSheet name={sheet} onClose={() => setSheet(null)} />}
            {children}
          </PrivacyProvider>
        </Furnished>
      </TabletopContext>
    </PlayContext>
  );
}

export function PlayScreen(props: PlayScreenProps): ReactElement {
  return (
    <Suspense>
      <Playing {...props} />
    </Suspense>
  );
}
