import { type Design, edited } from '../../design/design.ts';
import { mergeTypes } from '../../design/forces.ts';
import { mergeTables } from '../../design/mission.ts';
import { type DieTable, MOST_ENTRIES } from '../../scenario/contacts-schema.ts';
import { type DraftContents, readAsDraft } from '../../scenario/file.ts';
import { InputError } from '../../scenario/input-error.ts';
import type { MapDocument, UnitType } from '../../scenario/schema.ts';
import { counted } from '../../words/terms.ts';
import { announce, complain } from '../kit/Toast.tsx';
import { shippedFile } from '../library/shipped-files.ts';
import { textIn } from '../storage/upload.ts';
import type { Workbench } from './workbench.ts';

/** What a handful of files comes to, once those that another names have been folded into it. */
export interface Delivery {
  readonly designs: readonly Design[];
  readonly maps: readonly MapDocument[];
  readonly types: readonly UnitType[];
  readonly tables: readonly DieTable[];
}

/** A scenario, its map and its tables often share a name, so a file that plainly is one of the others does not fit. */
function fits(text: string, field: string): boolean {
  const others = field.includes('.tables') ? 'terrain|map' : 'tables';
  return !new RegExp(`(^|\\{\\s*)["']?(${others})["']?\\s*:`, 'm').test(text);
}

/** A path in a file means the file of that name among the others, or else one that came with the game. Rejects with an InputError. */
export async function deliveryOf(files: readonly File[]): Promise<Delivery> {
  const given = await Promise.all(files.map(async (file) => ({ name: file.name, text: await textIn(file) })));
  const named = new Set<object>();
  const outcomes = given.map((file): DraftContents | InputError => {
    const read = (path: string, field = ''): string => {
      const name = path.split(/[\\/]/).at(-1);
      const found = given.find((it) => it !== file && it.name === name && fits(it.text, field));
      if (found) named.add(found);
      return found?.text ?? shippedFile(path);
    };
    try {
      return readAsDraft(file.name, file.text, read);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  });
  const own = outcomes.filter((_, index) => !named.has(given[index] as object) || named.size === given.length);
  const contents = own.map((outcome) => {
    if (outcome instanceof InputError) throw outcome;
    return outcome;
  });
  return {
    designs: contents.flatMap((it) => (it.kind === 'scenario' ? it.scenario : [])),
    maps: contents.flatMap((it) => (it.kind === 'map' ? it.map : [])),
    types: contents.flatMap((it) => (it.kind === 'units' ? it.unitTypes : [])),
    tables: contents.flatMap((it) => (it.kind === 'tables' ? it.tables : [])),
  };
}

export function takeTypes(edit: Workbench['edit'], types: readonly UnitType[]): void {
  edit((sheet) => mergeTypes(sheet, types));
  announce(`Took ${counted(types.length, 'unit type')}. Each replaces any type with the same id.`);
}

export function takeTables(bench: Workbench, tables: readonly DieTable[]): void {
  const { modules } = edited(bench.snapshot().design, (sheet) => mergeTables(sheet, tables));
  if ((modules.contacts?.tables.length ?? 0) > MOST_ENTRIES) complain(`A mission has at most ${MOST_ENTRIES} tables.`);
  else {
    bench.edit((sheet) => mergeTables(sheet, tables));
    announce(`Took ${counted(tables.length, 'table')}, under Mission. Each replaces any with the same id.`);
  }
}
