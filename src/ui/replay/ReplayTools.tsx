import { type ReactElement, Suspense, useState } from 'react';
import type { Viewer } from '../../game/knowledge.ts';
import { hasWave } from '../../what-if/wave.ts';
import { useTabletop } from '../board/tabletop.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Menu } from '../kit/Menu.tsx';
import { BookmarkSheet } from '../learn/lazy.ts';
import { LandingTrials, OddsExplorer } from '../what-if/lazy.ts';
import type { Playback } from './playback.ts';

interface ReplayToolsProps {
  readonly viewer: Viewer;
  readonly playback: Playback;
}

/** What a teacher can do with the position on show. */
export function ReplayTools({ viewer, playback: { replay, index, hex, supposed } }: ReplayToolsProps): ReactElement {
  const { draft, snapshot } = useTabletop();
  const { position } = snapshot;
  const [sheet, setSheet] = useState<'bookmark' | 'trials' | 'odds' | null>(null);
  const onClose = (): void => setSheet(null);
  const items = {
    'Land this wave 1,000 times': hasWave(position) && (() => setSheet('trials')),
    'Odds explorer': () => setSheet('odds'),
  };
  return (
    <>
      <IconButton icon="bookmark" label="Bookmark this position" onClick={() => setSheet('bookmark')} />
      <Menu icon="more" label="What if" items={items} />
      <Suspense>
        {sheet === 'bookmark' && (
          <BookmarkSheet game={replay.gameAt(index, supposed)} hex={draft.hex ?? hex} {...{ viewer, onClose }} />
        )}
        {sheet === 'trials' && <LandingTrials {...{ position, onClose }} />}
        {sheet === 'odds' && <OddsExplorer {...position.scenario} onClose={onClose} />}
      </Suspense>
    </>
  );
}
