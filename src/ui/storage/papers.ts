import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Something that a user has written, or a campaign, kept in this browser as the text of its file. */
export interface Paper {
  readonly id: string;
  readonly kind: 'lesson' | 'scenario' | 'campaign';
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly changedAt: number;
  readonly text: string;
}

interface Schema extends DBSchema {
  papers: { key: string; value: Paper };
}

const databases = new Map<string, Promise<IDBPDatabase<Schema>>>();

/** Apart from the games' database, whose version an older tab may be holding. Campaigns have another again. */
function open(kind?: Paper['kind']): Promise<IDBPDatabase<Schema>> {
  const name = kind === 'campaign' ? 'h-hour.campaigns' : 'h-hour.papers';
  const database =
    databases.get(name) ??
    openDB<Schema>(name, 1, { upgrade: (fresh) => fresh.createObjectStore('papers', { keyPath: 'id' }) });
  databases.set(name, database);
  return database;
}

/** Keeps a paper in place of the text `over`. False, with nothing changed, if another text has been kept since. */
export async function keepPaperOver(paper: Omit<Paper, 'changedAt'>, over: string | null): Promise<boolean> {
  const { store, done } = (await open(paper.kind)).transaction('papers', 'readwrite');
  const write = async (): Promise<boolean> => {
    const isFree = ((await store.get(paper.id))?.text ?? over) === over;
    if (isFree) await store.put({ ...paper, changedAt: Date.now() });
    return isFree;
  };
  return (await Promise.all([write(), done]))[0];
}

export async function deletePaper(id: string, kind?: Paper['kind']): Promise<void> {
  await (await open(kind)).delete('papers', id);
}

/** The latest first. */
export async function keptPapers(kind: Paper['kind']): Promise<Paper[]> {
  const all = await (await open(kind)).getAll('papers');
  return all.filter((paper) => paper.kind === kind).sort((a, b) => b.changedAt - a.changedAt);
}
