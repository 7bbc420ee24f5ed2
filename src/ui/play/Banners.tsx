import type { ReactElement } from 'react';
import { sideOf } from '../../scenario/vocabulary.ts';
import { useStore } from '../kit/store.ts';
import { NOTHING_PICKED } from '../orders/draft.ts';
import { usePreferences } from '../storage/preferences.ts';
import { usePlay } from './play.ts';

/** What must not be missed: the turn changing hands, secrets on show, or a game that cannot be kept. */
export function Banners(): ReactElement {
  const { session, snapshot, isUntouched, act } = usePlay();
  const { confiding, position, ask } = snapshot;
  const { slot, failure, hasParted } = useStore(session.autosave);
  const trouble =
    snapshot.trouble ??
    (failure && `This browser could not keep the game (${failure}). Download it so as not to lose it.`);
  const { sides } = position.scenario;
  const { state } = position;
  const side = sideOf(state.phase);
  const isAnimated = usePreferences().speed !== 'instant' && !state.result;
  const hide = (): void => {
    if (ask?.kind === 'orders') act({ draft: NOTHING_PICKED });
    session.confide(false);
  };
  return (
    <div className="banners">
      {isAnimated && (
        <p
          key={`${state.turn} ${side}`}
          className={`handover handover-${side}`}
          style={{ scale: isUntouched ? 1 : 0 }}
          aria-hidden="true"
        >
          {sides[side]} {state.turn > 0 ? `turn ${state.turn}` : 'preparations'}
        </p>
      )}
      {confiding && !state.fog && (
        <p className="banner" role="status">
          {sides[confiding]} secrets are on show.
          <button type="button" onClick={hide}>
            Hide them
          </button>
        </p>
      )}
      {hasParted && (
        <p className="banner" role="alert">
          Another tab has played on, so this game is now kept apart, as "{slot.name}".
          <button type="button" onClick={session.autosave.acknowledge}>
            Understood
          </button>
        </p>
      )}
      {trouble && (
        <p className="banner" role="alert">
          {trouble}
          <button type="button" onClick={() => session.download()}>
            Download the save
          </button>
        </p>
      )}
    </div>
  );
}
