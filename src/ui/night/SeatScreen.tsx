import type { ReactElement } from 'react';
import { useStore } from '../kit/store.ts';
import { announce } from '../kit/Toast.tsx';
import type { Command } from '../panel/commands.ts';
import type { Furnishings } from '../play/furnishings.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { ClockFace } from './ClockFace.tsx';
import { LineBanner } from './LineBanner.tsx';
import type { Link } from './link.ts';
import { useChair, useWakeLock } from './use-chair.ts';
import { waitingPrompt } from './words.ts';
import './night.css';

/** One command's screen, on a phone or a tablet. */
export function SeatScreen({ link }: { link: Link }): ReactElement {
  const [session, following] = useChair(link);
  const { bulletin, ask, isOver } = following;
  const { isOpen } = useStore(link);
  const { command } = session;
  const isSplit = bulletin.commands.filter(({ side }) => side === command?.side).length > 1;
  useWakeLock();

  const unready: Command = {
    label: 'Not ready after all',
    run: () => session.answer((token) => ({ type: 'unready', token })),
  };
  const asReady = (it: Command): Command => (it.shortcut === 'e' && isSplit ? { ...it, label: 'Ready' } : it);
  const furnishings: Furnishings = {
    menu: {},
    afterwards: {},
    banners: <LineBanner link={link} />,
    shelf: (
      <div className="shelf seat-shelf">
        <p className={`seat-name seat-${command?.side}`}>{command?.name}</p>
        {bulletin.appeals.length > 0 && <p role="status">The referee has your appeal.</p>}
        <ClockFace {...{ link, bulletin }} />
      </div>
    ),
    cards: isSplit && ask?.kind === 'orders' && /fire|assault/.test(bulletin.state.phase) && (
      <p className="quiet">To attack together with another seat, tell the referee before either of you does.</p>
    ),
    prompt: waitingPrompt(following, isOpen),
    commands(usual) {
      if (ask) return usual.filter(({ label }) => !(isSplit && label.startsWith('Hold for'))).map(asReady);
      return isOver ? usual : bulletin.hasSaidReady && isOpen ? [unready] : [];
    },
    remedy: {
      label: 'Ask the referee',
      run: async (order) =>
        (await session.send({ type: 'appeal', order })) !== null && announce('The referee has been asked.'),
    },
  };
  return <PlayScreen {...{ session, furnishings }} />;
}
