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

/** A named point is a place. A polyline is a road if its class, its name or its layer's name says so. */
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
      } else if (polyline && [kind, name, layer.name].some((word) => /\broads?\b/i.test(word))) {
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

const BARRIER_WORDS: Record<Barrier, RegExp> = { hedges: /\bhedge(row)?s?\b/i, wire: /\bwires?\b/i };
const MOST_HEXSIDES = 3 * LIMITS.hexes;

/** A polyline or a polygon is a hedge or wire if its class, or else its name, or else its layer's name says so. */
export function hedgesAndWire(map: TiledMap): Pick<MapDocument, Barrier> {
  const grid = hexGrid(map.width, map.height + rowsAdded(map));
  const found: Pick<MapDocument, Barrier> = {};
  let length = 0;
  for (const layer of map.layers) {
    for (const [index, object] of layer.objects.entries()) {
      const { type, name, polyline, polygon = [], visible } = object;
      const [barrier] = [type || object.class, name, layer.name].flatMap((word) =>
        BARRIERS.filter((it) => BARRIER_WORDS[it].test(word)),
      );
      const corners = (polyline ?? [...polygon, ...polygon.slice(0, 1)]).map((at) => pointOf(map, layer, object, at));
      if (!visible || !barrier || corners.length === 0) continue;
      const path = `${layer.path}.objects[${index}]`;
      const hexsides = corners.slice(1).flatMap((to, corner) => {
        const from = corners[corner] as Point;
        length += Math.hypot(to.x - from.x, to.y - from.y);
        return length <= MOST_HEXSIDES
          ? hexsidesAlong(grid, from, to)
          : refuseTiled(path, overLimit(MOST_HEXSIDES, 'hexsides of hedge and wire'));
      });
      if (hexsides.length === 0) refuseTiled(path, 'follows no side between two hexes; draw it from corner to corner');
      found[barrier] ??= [];
      found[barrier].push([...new Set(hexsides)].join(' '));
    }
  }
  return found;
}
