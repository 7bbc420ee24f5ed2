import type { HexId } from '../../hex/id.ts';
import { missionOf } from '../../modules/contacts/mission.ts';
import { whyNotMove } from '../../rules/movement.ts';
import { routesOf } from '../../rules/reach.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { isVehicle } from '../../scenario/vocabulary.ts';
import { best } from '../advice.ts';

type Way = readonly HexId[];

export interface Drive {
  readonly path: HexId[];
  readonly by: 'route' | 'detour' | 'return';
}

function hexesOff({ scenario }: Position, way: Way, hex: HexId): number {
  return Math.min(...way.map((it) => scenario.board.distance(it, hex)));
}

/** The nearest of the mission's routes. Where they fork, the vehicles take each in turn. */
export function routeOf(position: Position, unit: Placed): Way | undefined {
  const ways = missionOf(position).routes.map(({ hexes }) => hexes);
  const least = Math.min(...ways.map((way) => hexesOff(position, way, unit.hex)));
  const nearest = ways.filter((way) => hexesOff(position, way, unit.hex) === least);
  const column = position.state.units.filter(({ side, type }) => side === unit.side && isVehicle(type.kind));
  return nearest[column.indexOf(unit) % nearest.length];
}

function along(position: Position, unit: Placed, ahead: Way): Drive | undefined {
  const path = ahead.map((_, last) => ahead.slice(0, last + 1)).findLast((steps) => !whyNotMove(position, unit, steps));
  return path && { path, by: 'route' };
}

/** It strays no more than one hex from a route that is barred, and only to rejoin it farther on. */
function around(position: Position, unit: Placed, ahead: Way): Drive | undefined {
  const detours = routesOf(position, unit).filter(({ path }) => path.every((it) => hexesOff(position, ahead, it) <= 1));
  const detour = best(detours, ({ hex }) => ahead.indexOf(hex), -1);
  return detour && { path: detour.path, by: 'detour' };
}

function backTo(position: Position, unit: Placed, way: Way): Drive | undefined {
  const meritOf = (hex: HexId): number => way.indexOf(hex) - hexesOff(position, way, hex);
  const found = best(routesOf(position, unit), ({ hex }) => meritOf(hex), meritOf(unit.hex));
  return found && { path: found.path, by: 'return' };
}

/** 17.7: as far towards the end of a way as the vehicle could go, were it the time to move. */
export function driveOn(position: Position, unit: Placed, way: Way): Drive | undefined {
  const place = way.lastIndexOf(unit.hex);
  if (place < 0) return backTo(position, unit, way);
  const ahead = way.slice(place + 1);
  return along(position, unit, ahead) ?? around(position, unit, ahead);
}
