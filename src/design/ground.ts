import { hexGrid } from '../hex/grid.ts';
import { type HexId, hexId } from '../hex/id.ts';
import type { Board, Hex } from '../scenario/board.ts';
import { SIDES, SYMBOL_OF, type Terrain } from '../scenario/vocabulary.ts';
import { type Editable, removeFrom } from './design.ts';
import { cutBarriers } from './hedges.ts';
import { dropFromModules } from './module-references.ts';
import { dropFromSectors } from './zones.ts';

const bare = (row: string): string => row.replace(/\s/g, '');

function write(rows: string[], { row, column }: Hex, symbol: string): void {
  const cells = bare(rows[row] ?? '');
  if (cells[column] !== symbol) rows[row] = cells.slice(0, column) + symbol + cells.slice(column + 1);
}

/** Parts each road where it meets a hex that it may no longer cross. */
export function cutRoads({ map }: Editable, isCut: (hex: HexId) => boolean): void {
  if (!map.roads.some((road) => road.some(isCut))) return;
  map.roads = map.roads.flatMap((road) => {
    const cuts = [-1, ...road.flatMap((hex, step) => (isCut(hex) ? step : [])), road.length];
    return cuts
      .slice(1)
      .map((end, index) => road.slice((cuts[index] ?? 0) + 1, end))
      .filter(({ length }) => length > 1);
  });
}

export function paintLevel({ map }: Editable, hex: Hex, level: number): void {
  if (!map.elevation && level === 0) return;
  map.elevation ??= map.terrain.map((row) => '0'.repeat(bare(row).length));
  write(map.elevation, hex, String(level));
}

/** The sea and its beach lie at level 0, and a bluff stands above them. */
export function paintTerrain(sheet: Editable, hexes: readonly Hex[], terrain: Terrain): void {
  const changed = hexes.filter((hex) => hex.terrain !== terrain);
  for (const hex of changed) {
    write(sheet.map.terrain, hex, SYMBOL_OF.get(terrain) as string);
    if (terrain === 'sea' || terrain === 'beach') paintLevel(sheet, hex, 0);
    if (terrain === 'bluff' && hex.level === 0) paintLevel(sheet, hex, 1);
  }
  if (terrain !== 'sea') return;
  const flooded = new Set(changed.map(({ id }) => id));
  for (const cut of [cutRoads, cutBarriers]) cut(sheet, (id) => flooded.has(id));
}

/** Joins two neighbours, as part of a road that ends at the first if there is one. */
export function layRoad({ map }: Editable, from: Hex, to: Hex): void {
  const joins = (road: HexId[]): boolean =>
    road.some((hex, step) => hex === from.id && (road[step + 1] === to.id || road[step - 1] === to.id));
  if (from.terrain === 'sea' || to.terrain === 'sea' || !from.neighbours.includes(to.id) || map.roads.some(joins))
    return;
  const road = map.roads.findLast((it) => it.at(-1) === from.id);
  if (road) road.push(to.id);
  else map.roads.push([from.id, to.id]);
}

/** The hex, and all that join it and are alike. */
export function stretchOf(board: Board, start: Hex, likeness: (hex: Hex) => unknown): Hex[] {
  const found = new Set([start]);
  for (const { neighbours } of found)
    for (const hex of neighbours.map((id) => board.hex(id))) if (likeness(hex) === likeness(start)) found.add(hex);
  return [...found];
}

/** The hexes after `from`, as straight as they can go, so that a quick drag skips none. */
export function wayBetween(board: Board, from: Hex, to: Hex): Hex[] {
  const offLine = ({ x, y }: Hex): number => Math.abs((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
  const way: Hex[] = [];
  for (let at = from.id; at !== to.id; at = (way.at(-1) as Hex).id) {
    const nearer = board.hex(at).neighbours.filter((id) => board.distance(id, to.id) < board.distance(at, to.id));
    way.push(nearer.map((id) => board.hex(id)).sort((a, b) => offLine(a) - offLine(b))[0] as Hex);
  }
  return way;
}

/** 18.6 and 18.8: a base that is beyond the new edges comes in to them. */
function drawInBases({ map, modules }: Editable, columns: number, rows: number): void {
  const { bases } = modules.quick ?? {};
  for (const { id, row, column } of bases ? hexGrid(bare(map.terrain[0] ?? '').length, map.terrain.length).cells : [])
    for (const side of SIDES)
      if (bases?.[side] === id) bases[side] = hexId(Math.min(row, rows - 1), Math.min(column, columns - 1));
}

/** Moves the east and south edges. New ground carries on the old, and whatever lay beyond the edges goes. */
export function resize(sheet: Editable, columns: number, rows: number): void {
  const { map, zones, setup, modules } = sheet;
  const fitted = (old: string[]): string[] =>
    Array.from({ length: rows }, (_, row) => {
      const cells = bare(old[row] ?? old.at(-1) ?? '');
      return cells.padEnd(columns, cells.at(-1)).slice(0, columns);
    });
  drawInBases(sheet, columns, rows);
  map.terrain = fitted(map.terrain);
  if (map.elevation) map.elevation = fitted(map.elevation);

  const kept = new Set(
    Array.from({ length: columns * rows }, (_, at) => hexId(Math.floor(at / columns), at % columns)),
  );
  const isOff = (hex: HexId): boolean => !kept.has(hex);
  cutRoads(sheet, isOff);
  cutBarriers(sheet, isOff);
  for (const list of [map.places, sheet.markers, sheet.objectives])
    removeFrom<{ hex: HexId }>(list, ({ hex }) => isOff(hex));
  for (const zone of [zones?.garrison, zones?.obstacles, setup?.german, modules.bocage?.positions])
    removeFrom(zone ?? [], isOff);
  removeFrom(sheet.landingPlan, ({ sea, beach }) => isOff(sea) || isOff(beach));
  dropFromSectors(sheet, isOff);
  dropFromModules(sheet, isOff);
}
