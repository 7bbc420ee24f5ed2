import { addresseeOf } from '../../table/post.ts';
import type { Table } from '../../table/table.ts';

/** Hands the browser a save to keep as a file named after the game. */
export function downloadSave(name: string, save: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([save], { type: 'application/json' }));
  link.download = `${
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'game'
  }.h-hour.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** A game by file sends many, so each says which match it is, when it is from and whom it is for. */
export function downloadTable(name: string, table: Table): void {
  const { game, settings } = table;
  const { scenario, state } = game.position;
  const match = (settings.computerSeed >>> 0).toString(36).slice(-4);
  const address =
    settings.post && ` ${match} turn ${state.turn} for ${scenario.sides[addresseeOf(game, settings.post)]}`;
  downloadSave(name + (address ?? ''), table.save());
}
