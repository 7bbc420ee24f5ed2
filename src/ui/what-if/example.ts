import type { UnitType } from '../../scenario/schema.ts';
import { enemyOf, type Side } from '../../scenario/vocabulary.ts';
import { type Firer, LONGEST_RANGE, mayBeAfloat, type Skirmish } from '../../what-if/skirmish.ts';

/** A side's own types, or any if it has none. */
export function rosterOf(unitTypes: readonly UnitType[], side: Side): readonly UnitType[] {
  const own = unitTypes.filter((type) => type.side === side);
  return own.length > 0 ? own : unitTypes;
}

function atHalfRange(type: UnitType): Firer {
  return { type, range: Math.min(Math.max(Math.floor(type.range / 2), 1), LONGEST_RANGE) };
}

/** A gun of 13 at close range to a tank of 8, or the nearest that the roster has. */
export function openingSkirmish(unitTypes: readonly UnitType[]): Skirmish {
  const nearest = (side: Side, apart: (type: UnitType) => number): UnitType =>
    rosterOf(unitTypes, side).reduce((best, type) => (apart(type) < apart(best) ? type : best));
  const gun = nearest('german', (type) => Math.abs(type.attack - 13) + (type.class === 'A' ? 0 : 100));
  const tank = nearest('allied', (type) => Math.abs(type.defence - 8) + (type.kind === 'armour' ? 0 : 100));
  return {
    side: 'german',
    manner: 'direct',
    firers: [atHalfRange(gun)],
    points: 20,
    targets: [{ type: tank, dispersed: false }],
    ground: 'clear',
    fort: null,
    uphill: false,
    spotted: true,
    hedge: false,
    bag: null,
  };
}

/** 2.2 */
export const MOST_TARGETS = 3;

/** The targets fire back. */
export function reversed({ side, manner, firers, targets, quick }: Skirmish): Partial<Skirmish> {
  return {
    side: enemyOf(side),
    manner: manner === 'naval' ? 'direct' : manner,
    firers: targets.slice(0, quick && 1).map(({ type }) => ({ type, range: firers[0]?.range ?? 1 })),
    targets: firers.slice(0, MOST_TARGETS).map(({ type }) => ({ type, dispersed: false })),
  };
}

/** A target that can no longer be afloat comes on to the beach. */
export function changed(skirmish: Skirmish, change: Partial<Skirmish>): Skirmish {
  const next = { ...skirmish, ...change };
  return next.ground === 'sea' && !mayBeAfloat(next) ? { ...next, ground: 'beach' } : next;
}

export const UNDER_THE_BAG: Skirmish['bag'] = { moved: false, down: false };
