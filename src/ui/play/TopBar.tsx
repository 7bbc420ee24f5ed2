import { DropdownMenu } from 'radix-ui';
import { type ReactElement, useContext } from 'react';
import type { Position } from '../../rules/state.ts';
import { scoreOf } from '../../rules/victory.ts';
import { type Phase, SETUP_PHASES, SIDES, type Side, sideOf, TURN_PHASES } from '../../scenario/vocabulary.ts';
import { capitalised, figure, stageOf } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { useShortcut } from '../kit/shortcuts.ts';
import { NOTHING_PICKED, openingDraft } from '../orders/draft.ts';
import { isSettingUp } from '../orders/free-setup.ts';
import { OpenRulebook } from '../rulebook/RuleLink.tsx';
import { downloadSave } from '../storage/download.ts';
import { InPrivate } from './Privacy.tsx';
import { usePlay } from './play.ts';
import type { SheetName } from './Sheets.tsx';

/** The phases to show, in runs that each belong to one side. */
function runsOf(position: Position): [Side, Phase[]][] {
  if (isSettingUp(position)) return SETUP_PHASES.map((phase) => [sideOf(phase), [phase]]);
  const { phase: now } = position.state;
  const phases = [...(now === 'german.setup' ? [now] : []), ...TURN_PHASES];
  return SIDES.toReversed().map((side) => [side, phases.filter((phase) => sideOf(phase) === side)]);
}

function PhaseTrack({ position }: { position: Position }): ReactElement {
  const { scenario, state } = position;
  return (
    <nav className="track" aria-label="Sequence of play">
      {runsOf(position).map(([side, phases]) => (
        <ol key={phases[0]} className={`track-${side}`} aria-label={scenario.sides[side]}>
          <li className="track-side">{scenario.sides[side]}</li>
          {phases.map((phase) => (
            <li key={phase} aria-current={phase === state.phase && !state.result ? 'step' : undefined}>
              {capitalised(stageOf(phase))}
            </li>
          ))}
        </ol>
      ))}
    </nav>
  );
}

interface TopBarProps {
  onSheet(sheet: SheetName): void;
  onLeave(): void;
}

function GameMenu({ onSheet, onLeave }: TopBarProps): ReactElement {
  const { session, snapshot } = usePlay();
  const inPrivate = useContext(InPrivate);
  const isAnyoneAsked = !session.isShared || snapshot.ask !== null;
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton icon="menu" label="Menu" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start" sideOffset={6}>
          {isAnyoneAsked && (
            <DropdownMenu.Item onSelect={() => inPrivate(() => onSheet('briefing'))}>Briefing</DropdownMenu.Item>
          )}
          {session.isShared && isAnyoneAsked && (
            <DropdownMenu.Item onSelect={() => inPrivate(() => {})}>Show my plots</DropdownMenu.Item>
          )}
          <DropdownMenu.Item onSelect={() => onSheet('forces')}>Forces and waves</DropdownMenu.Item>
          <DropdownMenu.Item onSelect={() => onSheet('settings')}>Standing orders and settings</DropdownMenu.Item>
          <DropdownMenu.Item onSelect={() => downloadSave(snapshot.position.scenario.name, session.save())}>
            Download the save
          </DropdownMenu.Item>
          <DropdownMenu.Item onSelect={onLeave}>Leave for the first screen</DropdownMenu.Item>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** The turn, the phase track and the score. */
export function TopBar({ onSheet, onLeave }: TopBarProps): ReactElement {
  const { snapshot, draft, act } = usePlay();
  const { position, ask } = snapshot;
  const { scenario, state } = position;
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
      <GameMenu onSheet={onSheet} onLeave={onLeave} />
      <h1>{scenario.name}</h1>
      <p className="turn">{state.turn === 0 ? 'Before H-Hour' : `Turn ${state.turn} of ${scenario.turns}`}</p>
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
      <IconButton icon="help" label="Controls and shortcuts" shortcut="?" onClick={() => onSheet('shortcuts')} />
    </header>
  );
}
