import type { Design } from '../../design/design.ts';
import { mergeTypes } from '../../design/forces.ts';
import { type DraftContents, readAsDraft } from '../../scenario/file.ts';
import { InputError } from '../../scenario/input-error.ts';
import type { MapDocument, UnitType } from '../../scenario/schema.ts';
import { counted } from '../../words/terms.ts';
import { announce } from '../kit/Toast.tsx';
import { shippedFile } from '../library/shipped-files.ts';
import { textIn } from '../storage/upload.ts';
import type { Workbench } from './workbench.ts';

/** What a handful of files comes to, once those that another names have been folded into it. */
export interface Delivery {
  readonly designs: readonly Design[];
  readonly maps: readonly MapDocument[];
  readonly types: readonly UnitType[];
}

/** A path in a file means the file of that name among the others, or else one that came with the game. Rejects with an InputError. */
export async function deliveryOf(files: readonly File[]): Promise<Delivery> {
  const texts = new Map(await Promise.all(files.map(async (file) => [file.name, await textIn(file)] as const)));
  const named = new Set<string>();
  const read = (path: string): string => {
    const name = path.split(/[\\/]/).at(-1) ?? '';
    // A scenario and its map often share a name.
    const text = name === reading ? undefined : texts.get(name);
    if (text !== undefined) named.add(name);
    return text ?? shippedFile(path);
  };
  const outcomes = new Map<string, DraftContents | InputError>();
  let reading = '';
  for (const [name, text] of texts) {
    reading = name;
    try {
      outcomes.set(name, readAsDraft(name, text, read));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outcomes.set(name, error);
    }
  }
  const contents = [...outcomes].flatMap(([name, outcome]) => {
    if (named.has(name) && named.size < texts.size) return [];
    if (outcome instanceof InputError) throw outcome;
    return outcome;
  });
  return {
    designs: contents.flatMap((it) => (it.kind === 'scenario' ? it.scenario : [])),
    maps: contents.flatMap((it) => (it.kind === 'map' ? it.map : [])),
    types: contents.flatMap((it) => (it.kind === 'units' ? it.unitTypes : [])),
  };
}

export function takeTypes(edit: Workbench['edit'], types: readonly UnitType[]): void {
  edit((sheet) => mergeTypes(sheet, types));
  announce(`Took ${counted(types.length, 'unit type')}. Each replaces any type with the same id.`);
}
