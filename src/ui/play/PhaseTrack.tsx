import type { ReactElement } from 'react';
import type { Position } from '../../rules/state.ts';
import { type Phase, SETUP_PHASES, SIDES, type Side, sideOf, TURN_PHASES } from '../../scenario/vocabulary.ts';
import { capitalised, stageOf } from '../../words/terms.ts';
import { isSettingUp } from '../orders/free-setup.ts';

/** The phases to show, in runs that each belong to one side. */
function runsOf(position: Position): [Side, Phase[]][] {
  if (isSettingUp(position)) return SETUP_PHASES.map((phase) => [sideOf(phase), [phase]]);
  const { phase: now } = position.state;
  const phases = [...(now === 'german.setup' ? [now] : []), ...TURN_PHASES];
  return SIDES.toReversed().map((side) => [side, phases.filter((phase) => sideOf(phase) === side)]);
}

/** The turn, and where in it the game stands. */
export function PhaseTrack({ position }: { position: Position }): ReactElement {
  const { scenario, state } = position;
  return (
    <>
      <p className="turn">{state.turn === 0 ? 'Before H-Hour' : `Turn ${state.turn} of ${scenario.turns}`}</p>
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
    </>
  );
}
