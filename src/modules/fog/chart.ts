import type { HexId } from '../../hex/id.ts';
import type { GameEvent } from '../../rules/events.ts';
import { derived } from '../../rules/indexes.ts';
import { isSighted } from '../../rules/intelligence.ts';
import { stackIn } from '../../rules/lookup.ts';
import { isSeenBy } from '../../rules/spotting.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { isObserver } from '../../rules/units.ts';
import type { Marker } from '../../scenario/schema.ts';
import { isWork, type Side } from '../../scenario/vocabulary.ts';
import type { Change } from '../hooks.ts';
import { intelligenceOf, isSettingUp } from './sightings.ts';

const indexOf = derived((markers: readonly Marker[]) => {
  const index = new Map<HexId, Marker[]>();
  for (const marker of markers) index.set(marker.hex, [...(index.get(marker.hex) ?? []), marker]);
  return index;
});

export function markersAt(markers: readonly Marker[], hex: HexId): readonly Marker[] {
  return indexOf(markers).get(hex) ?? [];
}

/** Those of `markers` that `others` has no match for. */
export function unmatched(markers: readonly Marker[], others: readonly Marker[]): Marker[] {
  const left = [...others];
  return markers.filter(({ kind, hex, defence }) => {
    const match = left.findIndex((it) => it.kind === kind && it.hex === hex && it.defence === defence);
    return match < 0 || left.splice(match, 1).length === 0;
  });
}

const isMines = ({ kind }: Marker): boolean => kind === 'mines';

export function isProbing(unit: Unit): boolean {
  return unit.side === 'allied' && unit.type.kind === 'engineer' && isObserver(unit);
}

/** 13.3 */
function findsMines(position: Position, hex: HexId): boolean {
  if (isSettingUp(position)) return false;
  const isEntered = stackIn(position, hex).some((unit) => unit.side === 'allied' || isSighted(position.state, unit));
  return isEntered || position.scenario.board.hex(hex).neighbours.some((it) => stackIn(position, it).some(isProbing));
}

export function minesFound(hex: HexId): GameEvent {
  return { type: 'mines-found', rule: '13.3', seenBy: ['allied'], side: 'allied', hex };
}

function surveys(position: Position, side: Side, hex: HexId): boolean {
  return (
    isSettingUp(position) ||
    intelligenceOf(position, side).contacts.includes(hex) ||
    stackIn(position, hex)[0]?.side === side ||
    isSeenBy(position, side, hex)
  );
}

/** 13.3 and 13.4: the corrections that a side can now make to its chart. */
export function chartings(before: Position, { position }: Change, side: Side): GameEvent[] {
  const { markers } = position.state;
  const { chart } = intelligenceOf(position, side);
  const hexes = new Set([...indexOf(markers).keys(), ...indexOf(chart).keys()]);
  return [...hexes]
    .flatMap((hex) => {
      const [there, charted] = [markersAt(markers, hex), markersAt(chart, hex)];
      if (there.length === charted.length && there.every((marker, index) => marker === charted[index])) return [];
      const hasHiddenMines = side === 'allied' && there.some(isMines) && !charted.some(isMines);
      const plain = hasHiddenMines ? there.filter((marker) => !isMines(marker)) : there;
      const [added, gone] = [unmatched(plain, charted), unmatched(charted, plain)];
      const isStale = added.length + gone.length > 0;
      const isSurveyed = isStale && (surveys(position, side, hex) || surveys(before, side, hex));
      const works = added.filter(({ kind }) => isWork(kind));
      const corrected = isSurveyed ? [...plain] : works.length > 0 ? [...charted, ...works] : null;
      const events: GameEvent[] = corrected
        ? [{ type: 'charted', rule: '13.4', seenBy: [side], side, hex, markers: corrected }]
        : [];
      if (hasHiddenMines && findsMines(position, hex)) events.push(minesFound(hex));
      return events.length > 0 ? { place: position.scenario.board.hex(hex).index, events } : [];
    })
    .sort((a, b) => a.place - b.place)
    .flatMap(({ events }) => events);
}
