import type { ReactElement } from 'react';
import { firstSideOf } from '../../modules/quick/turns.ts';
import type { Procedure } from '../../rules/procedures.ts';
import type { Position } from '../../rules/state.ts';
import { enemyOf, isSideless, type Phase, sideOf } from '../../scenario/vocabulary.ts';
import { canArise } from '../../sequence/arising.ts';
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
  table: 'A table',
  call: 'A call for fire',
  breach: 'A Bangalore',
  marking: 'Marking a path',
  potshot: 'A shot at a dump',
  salvo: 'The barrage',
  burst: 'The burst',
  blast: 'A blast',
  wound: 'A unit in a blast',
  reinforcement: 'A reinforcement',
};

/** Where the machine's own name would puzzle a player. */
const STOPS: Partial<Record<string, string>> = {
  aim: 'which boat',
  combat: 'the result',
  test: 'the dice',
  look: 'the dice',
  try: 'the die',
  read: 'the row',
  'salvo aim': 'the aim',
  spread: 'which hexes',
  pick: 'who joins',
};

/** 16.2 and 16.11: each draw leads to one side's activation, and the boats come in after the last. */
const ROUND: readonly Phase[] = [
  'bag.draw',
  'allied.activation',
  'german.activation',
  'allied.landing',
  'allied.staging',
];

/** These wait their turn behind what is under way, and have interrupted nothing. */
const QUEUED: readonly Procedure['kind'][] = [
  'attack',
  'cover',
  'watch',
  'opportunity',
  'table',
  'blast',
  'wound',
  'reinforcement',
];

function phasesOf(position: Position): Phase[] {
  const { turn, bag, quick } = position.state;
  if (quick) {
    const first = firstSideOf(position);
    return turn === 0 ? ['quick.initiative'] : [`${first}.orders`, `${enemyOf(first)}.orders`];
  }
  const all = turn === 0 ? [...OUTLINE.setup, 'allied.patrol' as const] : bag ? ROUND : OUTLINE.turn;
  return all.filter((phase) => canArise(position, phase));
}

function UnderWay({ pending }: { pending: readonly Procedure[] }): ReactElement | null {
  const outer = pending.at(-1);
  if (!outer) return null;
  const stops = OUTLINE.interrupts.find(({ kind }) => kind === outer.kind)?.stops ?? [];
  return (
    <div className="diagram-interrupt">
      {INTERRUPTS[outer.kind]}
      {stops.map((stop) => (
        <span key={stop} aria-current={stop === outer.step && 'step'}>
          {STOPS[`${outer.kind} ${stop}`] ?? STOPS[stop] ?? stop}
        </span>
      ))}
      <UnderWay pending={pending.slice(0, -1)} />
    </div>
  );
}

/** The phases as the machine runs them, with whatever has interrupted the present one nested inside it. */
export function SequenceDiagram({ position }: { position: Position }): ReactElement {
  const { scenario, state } = position;
  const { phase: now, result } = state;
  const [top] = state.pending;
  // A table comes before all else, even the plots of the phase that it opens.
  const pending =
    top?.kind === 'table' ? [top] : state.pending.filter(({ kind, step }) => step || !QUEUED.includes(kind));
  return (
    <ol className="diagram" aria-label="Where we are in the sequence of play">
      {phasesOf(position).map((phase) => (
        <li
          key={phase}
          className={`diagram-${isSideless(phase) ? 'bag' : sideOf(phase)}`}
          aria-current={phase === now && !result && 'step'}
        >
          {phaseName(scenario, phase)}
          {phase === now && <UnderWay pending={pending} />}
        </li>
      ))}
    </ol>
  );
}
