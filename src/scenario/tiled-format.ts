import * as z from 'zod';
import { InputError, readPart } from './input-error.ts';
import { LIMITS, overLimit } from './limits.ts';
import { MAP_FAULT } from './map-document.ts';
import { isRecord, parseShape } from './shape.ts';

const properties = z.array(z.object({ name: z.string(), value: z.unknown() })).default([]);
const point = z.object({ x: z.number(), y: z.number() });
const side = z.int().min(1).max(LIMITS.mapSide);

export const tilesetSchema = z.object({
  name: z.string().default(''),
  tiles: z.array(z.object({ id: z.int(), properties })).default([]),
});

const objectSchema = point.extend({
  name: z.string().default(''),
  /** Tiled 1.9 alone calls this `class`. */
  type: z.string().default(''),
  class: z.string().default(''),
  visible: z.boolean().default(true),
  rotation: z.number().default(0),
  point: z.boolean().default(false),
  polyline: z.array(point).optional(),
  polygon: z.array(point).optional(),
});

const layerSchema = z.object({
  name: z.string().default(''),
  visible: z.boolean().default(true),
  offsetx: z.number().default(0),
  offsety: z.number().default(0),
  compression: z.string().default(''),
  data: z.union([z.array(z.int().min(0)), z.string()]).optional(),
  objects: z.array(objectSchema).default([]),
  layers: z.array(z.unknown()).default([]),
});

const mapSchema = z.object({
  width: side,
  height: side,
  tilewidth: z.number().positive().default(1),
  tileheight: z.number().positive().default(1),
  hexsidelength: z.number().min(0).default(0),
  staggerindex: z.enum(['odd', 'even']),
  properties,
  layers: z.array(z.unknown()),
  tilesets: z.array(tilesetSchema.extend({ firstgid: z.int().min(1), source: z.string().optional() })),
});

export type TiledObject = z.output<typeof objectSchema>;
export type Tileset = z.output<typeof tilesetSchema>;
/** Its offsets include those of its groups, and `path` is its place in the file. */
export type Layer = z.output<typeof layerSchema> & { readonly path: string };
/** `layers` holds those that are shown, from the bottom up, out of their groups. */
export type TiledMap = Omit<z.output<typeof mapSchema>, 'layers'> & { readonly layers: readonly Layer[] };

export function refuseTiled(path: string, message: string): never {
  throw new InputError(MAP_FAULT, [{ path, message }]);
}

export function inMapProperties(setting: string, value: string): string {
  return `in Tiled, under Map > Map Properties, set ${setting} to ${value}`;
}

function refuseOtherLayouts({ orientation, staggeraxis, infinite }: Record<string, unknown>): void {
  if (typeof orientation !== 'string') refuseTiled('orientation', 'is missing, so this is not a Tiled map');
  if (orientation !== 'hexagonal') {
    const cure = inMapProperties('Orientation', 'Hexagonal (Staggered)');
    refuseTiled('orientation', `the map is ${orientation}, not hexagonal; ${cure}`);
  }
  if (staggeraxis !== 'y') {
    const reason = 'the hexes are flat-topped, in staggered columns, and the game has pointed tops in staggered rows';
    refuseTiled(
      'staggeraxis',
      `${staggeraxis === 'x' ? reason : 'should be y'}; ${inMapProperties('Stagger Axis', 'Y')}`,
    );
  }
  if (infinite) refuseTiled('infinite', `an infinite map has no edges; ${inMapProperties('Infinite', 'off')}`);
}

function shownLayers(given: readonly unknown[], group: Layer | undefined, depth: number): Layer[] {
  if (group && depth > LIMITS.nesting) refuseTiled(group.path, overLimit(LIMITS.nesting, 'levels of nesting'));
  return given.flatMap((entry, index) => {
    const path = `${group ? `${group.path}.` : ''}layers[${index}]`;
    const own = readPart(MAP_FAULT, path, () => parseShape(layerSchema, entry, MAP_FAULT));
    const [offsetx, offsety] = [own.offsetx + (group?.offsetx ?? 0), own.offsety + (group?.offsety ?? 0)];
    const layer = { ...own, offsetx, offsety, path };
    return own.visible ? [layer, ...shownLayers(own.layers, layer, depth + 1)] : [];
  });
}

/** The parts of Tiled's JSON map format that the game uses. Throws an InputError. */
export function tiledMapIn(document: unknown): TiledMap {
  if (isRecord(document)) refuseOtherLayouts(document);
  const map = parseShape(mapSchema, document, MAP_FAULT);
  if (map.width * map.height > LIMITS.hexes) refuseTiled('width', `the map ${overLimit(LIMITS.hexes, 'hexes')}`);
  return { ...map, layers: shownLayers(map.layers, undefined, 0) };
}

/** The game shifts its second row east, and Tiled's even stagger its first, so that needs one more row above it. */
export function rowsAdded({ staggerindex }: TiledMap): number {
  return staggerindex === 'even' ? 1 : 0;
}
