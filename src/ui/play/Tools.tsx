import { type ReactElement, useContext } from 'react';
import { IconButton } from '../kit/IconButton.tsx';
import { useShortcut } from '../kit/shortcuts.ts';
import { NOTHING_PICKED, openingDraft } from '../orders/draft.ts';
import { OpenRulebook } from '../rulebook/RuleLink.tsx';
import { usePlay } from './play.ts';

/** The sight tool and the rulebook, for a top bar. */
export function Tools(): ReactElement {
  const { snapshot, draft, act } = usePlay();
  const { ask } = snapshot;
  const openRulebook = useContext(OpenRulebook);
  const toggleSight = (): void => {
    const usual = ask ? openingDraft(ask, []) : NOTHING_PICKED;
    act({ draft: draft.tool === 'sight' ? usual : { ...NOTHING_PICKED, tool: 'sight', hex: draft.hex } });
  };
  useShortcut('s', toggleSight);
  useShortcut('r', () => openRulebook(''));
  return (
    <>
      <IconButton
        icon="eye"
        label="Sight tool"
        shortcut="S"
        aria-pressed={draft.tool === 'sight'}
        onClick={toggleSight}
      />
      <IconButton icon="book" label="Rulebook and charts" shortcut="R" onClick={() => openRulebook('')} />
    </>
  );
}
