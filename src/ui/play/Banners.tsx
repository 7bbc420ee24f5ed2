import { type ReactElement, useContext } from 'react';
import { sideOf } from '../../scenario/vocabulary.ts';
import { turnName } from '../../words/terms.ts';
import { NOTHING_PICKED } from '../orders/draft.ts';
import { usePreferences } from '../storage/preferences.ts';
import { Furnished } from './furnishings.ts';
import { usePlay } from './play.ts';

/** What must not be missed: the turn changing hands, secrets on show, or trouble. */
export function Banners(): ReactElement {
  const { session, snapshot, isUntouched, act } = usePlay();
  const { confiding, position, ask, trouble } = snapshot;
  const { banners } = useContext(Furnished);
  const { sides } = position.scenario;
  const { state } = position;
  const isRound = state.bag !== undefined && state.turn > 0;
  const side = isRound ? 'neither' : sideOf(state.phase);
  const time = state.phase === 'allied.patrol' ? 'patrols' : state.turn > 0 ? `turn ${state.turn}` : 'preparations';
  const isAnimated = usePreferences().speed !== 'instant' && !state.result && state.phase !== 'quick.initiative';
  const hide = (): void => {
    if (ask?.kind === 'orders') act({ draft: NOTHING_PICKED });
    session.confide?.(false);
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
          {side === 'neither' ? turnName(position.scenario, state.turn) : `${sides[side]} ${time}`}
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
      {trouble && (
        <p className="banner" role="alert">
          {trouble}
        </p>
      )}
      {banners}
    </div>
  );
}
