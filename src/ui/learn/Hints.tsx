import { type ReactNode, useContext, useMemo } from 'react';
import { hintsFor } from '../../lesson/coaching.ts';
import { usePlay } from '../play/play.ts';
import { PointContext } from '../play/pointer.tsx';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import './learn.css';

const MOST_HINTS = 2;

/** For a first game: what is worth thinking about now. It makes way for an attack that is being aimed. */
export function Hints(): ReactNode {
  const { snapshot, draft } = usePlay();
  const { ask } = snapshot;
  const point = useContext(PointContext);
  const hints = useMemo(() => (ask ? hintsFor(ask.position).slice(0, MOST_HINTS) : []), [ask]);
  if (hints.length === 0 || (draft.attack && ask?.kind === 'orders')) return null;
  return (
    <ul className="hints" aria-label="Hints">
      {hints.map(({ text, rule, hex }) => (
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
