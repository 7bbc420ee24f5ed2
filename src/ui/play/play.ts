import { createContext, useCallback, useContext, useMemo, useState } from 'react';
import { canAct } from '../../game/choices.ts';
import { whyNot } from '../../game/legality.ts';
import type { HexId } from '../../hex/id.ts';
import { idsOf } from '../../rules/lookup.ts';
import type { PhaseRecord } from '../../rules/state-parts.ts';
import { NONE, type Notice, type Tabletop } from '../board/tabletop.ts';
import { useStore } from '../kit/store.ts';
import { hush } from '../kit/Toast.tsx';
import { type Action, NOTHING_PICKED, openingDraft, stillFits } from '../orders/draft.ts';
import { asPlanned, isPlanning, waveInView } from '../orders/free-setup.ts';
import { offersFor } from '../orders/offers.ts';
import type { PlaySession } from '../session/play-session.ts';
import type { Snapshot } from '../session/snapshot.ts';

/** The game as the play screen sees it, and what the player is in the middle of. */
export interface Play extends Tabletop {
  readonly session: PlaySession;
  readonly snapshot: Snapshot;
  /** The draft is still as this decision opened it. */
  readonly isUntouched: boolean;
  /** At a shared screen, the wave table is wanted but the other player has not been asked to look away. */
  readonly isCurtained: boolean;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error('usePlay needs a play screen round it');
  return play;
}

/** Has no attack been made between two records of a phase? A comrade's can spoil one that is being aimed. */
const isSame = (a: PhaseRecord, b: PhaseRecord): boolean =>
  a.firedAt.length === b.firedAt.length && a.stormed.length === b.stormed.length && a.naval.length === b.naval.length;

export function usePlayOf(session: PlaySession): Play {
  const published = useStore(session);
  const { ask, beat, position, confiding } = published;
  const isCurtained = isPlanning(position) && session.isShared && !confiding;
  // A draft or a notice belongs to one decision, and the next starts afresh.
  const decision = ask ? `${ask.side} ${ask.token}` : 'none';
  const [drafted, setDrafted] = useState({ decision: '', draft: NOTHING_PICKED, on: position.state.thisPhase });
  const [told, setTold] = useState<{ decision: string; notice: Notice | null }>({ decision, notice: null });
  const [wanted, reveal] = useState<readonly HexId[]>(NONE);

  const draft = useMemo(() => {
    const isSound = stillFits(drafted.draft, position);
    const { attack } = drafted.draft;
    const isOvertaken = (): unknown =>
      ask && attack && !isSame(drafted.on, position.state.thisPhase) && whyNot(ask.position, attack);
    if (drafted.decision === decision && isSound && !isOvertaken()) return drafted.draft;
    return ask && !isCurtained ? openingDraft(ask, isSound ? drafted.draft.units : [], beat) : NOTHING_PICKED;
  }, [ask, beat, decision, drafted, isCurtained, position]);
  const wave = isPlanning(position) ? waveInView(position, draft) : null;
  const snapshot = useMemo(
    () => (wave === null ? published : { ...published, position: asPlanned(published.position, wave) }),
    [published, wave],
  );
  const offers = useMemo(() => (ask ? offersFor(ask.position, draft) : NONE), [ask, draft]);
  const ready = useMemo(
    () => (ask && !isCurtained ? idsOf(ask.position.state.units.filter((unit) => canAct(ask.position, unit))) : NONE),
    [ask, isCurtained],
  );

  const tell = useCallback((notice: Notice | null): void => setTold({ decision, notice }), [decision]);
  const act = useCallback(
    (action: Action, at?: HexId): void => {
      tell(null);
      if (!('draft' in action)) hush();
      if ('draft' in action)
        setDrafted({ decision, draft: action.draft, on: session.snapshot().position.state.thisPhase });
      else if (ask && 'errands' in action) session.doChore(ask, action.errands);
      else if (ask && 'order' in action) {
        const refusal = session.give(ask, action.order);
        if (refusal) tell({ refusal, hex: at ?? null, order: action.order });
      }
    },
    [session, ask, decision, tell],
  );

  const isUntouched = drafted.decision !== decision;
  const isStill = ask !== null || published.isOver || published.awaited !== null;
  const notice = told.decision === decision ? told.notice : null;
  return useMemo(
    () => ({
      session,
      snapshot,
      draft,
      isUntouched,
      isCurtained,
      isStill,
      offers,
      ready,
      notice,
      wanted,
      act,
      tell,
      reveal,
    }),
    [session, snapshot, draft, isUntouched, isCurtained, isStill, offers, ready, notice, wanted, act, tell],
  );
}
