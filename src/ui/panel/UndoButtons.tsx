import type { ReactElement } from 'react';
import type { Barrier } from '../../table/undo.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { useKeys } from '../kit/shortcuts.ts';
import { announce } from '../kit/Toast.tsx';
import { usePlay } from '../play/play.ts';

const BARRIERS: Record<Barrier, string> = {
  start: 'There is nothing to undo.',
  die: 'Undo stops at the last die.',
  table: 'Undo stops at the last contact or roll on a table, even with take-backs.',
  enemy: "Undo stops at the enemy's last decision.",
  'held-fire': 'The enemy could have fired at that move and chose not to, so it stands.',
  referee: "Undo stops at the referee's last override.",
  comrade: "Undo stops at another seat's order.",
  revelation: 'Undo stops at the last order that could have shown you something new.',
};

export function UndoButtons(): ReactElement {
  const { session, snapshot } = usePlay();
  const { undoing, awaited } = snapshot;
  const whyBusy = awaited
    ? 'The decision has passed to your opponent.'
    : 'Undo is for your own decisions, once the orders under way are done.';

  const whyBarred = (barrier: Barrier): string =>
    (barrier === 'die' && snapshot.position.state.bag ? 'Undo stops at the last die or draw.' : BARRIERS[barrier]) +
    (session.isSolo && barrier !== 'start' && barrier !== 'table'
      ? ' To go further, switch on take-backs in the menu.'
      : '');
  const report = (deed: string, text?: string | null): unknown => text && announce(`${deed}: ${text}`);
  const undo = async (): Promise<unknown> =>
    undoing && !undoing.barrier
      ? report('Undone', await session.undo?.())
      : announce(undoing?.barrier ? whyBarred(undoing.barrier) : whyBusy);
  const redo = async (): Promise<unknown> =>
    undoing?.canRedo
      ? report('Done again', await session.redo?.())
      : announce(undoing ? 'There is nothing to redo.' : whyBusy);

  useKeys((key, event) => {
    const isRedo = key === 'y' && (event.ctrlKey || event.metaKey);
    if (event.altKey || event.repeat || (key !== 'z' && !isRedo)) return;
    event.preventDefault();
    (isRedo || event.shiftKey ? redo : undo)();
  });

  return (
    <div className="undo-buttons">
      <IconButton icon="undo" label="Undo" shortcut="Z" aria-disabled={undoing?.barrier !== null} onClick={undo} />
      <IconButton icon="redo" label="Redo" shortcut="Shift+Z" aria-disabled={!undoing?.canRedo} onClick={redo} />
    </div>
  );
}
