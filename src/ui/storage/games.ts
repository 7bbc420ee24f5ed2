import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** A game kept in this browser. Everything but `save` is for listing it without opening it. */
export interface KeptGame {
  readonly id: string;
  readonly name: string;
  readonly progress: string;
  readonly finished: boolean;
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  readonly save: string;
}

interface Schema extends DBSchema {
  games: { key: string; value: KeptGame };
}

let database: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  database ??= openDB<Schema>('h-hour', 1, {
    upgrade: (fresh) => fresh.createObjectStore('games', { keyPath: 'id' }),
  });
  return database;
}

/** Reads and writes in one transaction, so that no other tab can come between. Null if `revise` declines. */
async function revised(id: string, revise: (kept: KeptGame | undefined) => KeptGame | null): Promise<KeptGame | null> {
  const { store, done } = (await open()).transaction('games', 'readwrite');
  const write = async (): Promise<KeptGame | null> => {
    const next = revise(await store.get(id));
    if (next) await store.put(next);
    return next;
  };
  return (await Promise.all([write(), done]))[0];
}

/**
 * Keeps a game in place of the save `over`, under the name that it has by now. Null, with nothing changed, if some
 * other save has been kept under its id since.
 */
export function keepGame(game: KeptGame, over: string | null = null): Promise<KeptGame | null> {
  return revised(game.id, (kept) => (!kept ? game : kept.save === over ? { ...game, name: kept.name } : null));
}

export async function renameGame(id: string, name: string): Promise<void> {
  await revised(id, (kept) => (kept ? { ...kept, name } : null));
}

/** Gives back the game as it was last kept, so that deleting can be undone. */
export async function deleteGame(id: string): Promise<KeptGame | undefined> {
  const { store, done } = (await open()).transaction('games', 'readwrite');
  return (await Promise.all([store.get(id), store.delete(id), done]))[0];
}

export async function keptGame(id: string): Promise<KeptGame | undefined> {
  return (await open()).get('games', id);
}

/** The latest first. */
export async function keptGames(): Promise<KeptGame[]> {
  return (await (await open()).getAll('games')).sort((a, b) => b.playedAt - a.playedAt);
}

/** `crypto.randomUUID` is missing from a page served by plain HTTP. */
export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
