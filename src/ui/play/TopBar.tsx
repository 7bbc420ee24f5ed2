import { type ReactElement, useContext } from 'react';
import { scoreOf } from '../../rules/victory.ts';
import { hasWave } from '../../what-if/wave.ts';
import { figure } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Menu } from '../kit/Menu.tsx';
import { useShortcut } from '../kit/shortcuts.ts';
import { askAides } from '../modules/aides.ts';
import { forcesTitle } from './ForcesSheet.tsx';
import { Furnished } from './furnishings.ts';
import { PhaseTrack } from './PhaseTrack.tsx';
import { InPrivate } from './Privacy.tsx';
import { usePlay } from './play.ts';
import { type SheetName, settingsTitle } from './sheet-names.ts';
import { Tools } from './Tools.tsx';

interface TopBarProps {
  onSheet(sheet: SheetName): void;
}

function GameMenu({ onSheet }: TopBarProps): ReactElement {
  const { session, snapshot } = usePlay();
  const [{ menu }, inPrivate] = [useContext(Furnished), useContext(InPrivate)];
  const { ask, position } = snapshot;
  const hasPlots = session.isShared && !session.takesTurnsToLook && !position.state.quick;
  const isAnyoneAsked = !session.isShared || ask !== null;
  const items = {
    Briefing: isAnyoneAsked && (() => inPrivate(() => onSheet('briefing'))),
    'Show my plots': hasPlots && isAnyoneAsked && (() => inPrivate(() => {})),
    [forcesTitle(position)]: () => onSheet('forces'),
    'Land this wave 1,000 times': hasWave(position) && (() => onSheet('trials')),
    'Odds explorer': () => onSheet('odds'),
    [settingsTitle(position)]: () => onSheet('settings'),
    ...askAides(position, (aide) => aide.menu?.(position)),
    ...menu,
  };
  return <Menu icon="menu" label="Menu" items={items} />;
}

/** The turn, the phase track and the score. */
export function TopBar({ onSheet }: TopBarProps): ReactElement {
  const { position } = usePlay().snapshot;
  const { scenario } = position;
  const summary = askAides(position, (aide) => aide.scoring?.summary(position));
  useShortcut('?', () => onSheet('shortcuts'));

  return (
    <header className="top-bar">
      <GameMenu onSheet={onSheet} />
      <h1>{scenario.name}</h1>
      <PhaseTrack position={position} />
      <button type="button" className="score" title="How the score is made up" onClick={() => onSheet('score')}>
        {summary ?? (
          <>
            {scenario.sides.allied} score <b>{figure(scoreOf(position))}</b>{' '}
            <span>({figure(scenario.thresholds.allied.marginal)} to win)</span>
          </>
        )}
      </button>
      <Tools />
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
