import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { Table } from '../../table/table.ts';
import { useStore } from '../kit/store.ts';
import { announce } from '../kit/Toast.tsx';
import { BookmarkSheet, Hints } from '../learn/lazy.ts';
import { NOTHING_PICKED } from '../orders/draft.ts';
import type { Command } from '../panel/commands.ts';
import { PostCard } from '../panel/PostCard.tsx';
import { useRouter, type Whereabouts } from '../router.ts';
import { viewerAt } from '../session/seating.ts';
import type { Session } from '../session/session.ts';
import { downloadTable } from '../storage/download.ts';
import { prefer, usePreferences } from '../storage/preferences.ts';
import { promptFor } from '../words/prompt.ts';
import { Curtain } from './Curtain.tsx';
import type { Furnishings } from './furnishings.ts';
import { KeepingBanners, useLeaving } from './keeping.tsx';
import { PlayScreen } from './PlayScreen.tsx';
import { PostSheet } from './PostSheet.tsx';

const liveSteps = (): Promise<typeof import('../replay/LiveSteps.tsx')> => import('../replay/LiveSteps.tsx');
const StopCards = lazy(async () => ({ default: (await liveSteps()).StopCards }));
const StepShelf = lazy(async () => ({ default: (await liveSteps()).StepShelf }));

const TAKE_BACKS = {
  on: "Undo now goes back past dice and the computer's orders. The dice to come stay the same.",
  off: "Undo now stops at the last die, and at the computer's last decision.",
};

const WAYS_BACK: Partial<Record<Whereabouts['page'], string>> = {
  design: 'Back to the editor',
  quick: 'Choose another battle',
  campaign: 'Back to the missions',
};

/** A game that this screen holds, with no referee: solo, for two, or by file. */
export function LocalPlay({ session, table }: { session: Session; table: Table }): ReactElement {
  const router = useRouter();
  const { autosave } = session.sitting;
  const snapshot = useStore(session);
  const { ask, awaited, confiding, settings, stop } = snapshot;
  const { stepThrough, largeType } = usePreferences();
  const { leave, question } = useLeaving(autosave);
  const [isPosting, setPosting] = useState(false);
  const [isMarking, setMarking] = useState(false);
  if (ask && session.takesTurnsToLook && !confiding) return <Curtain {...{ session, ask }} />;

  const download = (): void => downloadTable(autosave.snapshot().slot.name, table);
  const post: Command = {
    label: 'Download the file',
    shortcut: 'f',
    run() {
      download();
      announce('The file is in your downloads. Now send it to your opponent.');
    },
  };
  const switchTakeBacks = (): void => {
    session.arrange({ takeBacks: !settings.takeBacks });
    announce(TAKE_BACKS[settings.takeBacks ? 'off' : 'on']);
  };
  const switchSteps = (): void => {
    prefer({ stepThrough: !stepThrough });
    if (stepThrough) session.goOn('order');
    else announce('The game now waits at each die and each order of the computer. Right or Page Down goes on.');
  };
  const [replay, report] = [(): void => router.review('replay'), (): void => router.review('report')];
  const wayBack = router.campaign ? 'Back to the campaign' : WAYS_BACK[router.home];
  const furnishings: Furnishings = {
    menu: {
      [`Switch take-backs ${settings.takeBacks ? 'off' : 'on'}`]: session.isSolo && switchTakeBacks,
      [`Switch hints ${settings.hints ? 'off' : 'on'}`]:
        session.isSolo && (() => session.arrange({ hints: !settings.hints })),
      'Bookmark this position': () => setMarking(true),
      [session.isSolo ? 'Replay, or retry a turn' : 'Replay']: replay,
      [stepThrough ? 'Stop stepping through' : 'Step through, die by die']: switchSteps,
      [largeType ? 'Usual type' : 'Large type']: () => prefer({ largeType: !largeType }),
      'After-action report': report,
      'Play on by file': session.isShared && (() => setPosting(true)),
      'Play on at one screen': settings.post !== undefined && (() => setPosting(true)),
      'Download the save': download,
      [wayBack ?? 'Leave for the first screen']: leave,
    },
    afterwards: {
      Replay: replay,
      'After-action report': report,
      [wayBack && router.home !== 'quick' ? wayBack : 'Play another']: leave,
    },
    banners: <KeepingBanners {...{ autosave, table }} />,
    shelf: <Suspense>{stepThrough && <StepShelf onGoOn={(stride) => session.goOn(stride)} />}</Suspense>,
    cards: (
      <Suspense>
        {stop ? <StopCards stop={stop} /> : <PostCard onDownload={download} />}
        {settings.hints && <Hints />}
      </Suspense>
    ),
    prompt: stop && {
      ...promptFor({ ...snapshot, position: stop.roll?.position ?? snapshot.position }, NOTHING_PICKED, [], false),
      hint: 'Right or Page Down goes on. Left looks back.',
    },
    marked: stop?.hex,
    commands: (usual) => (awaited ? [post] : stop ? [] : usual),
  };
  return (
    <PlayScreen {...{ session, furnishings }}>
      {isPosting && <PostSheet onClose={() => setPosting(false)} />}
      <Suspense>
        {isMarking && (
          <BookmarkSheet
            game={table.game}
            viewer={confiding ?? viewerAt(table.settings)}
            onClose={() => setMarking(false)}
          />
        )}
      </Suspense>
      {question}
    </PlayScreen>
  );
}
