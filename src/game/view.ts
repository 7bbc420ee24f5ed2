import type { HexId } from '../hex/id.ts';
import type { Result } from '../rules/events.ts';
import { type Ghost, ghostsIn } from '../rules/intelligence.ts';
import { findUnit } from '../rules/lookup.ts';
import type { Route } from '../rules/reach.ts';
import { RuleError } from '../rules/refusal.ts';
import { sees } from '../rules/sight.ts';
import type { Status } from '../rules/state.ts';
import { worksInHand } from '../rules/works.ts';
import type { Work } from '../scenario/free-setup.ts';
import type { UnitId } from '../scenario/scenario.ts';
import type { MarkerKind, Phase, Side } from '../scenario/vocabulary.ts';
import { reachIn } from './choices.ts';
import type { Game } from './game.ts';
import { known, type Viewer } from './knowledge.ts';
import { isDue, whyOffMap } from './legality.ts';

export interface View {
  turn: number;
  /** An interrupt keeps its phase. */
  phase: Phase;
  /** Without the enemies that fog of war hides. */
  units: {
    id: UnitId;
    status: Exclude<Status, 'unseen'>;
    hex: HexId | null;
    dispersed: boolean;
    carrier: UnitId | null;
  }[];
  /** 13.2 */
  ghosts: Ghost[];
  markers: { kind: MarkerKind; hex: HexId }[];
  objectives: { hex: HexId; holder: Side }[];
  /** 3.7: what the Germans may still place. */
  worksInHand: Work[];
  /** 3.7: the boats still to be staged, for the British and the referee. */
  assignments: { unit: UnitId; turn: number; hex: HexId }[];
  result: Result | null;
}

/** A fresh copy of what one seat can see. */
export function view(game: Game, viewer: Viewer): View {
  const position = known(game.position, viewer);
  const { turn, phase, units, markers, objectives, result } = position.state;
  return {
    turn,
    phase,
    units: units.flatMap(({ id, status, hex, dispersed, carrier }) =>
      status === 'unseen' ? [] : { id, status, hex, dispersed, carrier },
    ),
    ghosts: ghostsIn(position.state).map((ghost) => ({ ...ghost })),
    markers: markers.map(({ kind, hex }) => ({ kind, hex })),
    objectives: objectives.map(({ hex, holder }) => ({ hex, holder })),
    worksInHand: worksInHand(position),
    assignments: units.flatMap(({ id, status, turn, berth }) =>
      status === 'waiting' && turn && berth ? { unit: id, turn, hex: berth } : [],
    ),
    result: result && { ...result },
  };
}

/** Where a unit can move from where it stands, by its owner's knowledge. Empty when it cannot move now. */
export function reach({ position }: Game, id: UnitId): Route[] {
  const unit = findUnit(position, id);
  return unit && isDue(position, 'move') ? reachIn(known(position, unit.side), unit) : [];
}

/** Throws a RuleError for a hex that is not on the map. */
export function sight({ position }: Game, from: HexId, to: HexId): { clear: boolean } {
  const refusal = whyOffMap(position, from) ?? whyOffMap(position, to);
  if (refusal) throw new RuleError(refusal);
  return { clear: sees(position.scenario.board, from, to) };
}
