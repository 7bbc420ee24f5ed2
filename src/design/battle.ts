import { current } from 'immer';
import { type HexId, hexId } from '../hex/id.ts';
import type { Board } from '../scenario/board.ts';
import { type QuickGame, type QuickRules, quickSchema } from '../scenario/quick-schema.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { type Editable, removeFrom } from './design.ts';
import { boardOf } from './sketch.ts';
import { listing, stamping, type Tool } from './tools.ts';

/** Gives section 18's settings, having switched it on if it was off. */
export function needBattle({ modules }: Editable): QuickRules {
  modules.quick ??= quickSchema.parse({ game: 'crossroads' });
  return modules.quick;
}

/** 18.6 and 18.8 */
export const hasBases = (game: QuickGame): boolean => game === 'flag' || game === 'demolition';

/** The middle of each back edge. */
function usualBases({ grid: { columns, rows } }: Board): Record<Side, HexId> {
  return { allied: hexId(0, columns >> 1), german: hexId(rows - 1, columns >> 1) };
}

/** A game that needs a centre or bases, and has none, is given them. Those of another game are kept for it. */
export function setGame(sheet: Editable, board: Board, game: QuickGame): void {
  const rules = Object.assign(needBattle(sheet), { game });
  const middle = board.hex(hexId(board.grid.rows >> 1, board.grid.columns >> 1));
  if (game === 'crossroads' && rules.centre.length === 0) rules.centre = [middle.id, ...middle.neighbours];
  if (hasBases(game)) rules.bases ??= usualBases(board);
}

const HINTS = {
  centre: 'Drag over the hexes that count as the crossroads.',
  fuel: 'Click a hex for each fuel dump.',
  kits: 'Click a hex for each aid kit.',
};

/** Fuel and a kit take each other's place. */
export function battleTool(field: keyof typeof HINTS): Tool {
  return listing(
    field,
    HINTS[field],
    ({ modules }) => modules.quick?.[field] ?? [],
    ({ modules: { quick } }, hexes) => {
      if (!quick) return;
      quick[field] = hexes;
      if (field !== 'centre') removeFrom(quick[field === 'fuel' ? 'kits' : 'fuel'], (hex) => hexes.includes(hex));
    },
  );
}

export function baseTool(side: Side): Tool {
  const tool = stamping(`bases.${side}`, 'Click the hex where it stands.', (sheet, { id, terrain }) => {
    const { quick } = sheet.modules;
    if (quick && terrain !== 'sea')
      quick.bases = { ...(quick.bases ?? usualBases(boardOf(current(sheet)))), [side]: id };
  });
  return { ...tool, picks: false };
}
