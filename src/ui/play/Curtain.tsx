import type { ReactElement } from 'react';
import { enemyOf } from '../../scenario/vocabulary.ts';
import type { Session } from '../session/session.ts';
import type { Ask } from '../session/snapshot.ts';
import '../recovery/recovery.css';

/** Under fog of war, two people at one screen see nothing of the game until the right one says that they are there. */
export function Curtain({ session, ask }: { session: Session; ask: Ask }): ReactElement {
  const { sides } = ask.position.scenario;
  return (
    <main className="recovery" data-asking={`curtain ${ask.side}`}>
      <h1>Hand over to the {sides[ask.side]} player</h1>
      <p>
        {sides[enemyOf(ask.side)]} player, look away. The screen will show what the {sides[ask.side]} side knows, until
        the decision passes back.
      </p>
      <div className="buttons">
        <button type="button" className="primary" ref={(it) => it?.focus()} onClick={() => session.confide(true)}>
          I am the {sides[ask.side]} player
        </button>
      </div>
    </main>
  );
}
