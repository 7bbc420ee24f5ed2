import type { HexId } from '../../hex/id.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Fog, Intelligence } from '../../rules/intelligence.ts';
import { findUnit, isPlaced, unitOf } from '../../rules/lookup.ts';
import { isConcealed, isSeenBy } from '../../rules/spotting.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import type { Scenario, UnitId } from '../../scenario/scenario.ts';
import { isSetupPhase, type Side } from '../../scenario/vocabulary.ts';
import type { Change } from '../hooks.ts';
import { modulesIn } from '../rule-hooks.ts';

export function intelligenceOf({ state }: Position, side: Side): Intelligence {
  return (state.fog as Fog)[side];
}

export function hasSetUp({ options, setup, start }: Scenario): boolean {
  return options.freeSetup === true || (setup !== undefined && (start?.phase ?? 'german.setup') === 'german.setup');
}

/** 13.10 */
export function isSettingUp({ state }: Position): boolean {
  return isSetupPhase(state.phase);
}

/** 13.1. A passenger is seen with its carrier. */
function isInSight(position: Position, side: Side, enemy: Placed): boolean {
  if (enemy.status === 'afloat') return true;
  if (isSettingUp(position)) return side === 'german';
  for (const hooks of modulesIn(position.scenario)) {
    const isSeen = hooks.sighting?.(position, enemy);
    if (isSeen !== undefined) return isSeen;
  }
  if (intelligenceOf(position, side).contacts.includes(enemy.hex)) return true;
  const counter = enemy.carrier ? (unitOf(position, enemy.carrier) as Placed) : enemy;
  return isSeenBy(position, side, enemy.hex) && !isConcealed(position, counter);
}

export function contact(side: Side, hex: HexId): GameEvent {
  return { type: 'contact', rule: '13.6', seenBy: [side], side, hex };
}

/** 13.6: units that assault or overrun show themselves. */
export function contactsMade(_: Position, { position, events }: Change, side: Side): GameEvent[] {
  const hexes = events
    .flatMap((event) => (event.type === 'assaulted' || event.type === 'overran' ? event.units : []))
    .map((id) => unitOf(position, id))
    .flatMap((unit) => (unit.side === side ? [] : (unit.hex ?? [])));
  return [...new Set(hexes)].map((hex) => contact(side, hex));
}

function byHex<Key>(units: readonly Unit[], hexOf: (unit: Unit) => Key): [Key, UnitId[]][] {
  const groups = new Map<Key, UnitId[]>();
  for (const unit of units) groups.set(hexOf(unit), [...(groups.get(hexOf(unit)) ?? []), unit.id]);
  return [...groups];
}

/** 13.1 and 13.2: the enemies that have come into a side's sight, and those that have dropped out of it. */
export function sightings(before: Position, { position, events }: Change, side: Side): GameEvent[] {
  const sighted = new Set(intelligenceOf(position, side).sighted);
  const changed = position.state.units.filter(
    (unit) =>
      unit.side !== side &&
      unit.status !== 'eliminated' &&
      sighted.has(unit.id) !== (isPlaced(unit) && isInSight(position, side, unit)),
  );
  // A boat is watched until it touches down.
  const hasLanded = ({ id, carrier }: Unit): boolean =>
    events.some((event) => event.type === 'landed' && event.unit === (carrier ?? id));
  const lastSeen = (unit: Unit): HexId | null => (hasLanded(unit) ? unit : findUnit(before, unit.id))?.hex ?? null;
  const [lost, found] = [changed.filter(({ id }) => sighted.has(id)), changed.filter(({ id }) => !sighted.has(id))];
  const seenBy = [side];
  return [
    ...byHex(lost, lastSeen).map(
      ([hex, units]): GameEvent => ({ type: 'slipped-from-sight', rule: '13.2', seenBy, side, units, hex }),
    ),
    ...byHex(found, ({ hex }) => hex as HexId).map(
      ([hex, units]): GameEvent => ({ type: 'sighted', rule: '13.1', seenBy, side, units, hex }),
    ),
  ];
}
