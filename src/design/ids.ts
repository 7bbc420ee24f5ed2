import { produce } from 'immer';
import { WORDS } from '../scenario/contacts-checks.ts';
import type { Design, Editable } from './design.ts';
import { retype } from './module-references.ts';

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
function christen(
  entries: { id: string; name?: string }[],
  reserved: readonly { id: string }[] = [],
): <Id extends string | undefined>(id: Id) => Id {
  const [taken, changed] = [
    new Set([...entries, ...reserved].map(({ id }) => id)),
    new Map<string | undefined, string>(),
  ];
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

/** Gives the design's own types their lasting ids, by which a spreadsheet's rows will find them again. */
export function settleTypes(sheet: Editable, roster: readonly { id: string }[] = []): void {
  const type = christen(sheet.unitTypes, roster);
  for (const unit of sheet.units) unit.type = type(unit.type);
  retype(sheet, type);
}

/** Gives a mission's tables, packages and agencies their lasting ids. None takes that of an event or a direction. */
export function settleMission({ modules: { contacts: mission } }: Editable): void {
  if (!mission) return;
  const { tables, packages, support, markers, timetable, headquarters } = mission;
  const words = WORDS.map((id) => ({ id }));
  const [result, agency] = [christen([...packages, ...tables], words), christen(support)];
  for (const row of tables.flatMap(({ rows }) => rows)) row.result = result(row.result);
  for (const it of [...markers, ...timetable, ...headquarters]) it.table = result(it.table);
  for (const it of support) if (it.handOff) it.handOff = agency(it.handOff);
  if (mission.direction) mission.direction = result(mission.direction);
}

/** The design as it is exported and played: plain JSON, with ids that a reader of the file can follow. */
export function finished(design: Design): Design {
  const named = produce(design, (sheet) => {
    const { sectors, formations, units, landingPlan } = sheet;
    const [sector, formation, unit] = [christen(sectors), christen(formations), christen(units)];
    settleTypes(sheet);
    settleMission(sheet);
    christen(sheet.modules.bag?.batteries ?? []);
    for (const it of formations) it.sector = sector(it.sector);
    for (const it of units) Object.assign(it, { formation: formation(it.formation), carrier: unit(it.carrier) });
    for (const berth of landingPlan) berth.unit = unit(berth.unit);
  });
  return JSON.parse(JSON.stringify(named));
}
