import { createContext, type ReactElement, type ReactNode, useState } from 'react';
import { enemyOf } from '../../scenario/vocabulary.ts';
import { Sheet } from '../kit/Sheet.tsx';
import { isPlanning } from '../orders/free-setup.ts';
import { usePlay } from './play.ts';

/** Does something secret: at once, or at a shared screen once the other player has been asked to look away. */
export const InPrivate = createContext<(then: () => void) => void>((then) => then());

export function PrivacyProvider({ children }: { children: ReactNode }): ReactElement {
  const { session, snapshot } = usePlay();
  const { ask, confiding, position } = snapshot;
  const [waiting, setWaiting] = useState<{ run(): void } | null>(null);
  const inPrivate = (run: () => void): void => (session.isShared && !confiding ? setWaiting({ run }) : run());
  const goOn = (): void => {
    session.confide?.(true);
    waiting?.run();
    setWaiting(null);
  };
  const { sides } = position.scenario;
  return (
    <InPrivate value={inPrivate}>
      {children}
      {waiting && ask && (
        <Sheet title={`${sides[enemyOf(ask.side)]} player, look away`} onClose={() => setWaiting(null)}>
          <p>
            The screen will show the {sides[ask.side]} {isPlanning(position) ? 'wave table' : 'plots'} and briefing
            until they are hidden again, or the decision passes on.
            {!isPlanning(position) && ' While they are hidden, a unit that has plotted looks like any other.'}
          </p>
          <button type="button" className="primary" data-first onClick={goOn}>
            Show my secrets
          </button>
        </Sheet>
      )}
    </InPrivate>
  );
}
