import { hexesBeside } from '../../hex/hexside.ts';
import { hasFog } from '../../rules/intelligence.ts';
import { stackIn, unitOf } from '../../rules/lookup.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import type { Charge } from './facts.ts';

type Viewer = Side | 'audience';

/** 14.8: an enemy's charge shows only to a unit that stands beside it, and not who laid it or when. */
function knownCharges(position: Position, viewer: Viewer): Charge[] | undefined {
  const isBeside = ({ hexside, isLive }: Charge): boolean =>
    isLive && hexesBeside(hexside).some((hex) => stackIn(position, hex)[0]?.side === viewer);
  return position.state.charges?.flatMap((it) => {
    if (it.side === viewer) return it;
    return isBeside(it) ? { ...it, unit: '', turn: 0 } : [];
  });
}

/** 14.5 and 14.8: an enemy that has stuck at a hedge, or worked on a charge, seems to have stood still. */
function withoutWork(unit: Unit): Unit {
  const { done } = unit;
  if (done.halted === 'charge') return { ...unit, done: { ...done, halted: null, assaulted: false } };
  return done.halted === 'hedge' ? { ...unit, done: { ...done, halted: null } } : unit;
}

/** Section 14 under fog of war. Only the mover knows which hedge it is trying. */
export function withKnownBocage(position: Position, viewer: Viewer): Position {
  const { scenario, state } = position;
  if (!hasFog(scenario)) return position;
  const [top] = state.pending;
  const isSecret = top?.kind === 'crossing' && unitOf(position, top.unit).side !== viewer;
  const units = state.units.map((unit) => (unit.side === viewer ? unit : withoutWork(unit)));
  const charges = knownCharges(position, viewer);
  return { scenario, state: { ...state, units, charges, pending: isSecret ? [] : state.pending } };
}
