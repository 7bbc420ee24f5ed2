import { type ReactElement, useState } from 'react';
import type { Table } from '../../table/table.ts';
import { useStore } from '../kit/store.ts';
import { announce } from '../kit/Toast.tsx';
import type { Command } from '../panel/commands.ts';
import { PostCard } from '../panel/PostCard.tsx';
import { useRouter } from '../router.ts';
import type { Session } from '../session/session.ts';
import { downloadTable } from '../storage/download.ts';
import { Curtain } from './Curtain.tsx';
import type { Furnishings } from './furnishings.ts';
import { KeepingBanners, useLeaving } from './keeping.tsx';
import { PlayScreen } from './PlayScreen.tsx';
import { PostSheet } from './PostSheet.tsx';

const TAKE_BACKS = {
  on: "Undo now goes back past dice and the computer's orders. The dice to come stay the same.",
  off: "Undo now stops at the last die, and at the computer's last decision.",
};

/** A game that this screen holds, with no referee: solo, for two, or by file. */
export function LocalPlay({ session, table }: { session: Session; table: Table }): ReactElement {
  const router = useRouter();
  const { autosave } = session.sitting;
  const { ask, awaited, confiding, settings } = useStore(session);
  const { leave, question } = useLeaving(autosave);
  const [isPosting, setPosting] = useState(false);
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
    session.allowTakeBacks(!settings.takeBacks);
    announce(TAKE_BACKS[settings.takeBacks ? 'off' : 'on']);
  };
  const [replay, report] = [(): void => router.review('replay'), (): void => router.review('report')];
  const furnishings: Furnishings = {
    menu: {
      [`Switch take-backs ${settings.takeBacks ? 'off' : 'on'}`]: session.isSolo && switchTakeBacks,
      [session.isSolo ? 'Replay, or retry a turn' : 'Replay']: replay,
      'After-action report': report,
      'Play on by file': session.isShared && (() => setPosting(true)),
      'Play on at one screen': settings.post !== undefined && (() => setPosting(true)),
      'Download the save': download,
      'Leave for the first screen': leave,
    },
    afterwards: { Replay: replay, 'After-action report': report, 'Play another': leave },
    banners: <KeepingBanners {...{ autosave, table }} />,
    cards: <PostCard onDownload={download} />,
    commands: (usual) => (awaited ? [post] : usual),
  };
  return (
    <PlayScreen {...{ session, furnishings }}>
      {isPosting && <PostSheet onClose={() => setPosting(false)} />}
      {question}
    </PlayScreen>
  );
}
