import type { GameEvent } from '../../rules/events.ts';
import type { ProcedureOf } from '../../rules/procedures.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position } from '../../rules/state.ts';
import type { Bearing, HeadquartersEvent, Package } from '../../scenario/contacts-schema.ts';
import { resultOn } from '../../scenario/die-table.ts';
import { headquartersEvent } from './headquarters.ts';
import { missionOf, tableOf } from './mission.ts';
import { bring, countersLeft } from './packages.ts';
import { alliedHexNear } from './sites.ts';

type Roll = ProcedureOf<'table'>;

export function sidesOfTable(position: Position, { table }: Roll): number {
  return tableOf(position, table).die;
}

/** A direction is rolled only if it has somebody to place. */
function send(position: Position, parcel: Package, { side, hex }: Roll): Outcome {
  const { direction } = missionOf(position);
  const origin = hex ?? alliedHexNear(position, null);
  if (!origin) return { events: [] };
  const isToBePlaced = !parcel.at && parcel.units.some((it) => countersLeft(position, it) > 0);
  return direction && isToBePlaced
    ? { events: [], next: [{ kind: 'table', table: direction, side, hex: origin, package: parcel.id }] }
    : bring(position, parcel, origin, 'front');
}

function follow(position: Position, roll: Roll, result: string): Outcome {
  const { packages, tables } = missionOf(position);
  const { side, hex } = roll;
  const parcel = packages.find(({ id }) => id === (roll.package ?? result));
  if (parcel)
    return roll.package && hex ? bring(position, parcel, hex, result as Bearing) : send(position, parcel, roll);
  if (tables.some(({ id }) => id === result))
    return { events: [], next: [{ kind: 'table', table: result, side, hex }] };
  return { events: headquartersEvent(position, side, result as HeadquartersEvent) };
}

/** 17.1: a row gives a package, a direction for one, an event, or another table. */
export function readTable(position: Position, roll: Roll, face: number): Outcome {
  const table = tableOf(position, roll.table);
  const result = resultOn(table, face);
  const rule = roll.package ? '17.4' : roll.hex ? '17.3' : '17.6';
  const rolled: GameEvent = {
    type: 'table-rolled',
    rule,
    table: table.id,
    sides: table.die,
    face,
    result,
    hex: roll.hex,
  };
  const { events, next } = follow(position, roll, result);
  return { events: [rolled, ...events], next };
}
