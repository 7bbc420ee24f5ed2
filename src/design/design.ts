import { type Draft, produce } from 'immer';
import { type ScenarioDocument, scenarioSchema } from '../scenario/schema.ts';

/**
 * A scenario that is being written. Every edit keeps its shape and its map sound, so it can always be drawn and stored.
 * What it names may be missing or misplaced: `judge` says.
 */
export type Design = ScenarioDocument;

/** A design inside an edit. */
export type Editable = Draft<Design>;

/** Two rows of sea, one of beach, and open country. */
export function blankDesign(columns: number, rows: number): Design {
  const terrain = Array.from({ length: rows }, (_, row) => (row < 2 ? '~' : row < 3 ? 'b' : '.').repeat(columns));
  const victory = { perLoss: 0.5 };
  return scenarioSchema.parse({ name: 'My beach', turns: 8, map: { terrain }, unitTypes: [], units: [], victory });
}

/** Open country, with no sea and so no ships. */
export function inlandDesign(columns: number, rows: number): Design {
  const beach = blankDesign(columns, rows);
  const map = { ...beach.map, terrain: beach.map.terrain.map(() => '.'.repeat(columns)) };
  return { ...beach, name: 'My fields', map, options: { ...beach.options, navalPoints: 0 } };
}

/** The same object if nothing changes. A quick battle that does is no longer the one that its code makes. */
export function edited(design: Design, change: (sheet: Editable) => unknown): Design {
  const next = produce(design, (sheet) => void change(sheet));
  return next === design ? next : produce(next, ({ modules }) => void delete modules.quick?.code);
}

export function removeFrom<Item>(items: Item[], isUnwanted: (item: Item) => boolean): void {
  for (let index = items.length - 1; index >= 0; index--) if (isUnwanted(items[index] as Item)) items.splice(index, 1);
}
