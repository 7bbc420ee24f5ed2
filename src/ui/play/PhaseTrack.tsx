import { type ReactElement, Suspense } from 'react';
import type { Position } from '../../rules/state.ts';
import { type Phase, SETUP_PHASES, SIDES, type Side, sideOf, TURN_PHASES } from '../../scenario/vocabulary.ts';
import { canArise } from '../../sequence/arising.ts';
import { capitalised, stageOf } from '../../words/terms.ts';
import { BagTrack, NightClock, QuickTrack, Sky } from '../bar/lazy.ts';
import { turnHeading } from '../bar/turn-words.ts';
import { isSettingUp } from '../orders/free-setup.ts';

/** The phases to show, in runs that each belong to one side. */
function runsOf(position: Position): [Side, Phase[]][] {
  if (isSettingUp(position)) return SETUP_PHASES.map((phase) => [sideOf(phase), [phase]]);
  const { phase: now, bag } = position.state;
  if (bag) return [[sideOf(now), [now]]];
  const phases = [...(now === 'german.setup' ? [now] : []), ...TURN_PHASES].filter((it) => canArise(position, it));
  return SIDES.toReversed().map((side) => [side, phases.filter((phase) => sideOf(phase) === side)]);
}

function Phases({ position }: { position: Position }): ReactElement {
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

/** The turn, and where in it the game stands: by the phases, the night's clock, the bag or a quick battle's orders. */
export function PhaseTrack({ position }: { position: Position }): ReactElement {
  const { phase, bag, quick, contacts, turn } = position.state;
  const Track = phase === 'allied.patrol' ? NightClock : bag && turn > 0 ? BagTrack : quick ? QuickTrack : Phases;
  return (
    <>
      <p className="turn">{turnHeading(position)}</p>
      <Suspense>{contacts && <Sky position={position} />}</Suspense>
      <Suspense>
        <Track position={position} />
      </Suspense>
    </>
  );
}
