import type { ReactElement } from 'react';
import type { Procedure } from '../../rules/procedures.ts';
import type { Position } from '../../rules/state.ts';
import { sideOf } from '../../scenario/vocabulary.ts';
import { OUTLINE } from '../../sequence/outline.ts';
import { phaseName } from '../../words/terms.ts';
import './diagram.css';

const INTERRUPTS: Record<Procedure['kind'], string> = {
  move: 'A move, hex by hex',
  opportunity: 'Opportunity fire',
  attack: 'An attack',
  boat: 'A shot at a boat',
  landing: 'A landing',
  plots: 'Plots falling',
  shelling: 'Shells in the air',
  clearing: 'Clearing an obstacle',
  crossing: 'Getting over a hedge',
  spotting: 'Spotting',
  registration: 'Registering a target',
  watch: 'The sentries',
  darkness: 'A sighting in the dark',
  rally: 'A rally',
  cover: 'Taking cover',
};

/** Where the machine's own name would puzzle a player. */
const STOPS: Partial<Record<string, string>> = { aim: 'which boat', combat: 'the result' };

function UnderWay({ pending }: { pending: readonly Procedure[] }): ReactElement | null {
  const outer = pending.at(-1);
  if (!outer) return null;
  const stops = OUTLINE.interrupts.find(({ kind }) => kind === outer.kind)?.stops ?? [];
  return (
    <div className="diagram-interrupt">
      {INTERRUPTS[outer.kind]}
      {stops.map((stop) => (
        <span key={stop} aria-current={stop === outer.step && 'step'}>
          {STOPS[stop] ?? stop}
        </span>
      ))}
      <UnderWay pending={pending.slice(0, -1)} />
    </div>
  );
}

/** The phases as the machine runs them, with whatever has interrupted the present one nested inside it. */
export function SequenceDiagram({ position: { scenario, state } }: { position: Position }): ReactElement {
  const { turn, phase: now, result } = state;
  // An attack that only waits its turn has interrupted nothing.
  const pending = state.pending.filter(({ kind, step }) => kind !== 'attack' || step);
  return (
    <ol className="diagram" aria-label="Where we are in the sequence of play">
      {(turn === 0 ? OUTLINE.setup : OUTLINE.turn).map((phase) => (
        <li key={phase} className={`diagram-${sideOf(phase)}`} aria-current={phase === now && !result && 'step'}>
          {phaseName(scenario, phase)}
          {phase === now && <UnderWay pending={pending} />}
        </li>
      ))}
    </ol>
  );
}
