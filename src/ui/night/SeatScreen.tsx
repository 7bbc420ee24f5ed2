import type { ReactElement } from 'react';
import type { State } from '../../rules/state.ts';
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

/** One command cannot give up a token, or end the night, for its whole side. */
const FOR_ONE_OF_SEVERAL: Partial<Record<string, string>> = {
  'Skip this token': 'Leave this token to the others',
  'Wait for dawn': 'Ready for dawn',
};

/** What a seat that shares its side should know. */
function comradeNote({ phase, bag, quick }: State): string | null {
  if (quick) return "Your side's orders go to whichever seats give them first.";
  if (bag?.drawn) return bag.acting ? null : 'The first seat of your side to give an order takes this token.';
  return /fire|assault/.test(phase)
    ? 'To attack together with another seat, tell the referee before either of you does.'
    : null;
}

/** One command's screen, on a phone or a tablet. */
export function SeatScreen({ link }: { link: Link }): ReactElement {
  const [session, following] = useChair(link);
  const { bulletin, ask, isOver } = following;
  const { isOpen } = useStore(link);
  const { command } = session;
  const isSplit = bulletin.commands.filter(({ side }) => side === command?.side).length > 1;
  const note = isSplit && ask?.kind === 'orders' && comradeNote(bulletin.state);
  useWakeLock();

  const unready: Command = {
    label: 'Not ready after all',
    run: () => session.answer((token) => ({ type: 'unready', token })),
  };
  const asReady = (it: Command): Command => {
    const label = it.isEnding ? 'Ready' : FOR_ONE_OF_SEVERAL[it.label];
    return isSplit && label ? { ...it, label } : it;
  };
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
    cards: note && <p className="quiet">{note}</p>,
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
