import type { HexId } from '../../hex/id.ts';
import { apply } from '../../rules/apply.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isPlaced, markerIn, stackIn } from '../../rules/lookup.ts';
import { mineAttackOn } from '../../rules/obstacles.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Bearing, Package } from '../../scenario/contacts-schema.ts';
import { isVehicle } from '../../scenario/vocabulary.ts';
import { arrival, newcomerOf } from '../newcomers.ts';
import { salvoOn } from '../salvo.ts';
import { missionOf } from './mission.ts';
import { alliedHexNear, siteAt, siteFrom } from './sites.ts';

const RULE = '17.3';

/** 17.3: a German counter goes back into the mix when it leaves the map. An Allied one does not. */
export function countersLeft(position: Position, unitType: string): number {
  const used = position.state.units.filter((it) => it.type.id === unitType && (it.side === 'allied' || isPlaced(it)));
  return Math.max((missionOf(position).mix[unitType] ?? 0) - used.length, 0);
}

function worksFor(position: Position, { type }: Unit, { fort, foxholes }: Package, hex: HexId): GameEvent[] {
  if (isVehicle(type.kind) || markerIn(position, hex, 'fort')) return [];
  if (fort) return [{ type: 'marker-placed', rule: RULE, marker: { kind: 'fort', hex, defence: fort } }];
  return foxholes ? [{ type: 'foxholes-set', rule: RULE, hex, areDug: true }] : [];
}

function unitsOf(start: Position, parcel: Package, origin: HexId, bearing: Bearing): GameEvent[] {
  const events: GameEvent[] = [];
  let [position, missing] = [start, 0];
  for (const unitType of parcel.units) {
    const newcomer = newcomerOf(position, unitType, RULE);
    const { unit } = newcomer;
    const hex =
      countersLeft(position, unitType) > 0 &&
      (parcel.at ? siteAt(position, unit, parcel.at) : siteFrom(position, unit, parcel, origin, bearing));
    const news = hex ? [...worksFor(position, unit, parcel, hex), ...arrival(position, newcomer, hex)] : [];
    missing += Number(!hex);
    position = apply(position, news);
    events.push(...news);
  }
  return missing > 0 ? [...events, { type: 'package-short', rule: RULE, package: parcel.id, missing }] : events;
}

/** 17.3: engineers find mines before the mines find them. */
function minesUnder(position: Position, hex: HexId): Outcome {
  const stack = stackIn(position, hex);
  const victims = stack.some(({ type }) => type.kind === 'engineer') ? [] : stack;
  return {
    events: markerIn(position, hex, 'mines')
      ? []
      : [{ type: 'marker-placed', rule: RULE, marker: { kind: 'mines', hex } }],
    next: victims.map(mineAttackOn),
  };
}

/** Puts a package on the map. Its shells or its mines are for the Allied hex nearest to `origin`. */
export function bring(position: Position, parcel: Package, origin: HexId, bearing: Bearing): Outcome {
  const { name, shells, mines } = parcel;
  const units = unitsOf(position, parcel, origin, bearing);
  const hex = alliedHexNear(position, origin);
  if (!hex || !(shells || mines)) return { events: units };
  const { events, next } = shells
    ? salvoOn(position, { name, side: 'german', attack: shells, splashes: false }, hex, RULE)
    : minesUnder(position, hex);
  return { events: [...units, ...events], next };
}
