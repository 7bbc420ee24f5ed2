import type { Design } from '../../design/design.ts';
import type { UnitType } from '../../scenario/schema.ts';
import { parseUnitTable } from '../../scenario/unit-table.ts';
import { PATROL } from '../../scenario/with-modules.ts';
import type { CounterLook } from '../counters/counter.ts';
import { shippedFile } from '../library/shipped-files.ts';

const TABLES = ['units/british.csv', 'units/german.csv', 'units/hedgerow.csv'];
const ROSTER = [...TABLES.flatMap((file) => parseUnitTable(shippedFile(file), file)), PATROL];

/** The types that come with the game, each as the design has it if it does, and then the design's own. */
export function rosterOf({ unitTypes }: Design): UnitType[] {
  return [...new Map([...ROSTER, ...unitTypes].map((type) => [type.id, type])).values()];
}

export function blankCounter(type: UnitType, stripe: string | null = null): CounterLook {
  return { type, name: type.name, stripe, badges: [], passenger: null };
}
