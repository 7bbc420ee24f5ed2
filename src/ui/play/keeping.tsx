import { type ReactElement, type ReactNode, useState } from 'react';
import type { Table } from '../../table/table.ts';
import { Question } from '../kit/Question.tsx';
import { useStore } from '../kit/store.ts';
import { useRouter } from '../router.ts';
import type { Autosave } from '../session/autosave.ts';
import { downloadTable } from '../storage/download.ts';

interface KeepingProps {
  readonly autosave: Autosave;
  readonly table: Table;
}

/** Says when this browser is not keeping the game as it should. */
export function KeepingBanners({ autosave, table }: KeepingProps): ReactElement {
  const { slot, failure, hasParted } = useStore(autosave);
  return (
    <>
      {hasParted && (
        <p className="banner" role="alert">
          Another tab has played on, so this game is now kept apart, as "{slot.name}".
          <button type="button" onClick={autosave.acknowledge}>
            Understood
          </button>
        </p>
      )}
      {failure && (
        <p className="banner" role="alert">
          This browser could not keep the game ({failure}). Download it so as not to lose it.
          <button type="button" onClick={() => downloadTable(slot.name, table)}>
            Download the save
          </button>
        </p>
      )}
    </>
  );
}

/** Leaves for the first screen, asking first if the game has not been kept. */
export function useLeaving(autosave: Autosave): { leave(): void; question: ReactNode } {
  const router = useRouter();
  const [isAsking, setAsking] = useState(false);
  const go = (): void => void router.go(router.home);
  return {
    leave: () => (autosave.snapshot().failure ? setAsking(true) : go()),
    question: isAsking && (
      <Question title="Leave this game?" yes="Leave" usual="no" onYes={go} onNo={() => setAsking(false)}>
        This browser could not keep it. Unless you have downloaded its save, the latest play will be lost.
      </Question>
    ),
  };
}
