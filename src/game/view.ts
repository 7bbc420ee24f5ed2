import type { Hexside } from '../hex/hexside.ts';
import type { HexId } from '../hex/id.ts';
import type { Token } from '../modules/bag/facts.ts';
import { tokensOf } from '../modules/bag/tokens.ts';
import { liveCharges } from '../modules/bocage/charges.ts';
import { minutesLeft } from '../modules/recon/clock.ts';
import type { Note } from '../modules/recon/facts.ts';
import { isNight } from '../modules/recon/rule-hooks.ts';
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
import { type MissionView, missionView, type QuickView, quickView } from './module-views.ts';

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
  /** Those of `units` that the scenario does not list, each with the id of its type. */
  newcomers: { unit: UnitId; side: Side; type: string }[];
  /** 13.2 */
  ghosts: Ghost[];
  markers: { kind: MarkerKind; hex: HexId }[];
  objectives: { hex: HexId; holder: Side }[];
  /** 3.7: what the Germans may still place. */
  worksInHand: Work[];
  /** 3.7: the boats still to be staged, for the British and the referee. */
  assignments: { unit: UnitId; turn: number; hex: HexId }[];
  /** Section 14. Each is empty in a game without it. */
  hedges: Hexside[];
  wire: Hexside[];
  charges: { hexside: Hexside; side: Side }[];
  /** Section 15, or null. */
  night: { minutesLeft: number; chips: Note[]; registrations: Note[] } | null;
  /** Section 16, or null. A count of tokens is null where fog of war hides it. */
  bag: { drawn: Token | null; tokens: Record<Side, number | null>; batteries: { id: string; rounds: number }[] } | null;
  /** Section 17, or null. */
  mission: MissionView | null;
  /** Section 18, or null. */
  quick: QuickView | null;
  result: Result | null;
}

/** A fresh copy of what one seat can see. */
export function view(game: Game, viewer: Viewer): View {
  const position = known(game.position, viewer);
  const { turn, phase, units, markers, objectives, result, recon, bag } = position.state;
  const { hedges, wire } = position.scenario.board;
  return {
    turn,
    phase,
    units: units.flatMap(({ id, status, hex, dispersed, carrier }) =>
      status === 'unseen' ? [] : { id, status, hex, dispersed, carrier },
    ),
    newcomers: units
      .slice(position.scenario.document.units.length)
      .flatMap(({ id, status, side, type }) => (status === 'unseen' ? [] : { unit: id, side, type: type.id })),
    ghosts: ghostsIn(position.state).map((ghost) => ({ ...ghost })),
    markers: markers.map(({ kind, hex }) => ({ kind, hex })),
    objectives: objectives.map(({ hex, holder }) => ({ hex, holder })),
    worksInHand: worksInHand(position),
    assignments: units.flatMap(({ id, status, turn, berth }) =>
      status === 'waiting' && turn && berth ? { unit: id, turn, hex: berth } : [],
    ),
    hedges: [...hedges],
    wire: [...wire],
    charges: liveCharges(position).map(({ hexside, side }) => ({ hexside, side })),
    night: recon
      ? {
          minutesLeft: isNight(position) ? minutesLeft(position) : 0,
          ...structuredClone({ chips: [...recon.chips], registrations: [...recon.registrations] }),
        }
      : null,
    bag: bag
      ? {
          drawn: bag.drawn,
          tokens: { allied: tokensOf(position, 'allied'), german: tokensOf(position, 'german') },
          batteries: bag.batteries.map(({ id, rounds }) => ({ id, rounds })),
        }
      : null,
    mission: missionView(position),
    quick: quickView(position),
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
