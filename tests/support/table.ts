import { readSave } from '../../src/game/save.ts';
import type { Side } from '../../src/scenario/vocabulary.ts';
import { PERSON, settingsFor, settingsSchema } from '../../src/table/settings.ts';
import { Table } from '../../src/table/table.ts';
import { type Battle, order } from './battle.ts';

export function tableFor({ game }: Battle, diceSeed = 1, german = PERSON): Table {
  return new Table(game, settingsFor({ allied: PERSON, german }, diceSeed, 2));
}

export function reopen(table: Table): Table {
  const save = readSave(table.save());
  return new Table(save.game, settingsSchema.parse(save.table));
}

/** Answers the present decision from the right seat, with the right token. */
export function answer(table: Table, given = table.automaticOrder()): void {
  const { prompt } = table;
  if (!prompt || !given) throw new Error('there is nothing to answer, or no answer');
  table.submit(prompt.decision.seat, prompt.token, given);
}

/** Gives orders parted by semicolons, each from the seat that is asked. */
export function played(table: Table, script: string): Table {
  for (const text of script.split(';')) answer(table, order(text));
  return table;
}

/** How many orders can be undone, and what stops the next. */
export function reachOf(table: Table, side: Side): string {
  const ways = table.waysBack(side);
  for (let count = 0; ; count++) {
    const way = ways.next();
    if (way.done) return `${count}, then ${way.value}`;
  }
}
