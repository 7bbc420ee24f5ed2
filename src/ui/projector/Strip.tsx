import type { ReactElement } from 'react';
import { agenciesIn } from '../../modules/contacts/support.ts';
import type { Position } from '../../rules/state.ts';
import { counted } from '../../words/terms.ts';
import { BagBar } from '../bar/BagBar.tsx';
import { NightClock } from '../bar/NightClock.tsx';
import { QuickTrack } from '../bar/QuickTrack.tsx';
import { skyWords } from '../modules/contacts/words.ts';
import type { Following } from '../night/follower.ts';

/** Section 17: how far one sees, and what is left to find and to call on. */
function MissionStrip({ position }: { position: Position }): ReactElement {
  const markers = position.state.contacts?.markers.length;
  const agencies = agenciesIn(position).filter(({ arm }) => arm !== 'company');
  const missions = agencies.reduce((sum, it) => sum + it.missions, 0);
  return (
    <p className="mission-strip">
      <b>{skyWords(position)}</b>
      {markers ? <span>{counted(markers, 'contact marker')}</span> : null}
      {agencies.length > 0 && <span>{counted(missions, 'fire mission')}</span>}
    </p>
  );
}

function stripFor({ position, events }: Following): ReactElement | null {
  const { phase, bag, quick, contacts, turn, result } = position.state;
  if (quick) return <QuickTrack position={position} />;
  if (result) return null;
  if (contacts) return <MissionStrip position={position} />;
  if (phase === 'allied.patrol') return <NightClock position={position} />;
  return bag && turn > 0 ? <BagBar {...{ position, events }} /> : null;
}

/** Under the map: the night's clock, the bag, a mission's sky, or how a quick battle stands. */
export function Strip({ following }: { following: Following }): ReactElement | null {
  const strip = stripFor(following);
  return strip && <div className="projector-strip">{strip}</div>;
}
