import { facesOf } from '../../game/throws.ts';
import type { HexId } from '../../hex/id.ts';
import { missionOf, tableOf } from '../../modules/contacts/mission.ts';
import { countersLeft } from '../../modules/contacts/packages.ts';
import { alliedHexNear } from '../../modules/contacts/sites.ts';
import { salvoAttacks } from '../../modules/salvo.ts';
import type { EventOf } from '../../rules/events.ts';
import type { Position } from '../../rules/state.ts';
import { givesDirections } from '../../scenario/contacts-checks.ts';
import type { DieTable, Package } from '../../scenario/contacts-schema.ts';
import { resultOn } from '../../scenario/die-table.ts';
import type { Face, Roll } from './roll.ts';
import { attackWorth, SETBACK, total } from './worth.ts';

/** 17.3: its unit types, less those that the mix has run out of. */
function unitsToHand(position: Position, { units }: Package): string[] {
  return units.filter(
    (id, place) => units.slice(0, place).filter((it) => it === id).length < countersLeft(position, id),
  );
}

/** To the Germans. */
function packageWorth(position: Position, parcel: Package, origin: HexId | null): number {
  const { name, shells, mines } = parcel;
  const hex = alliedHexNear(position, origin);
  const attacks =
    shells && hex ? salvoAttacks(position, { name, side: 'german', attack: shells, splashes: false }, hex) : [];
  const isGerman = (id: string): boolean => position.scenario.unitTypes.find((it) => it.id === id)?.side === 'german';
  return total([
    ...unitsToHand(position, parcel).map((id) => (isGerman(id) ? 1 : -1)),
    ...attacks.map((attack) => attackWorth(position, attack)),
    mines && !shells ? SETBACK : 0,
  ]);
}

const resultsOf = (table: DieTable): string[] => facesOf(table.die).map((face) => resultOn(table, face));

/** To the Germans. An event counts for nothing, and another table for its average. */
function resultWorth(position: Position, result: string, origin: HexId | null): number {
  const { packages, tables } = missionOf(position);
  const [parcel, onward] = [packages.find(({ id }) => id === result), tables.find(({ id }) => id === result)];
  if (onward) return total(resultsOf(onward).map((it) => resultWorth(position, it, origin))) / onward.die;
  return parcel ? packageWorth(position, parcel, origin) : 0;
}

/** 17.1. Null for a direction, on which nothing is staked. */
export function tableRoll(position: Position, { table: id, result, hex }: EventOf<'table-rolled'>): Roll | null {
  const [[top], table] = [position.state.pending, tableOf(position, id)];
  if (top?.kind !== 'table' || givesDirections(table)) return null;
  const faceOf = (it: string): Face => {
    const parcel = missionOf(position).packages.find(({ id }) => id === it);
    return {
      worth: (top.side === 'german' ? 1 : -1) * resultWorth(position, it, hex),
      counts: { brought: parcel ? unitsToHand(position, parcel).length : 0 },
    };
  };
  return { side: top.side, kind: 'table', faces: resultsOf(table).map(faceOf), actual: faceOf(result) };
}
