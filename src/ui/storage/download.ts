import { addresseeOf } from '../../table/post.ts';
import type { Table } from '../../table/table.ts';

/** Hands the browser a file to keep, called after `name` in plain words. */
export function download(name: string, ending: string, content: Blob): void {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['untitled'];
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${words.join('-')}.${ending}`;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function downloadSave(name: string, save: string): void {
  download(name, 'h-hour.json', new Blob([save], { type: 'application/json' }));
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
