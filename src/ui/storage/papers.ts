import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Something that a user has written, kept in this browser as the text of its file. */
export interface Paper {
  readonly id: string;
  readonly kind: 'lesson';
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly changedAt: number;
  readonly text: string;
}

interface Schema extends DBSchema {
  papers: { key: string; value: Paper };
}

let database: Promise<IDBPDatabase<Schema>> | undefined;

/** Apart from the games' database, whose version an older tab may be holding. */
function open(): Promise<IDBPDatabase<Schema>> {
  database ??= openDB<Schema>('h-hour.papers', 1, {
    upgrade: (fresh) => fresh.createObjectStore('papers', { keyPath: 'id' }),
  });
  return database;
}

export async function keepPaper(paper: Omit<Paper, 'changedAt'>): Promise<void> {
  await (await open()).put('papers', { ...paper, changedAt: Date.now() });
}

export async function deletePaper(id: string): Promise<void> {
  await (await open()).delete('papers', id);
}

/** The latest first. */
export async function keptPapers(kind: Paper['kind']): Promise<Paper[]> {
  const all = await (await open()).getAll('papers');
  return all.filter((paper) => paper.kind === kind).sort((a, b) => b.changedAt - a.changedAt);
}
