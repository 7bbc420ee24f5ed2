import { produce } from 'immer';
import type { Design } from './design.ts';

/** The id of something made in the editor, until it leaves the editor and takes one from its name. */
const PROVISIONAL = /^new\.\d+$/;

export function provisionalId(entries: readonly { id: string }[]): string {
  const taken = new Set(entries.map(({ id }) => id));
  let number = 1;
  while (taken.has(`new.${number}`)) number++;
  return `new.${number}`;
}

/** The stem with the lowest number that no entry's name has yet. */
export function freshName(entries: readonly { name?: string }[], stem: string): string {
  const taken = new Set(entries.map(({ name }) => name));
  let number = 1;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** Gives a function that says what became of each id. */
function christen(entries: { id: string; name?: string }[]): <Id extends string | undefined>(id: Id) => Id {
  const [taken, changed] = [new Set(entries.map(({ id }) => id)), new Map<string | undefined, string>()];
  for (const entry of entries.filter(({ id }) => PROVISIONAL.test(id))) {
    const plain = (entry.name ?? '').normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
    const stem = plain.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'unnamed';
    let id = stem;
    for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
    taken.add(id);
    changed.set(entry.id, id);
    entry.id = id;
  }
  return (id) => (changed.get(id) ?? id) as typeof id;
}

/** The design as it is exported and played: plain JSON, with ids that a reader of the file can follow. */
export function finished(design: Design): Design {
  const named = produce(design, ({ unitTypes, sectors, formations, units, landingPlan }) => {
    const [type, sector, formation, unit] = [
      christen(unitTypes),
      christen(sectors),
      christen(formations),
      christen(units),
    ];
    for (const it of formations) it.sector = sector(it.sector);
    for (const it of units)
      Object.assign(it, { type: type(it.type), formation: formation(it.formation), carrier: unit(it.carrier) });
    for (const berth of landingPlan) berth.unit = unit(berth.unit);
  });
  return JSON.parse(JSON.stringify(named));
}
