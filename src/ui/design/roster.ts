import type { Design } from '../../design/design.ts';
import type { UnitType } from '../../scenario/schema.ts';
import { parseUnitTable } from '../../scenario/unit-table.ts';
import { PATROL } from '../../scenario/with-modules.ts';
import type { CounterLook } from '../counters/counter.ts';
import { shippedFile } from '../library/shipped-files.ts';

const typesIn = (name: string): UnitType[] => parseUnitTable(shippedFile(`units/${name}.csv`), `units/${name}.csv`);

const NORMANDY = [...['british', 'german', 'hedgerow'].flatMap(typesIn), PATROL];
const FOR_MISSIONS = [...NORMANDY, ...typesIn('bulge')];

/** The types that come with the game, each as the design has it if it does, and then the design's own. */
export function rosterOf({ unitTypes, modules }: Design): UnitType[] {
  const roster = modules.contacts ? FOR_MISSIONS : NORMANDY;
  return [...new Map([...roster, ...unitTypes].map((type) => [type.id, type])).values()];
}

export function blankCounter(type: UnitType, stripe: string | null = null): CounterLook {
  return { type, name: type.name, stripe, badges: [], passenger: null };
}
