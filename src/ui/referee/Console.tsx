import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import type { Game } from '../../game/game.ts';
import { openGame } from '../../game/save.ts';
import { findUnit } from '../../rules/lookup.ts';
import type { MenuItems } from '../kit/Menu.tsx';
import { useStore } from '../kit/store.ts';
import { BookmarkSheet } from '../learn/lazy.ts';
import type { Link } from '../night/link.ts';
import { useChair, useWakeLock } from '../night/use-chair.ts';
import { waitingPrompt } from '../night/words.ts';
import type { Furnishings } from '../play/furnishings.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { PrintScreen } from '../print/lazy.ts';
import { downloadSave } from '../storage/download.ts';
import type { Prompt } from '../words/prompt.ts';
import { Clicker } from './Clicker.tsx';
import { Appeals, RollCall } from './cards.tsx';
import { type Desk, DeskContext, useDeskOf } from './desk.ts';
import { OverrideCard } from './OverrideCard.tsx';
import { Pad } from './Pad.tsx';
import { PresentScreen } from './PresentScreen.tsx';
import { RewindScreen } from './RewindScreen.tsx';
import { RoomSheet } from './RoomSheet.tsx';
import { RulingsSheet } from './RulingsSheet.tsx';
import { Shelf } from './Shelf.tsx';
import { useProjector } from './use-projector.ts';
import '../night/night.css';
import './referee.css';

const Handouts = lazy(async () => ({ default: (await import('./Handouts.tsx')).Handouts }));
const ReportScreen = lazy(async () => ({ default: (await import('../report/ReportScreen.tsx')).ReportScreen }));

function toolPrompt({ tool, hex, lifted, following }: Desk): Prompt | null {
  const prompt = (title: string, hint: string): Prompt => ({ side: null, title, hint });
  if (tool === 'ping') return prompt('Ping', 'Click a hex to point it out on every screen.');
  if (tool === 'arrow')
    return prompt('Arrow', hex ? `Click where the arrow from ${hex} points.` : 'Click where the arrow starts.');
  if (tool === 'orders') return null;
  const unit = lifted && findUnit(following.position, lifted);
  return prompt(
    'Override',
    unit
      ? `Click the hex to move ${unit.name} to.`
      : 'Click any hex to change what is in it. Each change is logged. Pause to hold the game still.',
  );
}

type Review = 'rewind' | 'present' | 'report' | 'bookmark';

type Errand = 'rulings' | 'room' | 'handouts' | 'print';

type Aside = { readonly name: Errand } | { readonly name: Review; readonly game: Game };

interface ConsoleProps {
  /** It has had its first bulletin. */
  readonly link: Link;
  /** What the projector's window opens. */
  readonly projection: string;
  /** What depends on where the game is held. */
  readonly banners: ReactNode;
  readonly menu: MenuItems;
  readonly sheets?: Readonly<Record<string, () => void>>;
  readonly children?: ReactNode;
}

/** The referee's screen: it sees everything, acts for any seat, and overrides. */
export function Console({ link, projection, banners, menu, sheets, children }: ConsoleProps): ReactElement {
  const [session, following] = useChair(link);
  const desk = useDeskOf(session, following);
  const projector = useProjector(projection);
  const { isOpen } = useStore(link);
  const [aside, setAside] = useState<Aside | null>(null);
  const { position, ask, isOver } = following;
  const title = position.scenario.name;
  useWakeLock();

  const back = (): void => setAside(null);
  const open = (name: Errand) => (): void => setAside({ name });
  const withSave = (use: (save: string) => void) => async (): Promise<void> => {
    const save = await session.send({ type: 'save' });
    if (save) use(save);
  };
  const review = (name: Review): (() => void) => withSave((save) => setAside({ name, game: openGame(save) }));
  const reviews = { 'Replay, or rewind': review('rewind'), 'After-action report': review('report') };
  const isOrdering = desk.tool === 'orders';
  const furnishings: Furnishings = {
    menu: {
      'Print briefings and charts': open('handouts'),
      'Print and play': open('print'),
      'Step through on the projector': review('present'),
      'Bookmark this position': review('bookmark'),
      ...reviews,
      'Download the save': withSave((save) => downloadSave(title, save)),
      ...menu,
    },
    afterwards: reviews,
    banners: (
      <>
        {banners}
        {following.bulletin.rules.isPaused && (
          <p className="banner" role="status">
            The game is paused. Only you can give orders.
            <button type="button" onClick={() => desk.rule({ isPaused: false })}>
              Resume
            </button>
          </p>
        )}
      </>
    ),
    shelf: <Shelf projector={projector} sheets={{ ...sheets, Room: open('room'), Rulings: open('rulings') }} />,
    cards: (
      <>
        {following.bulletin.rules.isTeaching && <Clicker onBack={review('present')} />}
        <Appeals />
        <Pad />
        {desk.tool === 'override' ? <OverrideCard /> : <RollCall />}
      </>
    ),
    prompt: toolPrompt(desk) ?? waitingPrompt(following, isOpen),
    commands: (usual) =>
      !isOrdering ? [{ label: 'Back to orders', run: () => desk.take('orders') }] : ask || isOver ? usual : [],
    onHex: isOrdering ? undefined : desk.choose,
    marked: desk.hex,
    remedy: { label: 'Allow it anyway', run: (order) => desk.override({ type: 'allow', order }) },
  };

  const screens: Partial<Record<Aside['name'], ReactNode>> = {
    handouts: <Handouts position={position} onBack={back} />,
    print: <PrintScreen scenario={position.scenario} onBack={back} />,
    ...(aside &&
      'game' in aside && {
        rewind: <RewindScreen game={aside.game} onBack={back} />,
        present: <PresentScreen game={aside.game} onBack={back} />,
        report: <ReportScreen game={aside.game} viewer="referee" title={title} onBack={back} />,
      }),
  };
  return (
    <DeskContext value={desk}>
      <Suspense>{(aside && screens[aside.name]) ?? <PlayScreen {...{ session, furnishings }} />}</Suspense>
      <Suspense>
        {aside?.name === 'bookmark' && (
          <BookmarkSheet game={aside.game} viewer="referee" hex={desk.hex} onClose={back} />
        )}
      </Suspense>
      {aside?.name === 'rulings' && <RulingsSheet onRewind={review('rewind')} onClose={back} />}
      {aside?.name === 'room' && <RoomSheet onClose={back} />}
      {children}
    </DeskContext>
  );
}
