import { type Cell, type HexGrid, hexesApart, hexGrid, type Point } from '../hex/grid.ts';
import type { HexId } from '../hex/id.ts';
import { BARRIERS, type Barrier } from './hexsides.ts';
import { LIMITS, overLimit } from './limits.ts';
import { type MapDocument, mapSchema } from './schema.ts';
import { type Layer, refuseTiled, rowsAdded, type TiledMap, type TiledObject } from './tiled-format.ts';
import { hexsidesAlong } from './tracing.ts';

const PLACE_KINDS = mapSchema.shape.places.unwrap().element.shape.kind.unwrap().options;
/** In hex radii: it decides a line that runs along the side of two hexes. */
const NUDGE = 1e-6;

/** Where a point of an object lies on the game's grid. */
function pointOf(map: TiledMap, layer: Layer, object: TiledObject, { x, y }: Point): Point {
  const angle = (object.rotation * Math.PI) / 180;
  const across = layer.offsetx + object.x + x * Math.cos(angle) - y * Math.sin(angle);
  const down = layer.offsety + object.y + x * Math.sin(angle) + y * Math.cos(angle);
  const rowHeight = (map.tileheight + map.hexsidelength) / 2;
  return {
    x: (across / map.tilewidth - 0.5) * Math.sqrt(3),
    y: ((down - map.tileheight / 2) / rowHeight + rowsAdded(map)) * 1.5,
  };
}

/** The hexes after `from` on a straight way to `to`. */
function stretch(grid: HexGrid, from: Cell, to: Cell): HexId[] {
  const steps = hexesApart(from, to);
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    return (grid.cellAt({ x: x + NUDGE, y }) ?? grid.cellAt({ x: x - NUDGE, y }) ?? to).id;
  });
}

const LINES = ['roads', ...BARRIERS] as const;
type Line = (typeof LINES)[number];
const LINE_WORDS: Record<Line, RegExp> = { roads: /\broads?\b/i, hedges: /\bhedge(row)?s?\b/i, wire: /\bwires?\b/i };

/** What a line is, by its class, or else its name, or else its layer's name. */
function lineOf(layer: Layer, object: TiledObject, path: string): Line | undefined {
  for (const label of [object.type || object.class, object.name, layer.name]) {
    const named = LINES.filter((it) => LINE_WORDS[it].test(label));
    if (named.length > 1)
      refuseTiled(path, `"${label}" could mean ${named.join(' or ')}; give this line one as its class`);
    if (named[0]) return named[0];
  }
  return undefined;
}

/** A named point is a place, and a polyline may be a road. */
export function roadsAndPlaces(map: TiledMap): Pick<MapDocument, 'roads' | 'places'> {
  const grid = hexGrid(map.width, map.height + rowsAdded(map));
  const found: Pick<MapDocument, 'roads' | 'places'> = { roads: [], places: [] };
  let paved = 0;
  for (const layer of map.layers) {
    for (const [index, object] of layer.objects.entries()) {
      if (!object.visible) continue;
      const path = `${layer.path}.objects[${index}]`;
      const { name, point, polyline } = object;
      const kind = (object.type || object.class).toLowerCase();
      const cellAt = (at: Point): Cell =>
        grid.cellAt(pointOf(map, layer, object, at)) ?? refuseTiled(path, 'has a point off the map');
      if (point && name) {
        found.places.push({
          name,
          hex: cellAt({ x: 0, y: 0 }).id,
          kind: PLACE_KINDS.find((it) => it === kind) ?? 'feature',
        });
      } else if (polyline && lineOf(layer, object, path) === 'roads') {
        const road = polyline.map(cellAt).flatMap((cell, corner, corners) => {
          const hexes = corner === 0 ? [cell.id] : stretch(grid, corners[corner - 1] as Cell, cell);
          paved += hexes.length;
          return paved > LIMITS.hexes ? refuseTiled(path, overLimit(LIMITS.hexes, 'hexes of road')) : hexes;
        });
        if (road.length < 2) refuseTiled(path, 'is a road that does not leave its hex');
        found.roads.push(road);
      }
    }
  }
  return found;
}

const MOST_HEXSIDES = 3 * LIMITS.hexes;

const HALF_A_SIDE = 0.5;

/** A polyline or a polygon may be a hedge or wire. */
export function hedgesAndWire(map: TiledMap): Pick<MapDocument, Barrier> {
  const grid = hexGrid(map.width, map.height + rowsAdded(map));
  const found: Pick<MapDocument, Barrier> = {};
  let length = 0;
  for (const layer of map.layers) {
    for (const [index, object] of layer.objects.entries()) {
      const { polyline, polygon = [], visible } = object;
      const corners = (polyline ?? [...polygon, ...polygon.slice(0, 1)]).map((at) => pointOf(map, layer, object, at));
      const path = `${layer.path}.objects[${index}]`;
      const barrier = visible && corners.length > 0 && lineOf(layer, object, path);
      if (!barrier || barrier === 'roads') continue;
      const lengthBefore = length;
      const hexsides = corners.slice(1).flatMap((to, corner) => {
        const from = corners[corner] as Point;
        length += Math.hypot(to.x - from.x, to.y - from.y);
        return length <= MOST_HEXSIDES
          ? hexsidesAlong(grid, from, to)
          : refuseTiled(path, overLimit(MOST_HEXSIDES, 'hexsides of hedge and wire'));
      });
      if (hexsides.length === 0 || length - lengthBefore < HALF_A_SIDE)
        refuseTiled(path, 'follows no side between two hexes; draw it from corner to corner');
      found[barrier] ??= [];
      found[barrier].push([...new Set(hexsides)].join(' '));
    }
  }
  return found;
}
