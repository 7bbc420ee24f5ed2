import { type ReactNode, useContext, useMemo, useState } from 'react';
import { hintsFor } from '../../lesson/coaching.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Position } from '../../rules/state.ts';
import { usePlay } from '../play/play.ts';
import { PointContext } from '../play/pointer.tsx';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import { Mission } from './Mission.tsx';
import './learn.css';

const MOST_HINTS = 2;

/** Under the bag, a standing order may have answered for the player before their first token. */
function isFirstToken({ state }: Position, events: readonly GameEvent[]): boolean {
  const hasHadOne = events.some((event) => event.type === 'activation-ended' && event.side === 'allied');
  return state.phase === 'allied.activation' && !state.bag?.acting && !hasHadOne;
}

/** For a first game: what is worth thinking about now. It makes way for an attack that is being aimed. */
export function Hints(): ReactNode {
  const { snapshot, draft } = usePlay();
  const { ask } = snapshot;
  const [isBriefed, setBriefed] = useState(snapshot.position.state.quick !== undefined);
  const point = useContext(PointContext);
  const hints = useMemo(() => (ask ? hintsFor(ask.position) : []), [ask]);
  if (!isBriefed && ask?.side === 'allied' && (ask.answered === 0 || isFirstToken(ask.position, snapshot.events)))
    return <Mission scenario={ask.position.scenario} onClose={() => setBriefed(true)} />;
  if (hints.length === 0 || (draft.attack && ask?.kind === 'orders')) return null;
  return (
    <ul className="hints" aria-label="Hints">
      {hints.slice(0, draft.units.length > 0 ? 1 : MOST_HINTS).map(({ text, rule, hex }) => (
        <li
          key={text}
          className="lectern-hint"
          onPointerEnter={() => hex && point({ hex, by: 'list' })}
          onPointerLeave={() => point(null)}
        >
          {text} <RuleLink rule={rule} />
        </li>
      ))}
    </ul>
  );
}
