import { type ReactElement, useContext } from 'react';
import { scoreOf } from '../../rules/victory.ts';
import { hasWave } from '../../teaching/wave.ts';
import { figure } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Menu } from '../kit/Menu.tsx';
import { useShortcut } from '../kit/shortcuts.ts';
import { NOTHING_PICKED, openingDraft } from '../orders/draft.ts';
import { OpenRulebook } from '../rulebook/RuleLink.tsx';
import { Furnished } from './furnishings.ts';
import { PhaseTrack } from './PhaseTrack.tsx';
import { InPrivate } from './Privacy.tsx';
import { usePlay } from './play.ts';
import type { SheetName } from './Sheets.tsx';

interface TopBarProps {
  onSheet(sheet: SheetName): void;
}

function GameMenu({ onSheet }: TopBarProps): ReactElement {
  const { session, snapshot } = usePlay();
  const [{ menu }, inPrivate] = [useContext(Furnished), useContext(InPrivate)];
  const { ask } = snapshot;
  const isAnyoneAsked = !session.isShared || ask !== null;
  const items = {
    Briefing: isAnyoneAsked && (() => inPrivate(() => onSheet('briefing'))),
    'Show my plots': session.isShared && !session.takesTurnsToLook && isAnyoneAsked && (() => inPrivate(() => {})),
    'Forces and waves': () => onSheet('forces'),
    'Land this wave 1,000 times': hasWave(snapshot.position) && (() => onSheet('trials')),
    'Odds explorer': () => onSheet('odds'),
    'Standing orders and settings': () => onSheet('settings'),
    ...menu,
  };
  return <Menu icon="menu" label="Menu" items={items} />;
}

/** The turn, the phase track and the score. */
export function TopBar({ onSheet }: TopBarProps): ReactElement {
  const { snapshot, draft, act } = usePlay();
  const { position, ask } = snapshot;
  const { scenario } = position;
  const openRulebook = useContext(OpenRulebook);
  const score = scoreOf(position);

  const toggleSight = (): void => {
    const usual = ask ? openingDraft(ask, []) : NOTHING_PICKED;
    act({ draft: draft.tool === 'sight' ? usual : { ...NOTHING_PICKED, tool: 'sight', hex: draft.hex } });
  };
  useShortcut('s', toggleSight);
  useShortcut('r', () => openRulebook(''));
  useShortcut('?', () => onSheet('shortcuts'));

  return (
    <header className="top-bar">
      <GameMenu onSheet={onSheet} />
      <h1>{scenario.name}</h1>
      <PhaseTrack position={position} />
      <button type="button" className="score" title="How the score is made up" onClick={() => onSheet('score')}>
        {scenario.sides.allied} score <b>{figure(score)}</b>{' '}
        <span>({figure(scenario.thresholds.allied.marginal)} to win)</span>
      </button>
      <IconButton
        icon="eye"
        label="Sight tool"
        shortcut="S"
        aria-pressed={draft.tool === 'sight'}
        onClick={toggleSight}
      />
      <IconButton icon="book" label="Rulebook and charts" shortcut="R" onClick={() => openRulebook('')} />
      <IconButton
        data-for-keys
        icon="help"
        label="Controls and shortcuts"
        shortcut="?"
        onClick={() => onSheet('shortcuts')}
      />
    </header>
  );
}
