import { describe, expect, it } from 'vitest';
import { parseScenario, type Scenario } from '../../src/scenario/scenario.ts';
import { HEX_WIDTH, sheetOf } from '../../src/ui/board/geometry.ts';
import { dieRows, movementRows, weaponRows } from '../../src/ui/print/chart-tables.ts';
import { chitGroupsOf } from '../../src/ui/print/chits.ts';
import { usualChoices, whyUnprintable } from '../../src/ui/print/choices.ts';
import { counterSheetsOf, counterSizeFor } from '../../src/ui/print/counter-layout.ts';
import { MOST_SHEETS, OVERLAP, sheetsIn, tilesOf, tilingOf } from '../../src/ui/print/map-tiling.ts';
import { roomOn } from '../../src/ui/print/paper.ts';
import { FULL_SCALE, pngScaleOf } from '../../src/ui/print/png-scale.ts';
import { inColumns, setupLinesOf } from '../../src/ui/print/setup-list.ts';
import { pixelsOf, scaled } from '../../src/ui/terrain/press/tiling.ts';
import { SHIPPED, shipped } from '../support/shipped.ts';
import { documentOf } from '../support/sketch.ts';

const gold = shipped('gold-beach');
const CASES = (['A4', 'Letter'] as const).flatMap((paper) =>
  [10, 16, 19, 22.5, 32, 60].map((size) => [paper, size] as const),
);

function plain(columns: number, rows: number): Scenario {
  return parseScenario(documentOf({ map: { terrain: Array(rows).fill('.'.repeat(columns)) } }));
}

describe('the tiled map', () => {
  it.each(CASES)('covers the map on %s at %d mm, to scale and with an even overlap', (paper, size) => {
    const tiling = tilingOf(gold.board, paper, size);
    const { whole, mmPerUnit, columns, rows } = tiling;
    const room = roomOn(paper, tiling.orientation);
    const tiles = tilesOf(tiling);
    expect(tiles).toHaveLength(sheetsIn(tiling));
    expect(HEX_WIDTH * mmPerUnit).toBeCloseTo(size);
    for (const [index, { area, row, column, width, height }] of tiles.entries()) {
      const { x, y, ...shown } = scaled(area, mmPerUnit);
      const [east, south] = [column < columns && tiles[index + 1], tiles[index + columns]];
      expect(shown).toEqual({ width: expect.closeTo(width), height: expect.closeTo(height) });
      expect(width <= room.width && height <= room.height).toBe(true);
      expect(x + width).toBeCloseTo(east ? east.area.x * mmPerUnit + OVERLAP : whole.x + whole.width);
      expect(y + height).toBeCloseTo(south ? south.area.y * mmPerUnit + OVERLAP : whole.y + whole.height);
      expect(row <= rows).toBe(true);
    }
    expect(tiles[0]?.area).toMatchObject({
      x: expect.closeTo(sheetOf(gold.board).x),
      y: expect.closeTo(sheetOf(gold.board).y),
    });
  });

  it('turns the paper the way that needs fewer sheets', () => {
    expect(tilingOf(gold.board, 'A4', 19)).toMatchObject({ orientation: 'landscape', columns: 2, rows: 2 });
    expect(tilingOf(gold.board, 'Letter', 25)).toMatchObject({ orientation: 'portrait', columns: 4, rows: 2 });
  });

  it('refuses a size that is no size, and names the largest that is within the limit', () => {
    const why = (hexSize: number): string | null => whyUnprintable(gold, { ...usualChoices(gold), hexSize });
    for (const size of [Number.NaN, -19, 0, 101]) expect(why(size)).toBe('A hex must be from 10 to 100 mm across.');
    const largest = Number(/hexes of (\d+) mm/.exec(why(100) ?? '')?.[1]);
    expect(why(largest)).toBeNull();
    expect(why(largest + 1)).toContain(`the limit is ${MOST_SHEETS}`);
  });

  it('leaves the mines off under fog of war', () => {
    const foggy = parseScenario({ ...gold.document, modules: { fog: {} } });
    expect([usualChoices(gold).mines, usualChoices(foggy).mines]).toEqual([true, false]);
  });
});

it.each([
  [500, 40],
  [40, 500],
  [141, 141],
  [500, 8],
])('the PNG of a map %d by %d is within a canvas’s limits', (columns, rows) => {
  const area = sheetOf(plain(columns, rows).board);
  const { width, height } = pixelsOf(area, pngScaleOf(area));
  expect(pngScaleOf(area)).toBeLessThan(FULL_SCALE);
  expect(Math.max(width, height)).toBeLessThanOrEqual(16_384);
  expect(width * height).toBeLessThanOrEqual(4096 ** 2);
});

it.each(CASES)('the counter sheets on %s for %d mm hexes hold every chit once, inside the page', (paper, hexSize) => {
  const [groups, room, size] = [chitGroupsOf(gold, []), roomOn(paper), counterSizeFor(hexSize)];
  const blocks = counterSheetsOf(groups, room, size).flat();
  const chits = blocks.flatMap(({ rows }) => rows.flat());
  expect(chits).toEqual(groups.flatMap((group) => group.chits));
  expect(chits.filter(({ is }) => is === 'unit')).toHaveLength(gold.counters.length);
  for (const { top, rows } of blocks) {
    expect(top + rows.length * size).toBeLessThanOrEqual(room.height);
    expect((rows[0]?.length ?? 0) * size).toBeLessThanOrEqual(room.width);
  }
});

it.each(SHIPPED)('the set-up lists of %s name every unit, and keep the mines from the British', (name) => {
  const scenario = shipped(name);
  const names = (side: 'allied' | 'german'): string[] =>
    inColumns(setupLinesOf(scenario, side), 20).flatMap((lines) => lines.map((line) => line.name));
  for (const unit of scenario.counters) expect(names(unit.side)).toContain(unit.name);
  expect(names('allied')).not.toContain('Mines');
});

it('the chart’s tables say what the rulebook does', () => {
  expect(movementRows(gold)).toContainEqual(['Marsh', '1', '–', '–', '+1']);
  expect(weaponRows().map((row) => row.slice(1).join(' '))).toEqual([
    'Armoured Soft',
    '×2 ×½',
    '×1 ×½',
    '×1 ×1',
    '×½ ×1',
    '×½ ×1',
    '– ×1',
    '×½ ',
    '– –',
  ]);
  expect(dieRows('Swim', (die) => (die < 6 ? 'swims' : 'sinks')).slice(1)).toEqual([
    ['1–5', 'Swims'],
    ['6', 'Sinks'],
  ]);
});
