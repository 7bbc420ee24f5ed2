import type { GameEvent } from '../../rules/events.ts';
import { isSighted } from '../../rules/intelligence.ts';
import { findUnit } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import type { Marker } from '../../scenario/schema.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { markersAt } from './chart.ts';
import { intelligenceOf } from './sightings.ts';

/** The units that a side could not see in an event: none if it saw the whole, and null if it saw nothing. */
type Unseen = UnitId[] | null;

function knows(position: Position, side: Side, id: UnitId): boolean {
  const unit = findUnit(position, id);
  return unit !== undefined && (unit.side === side || isSighted(position.state, unit));
}

function unseenIn(event: GameEvent, side: Side, before: Position, after: Position): Unseen {
  const isHidden = (id: UnitId): boolean => !knows(before, side, id) && !knows(after, side, id);
  const wholeIf = (isSeen: boolean): Unseen => (isSeen ? [] : null);
  const recharted = ({ kind, hex }: Pick<Marker, 'kind' | 'hex'>): Unseen => {
    const count = (position: Position): number =>
      markersAt(intelligenceOf(position, side).chart, hex).filter((marker) => marker.kind === kind).length;
    return wholeIf(count(before) !== count(after));
  };
  switch (event.type) {
    case 'work-placed':
    case 'marker-placed':
      return recharted(event.marker);
    case 'work-lifted':
    case 'marker-removed':
      return recharted(event);
    // Being spotted would tell a unit's owner that it is watched.
    case 'spotted':
    case 'lost-from-sight':
      return wholeIf(findUnit(after, event.unit)?.side !== side && !isHidden(event.unit));
    case 'player-turn-ended':
      return event.recovered.filter(isHidden);
    case 'attack-resolved':
    case 'attack-too-weak': {
      const { targets, shares } = event.attack;
      return targets.some(isHidden) ? null : shares.flatMap(({ unit }) => unit ?? []).filter(isHidden);
    }
    case 'commanded':
      return wholeIf(!isHidden(event.unit) && !isHidden(event.by));
    case 'landed':
      return [];
  }
  if ('units' in event) return event.units.filter(isHidden);
  if (!('unit' in event)) return [];
  const { unit } = event;
  // Any event that takes a unit to another hex tells where it went, and perhaps where it came from.
  const hex = findUnit(after, unit)?.hex;
  if (!hex || hex === findUnit(before, unit)?.hex) return wholeIf(!isHidden(unit));
  if (!knows(after, side, unit)) return null;
  return 'from' in event && !knows(before, side, unit) ? [unit] : [];
}

/** 13.7 to 13.9: the event, marked with the sides that saw all of it and those that saw a part. */
export function witnessed(event: GameEvent, before: Position, after: Position): GameEvent {
  if (event.seenBy) return event;
  const seenBy: Side[] = [];
  const unseen: Partial<Record<Side, UnitId[]>> = {};
  for (const side of SIDES) {
    const units = unseenIn(event, side, before, after);
    if (units?.length === 0) seenBy.push(side);
    else if (units) unseen[side] = units;
  }
  if (seenBy.length === SIDES.length && event.type !== 'moved') return event;
  return { ...event, seenBy, ...(Object.keys(unseen).length > 0 && { unseen }) };
}
