import { InputError } from '../../scenario/input-error.ts';
import { addresseeOf, continues } from '../../table/post.ts';
import type { Table } from '../../table/table.ts';
import { counted } from '../../words/terms.ts';
import { reopenTable } from '../session/seating.ts';
import { type KeptGame, keepGame, keptGames } from '../storage/games.ts';
import { freshSlot, recordOf, type Slot } from '../storage/record.ts';
import { textIn } from '../storage/upload.ts';

/** Why a file may not be the one that was meant: this browser sent it, or has no game that it goes on with. */
export type Doubt = { readonly kind: 'sent'; readonly from: string } | { readonly kind: 'unknown' | 'diverged' };

export interface Arrival {
  readonly table: Table;
  readonly slot: Slot;
  readonly doubt?: Doubt;
  /** The game in `slot` has all that the file has, and is given in its place. */
  readonly isStale?: boolean;
}

/** The kept games by file that have the same dice. */
function matchesOf({ settings }: Table, games: readonly KeptGame[]): Arrival[] {
  return games
    .filter(({ save }) => save.includes(`"diceSeed":${settings.diceSeed},`))
    .flatMap((slot) => {
      try {
        const table = reopenTable(slot.save);
        return table.settings.post ? { table, slot } : [];
      } catch (error) {
        if (error instanceof InputError) return [];
        throw error;
      }
    });
}

/** A file for the side that must decide takes the place of that side's game, if it goes on from it. */
function delivered(table: Table, fresh: Slot, games: readonly KeptGame[]): Arrival {
  const { game, settings } = table;
  if (!settings.post) return { table, slot: fresh };
  const here = addresseeOf(game, settings.post);
  table.playBy({ ...settings.post, here });
  const matches = matchesOf(table, games);
  const own = matches.filter((it) => it.table.settings.post?.here === here);
  const ahead = own.find((it) => continues(it.table.game, game));
  if (ahead) return { ...ahead, isStale: true };
  const behind = own.find((it) => continues(game, it.table.game));
  if (behind) return { table, slot: behind.slot };
  const sender = matches.find((it) => continues(it.table.game, game));
  if (sender) return { table, slot: fresh, doubt: { kind: 'sent', from: sender.slot.id } };
  const isFirst = settings.post.seen[here] === 0;
  return {
    table,
    slot: fresh,
    doubt: own.length > 0 ? { kind: 'diverged' } : isFirst ? undefined : { kind: 'unknown' },
  };
}

/** Reads a save, and finds its place among the games kept. It keeps nothing yet. Rejects with an InputError. */
export async function arrivalOf(file: File): Promise<Arrival> {
  const table = reopenTable(await textIn(file));
  const [save, games] = [table.save(), await keptGames().catch(() => [])];
  const same = !table.settings.post && games.find((kept) => kept.save === save);
  if (same) return { table, slot: same, isStale: true };
  const { name } = table.game.position.scenario;
  return delivered(table, freshSlot(games.some((it) => it.name === name) ? `${name} (imported)` : name), games);
}

/** Gives the slot as it is once the game is kept; null if it could not be. */
export function shelve({ table, slot }: Arrival): Promise<Slot | null> {
  return keepGame(recordOf(table, slot), slot.save).catch(() => null);
}

export function faultIn(file: File, error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  return error.message.startsWith(file.name) ? `${error.message}.` : `${file.name}: ${error.message}.`;
}

/** Adds files to the list of games, and says how that went. */
export async function importAll(files: readonly File[]): Promise<{ summary: string; faults: string[] }> {
  const faults: string[] = [];
  let [added, had] = [0, 0];
  for (const file of files) {
    try {
      const arrival = await arrivalOf(file);
      if (arrival.isStale || arrival.doubt?.kind === 'sent') had++;
      else if (await shelve(arrival)) added++;
      else faults.push(`${file.name} could not be kept in this browser.`);
    } catch (error) {
      faults.push(faultIn(file, error));
    }
  }
  const already = had > 0 ? ` ${had} ${had === 1 ? 'was' : 'were'} already here.` : '';
  return { summary: `${added > 0 ? counted(added, 'game') : 'No game'} imported.${already}`, faults };
}
