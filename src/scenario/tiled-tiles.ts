import type { InputIssue } from './input-error.ts';
import { keysOf, type Locate, located, locator, placedError } from './locate.ts';
import { MAP_FAULT } from './map-document.ts';
import { type ReadRelative, readNamed } from './named-file.ts';
import { parseShape } from './shape.ts';
import { notOneOf } from './suggest.ts';
import {
  inMapProperties,
  type Layer,
  refuseTiled,
  type TiledMap,
  type Tileset,
  tilesetSchema,
} from './tiled-format.ts';
import { SYMBOL_OF, TERRAIN_SYMBOLS } from './vocabulary.ts';
import { parseJsonOrYaml } from './yaml.ts';

/** What the tiles in a cell say of it. */
export interface Ground {
  readonly symbol?: string;
  readonly level?: string;
}

/** The four highest bits of a tile's global id say how it is flipped and turned. */
const ID_BITS = 0x0fffffff;
const MOST_ISSUES = 100;

function externalTileset(source: string, field: string, read: ReadRelative): Tileset {
  const refuseXml = (): never =>
    refuseTiled(field, `${source} is XML; in Tiled, embed the tileset in the map, or save it as JSON (.tsj)`);
  if (/\.tsx$/i.test(source)) refuseXml();
  const text = readNamed(read, source, field);
  if (/^\s*</.test(text)) refuseXml();
  return located(MAP_FAULT, locator(text, source), () =>
    parseShape(tilesetSchema, parseJsonOrYaml(text, source), MAP_FAULT),
  );
}

/** A string says what is wrong with the tile. */
function groundOf({ name, tiles }: Tileset, id: number): Ground | string {
  const properties = tiles.find((it) => it.id === id)?.properties ?? [];
  const property = (wanted: string): string | undefined => {
    const value = properties.find((it) => it.name.trim().toLowerCase() === wanted)?.value;
    return value === undefined
      ? value
      : (typeof value === 'string' ? value : JSON.stringify(value)).trim().toLowerCase();
  };
  const tile = `tile ${id} of the tileset "${name}"`;
  const [terrain, level = property('elevation')] = [property('terrain'), property('level')];
  if (terrain === undefined && level === undefined) {
    return `${tile} has no "terrain" property; give it one, or hide its layer if that is only decoration`;
  }
  if (level !== undefined && !/^\d$/.test(level)) return `${tile} has the level "${level}", which should be 0 to 9`;
  if ((property('elevation') ?? level) !== level) return `${tile} has a "level" and an "elevation" that differ`;
  const height = level === undefined ? {} : { level };
  if (terrain === undefined) return height;
  const symbol = Object.hasOwn(TERRAIN_SYMBOLS, terrain) ? terrain : SYMBOL_OF.get(terrain);
  return symbol ? { symbol, ...height } : `in ${tile}, the terrain ${notOneOf(terrain, [...SYMBOL_OF.keys()])}`;
}

/** Gives the ground of a global id. A tileset's own file is read only if one of its tiles is used. */
function palette({ tilesets }: TiledMap, read: ReadRelative): (gid: number) => Ground | string {
  const sets = [...tilesets.entries()].sort(([, a], [, b]) => b.firstgid - a.firstgid);
  const loaded = new Map<number, Tileset>();
  const known = new Map<number, Ground | string>();
  const lookUp = (gid: number): Ground | string => {
    const found = sets.find(([, { firstgid }]) => firstgid <= gid);
    if (!found) return `tile ${gid} is in no tileset`;
    const [index, set] = found;
    const tileset =
      loaded.get(index) ?? (set.source ? externalTileset(set.source, `tilesets[${index}].source`, read) : set);
    loaded.set(index, tileset);
    return groundOf(tileset, gid - set.firstgid);
  };
  return (gid) => {
    const ground = known.get(gid) ?? lookUp(gid);
    known.set(gid, ground);
    return ground;
  };
}

function gidsIn({ data = [], compression, path }: Layer): number[] {
  if (typeof data !== 'string') return data;
  if (compression) {
    refuseTiled(
      `${path}.compression`,
      `the layer is compressed with ${compression}; ${inMapProperties('Tile Layer Format', 'CSV')}`,
    );
  }
  try {
    const bytes = new DataView(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)).buffer);
    return Array.from({ length: Math.ceil(bytes.byteLength / 4) }, (_, index) => bytes.getUint32(index * 4, true));
  } catch {
    return refuseTiled(`${path}.data`, 'is damaged: it should be base64, with four bytes for each cell');
  }
}

/** Each cell in reading order. The highest tile with a terrain gives it, and likewise the level. */
export function groundsOf(map: TiledMap, read: ReadRelative, locate: Locate): Ground[] {
  const { width, height } = map;
  const layers = map.layers.filter(({ data }) => data !== undefined);
  const bottom = layers[0] ?? refuseTiled('layers', 'there is no tile layer, or all are hidden');
  const groundFor = palette(map, read);
  const grounds: Ground[] = Array.from({ length: width * height }, () => ({}));
  const faults = new Map<number, [Layer, string]>();
  for (const layer of layers) {
    const gids = gidsIn(layer);
    if (gids.length !== grounds.length) {
      refuseTiled(`${layer.path}.data`, `has ${gids.length} cells, but the map is ${width} by ${height}`);
    }
    for (const [cell, gid] of gids.entries()) {
      const ground = gid & ID_BITS ? groundFor(gid & ID_BITS) : {};
      if (typeof ground === 'string') faults.set(cell, [layer, ground]);
      else grounds[cell] = { ...grounds[cell], ...ground };
    }
  }
  for (const [cell, { symbol, level }] of grounds.entries()) {
    if (symbol || faults.has(cell)) continue;
    faults.set(cell, [
      bottom,
      level ? 'has no tile with a "terrain" property' : 'is empty in every layer that is shown',
    ]);
  }
  if (faults.size === 0) return grounds;
  const issues = [...faults].slice(0, MOST_ISSUES).map(([cell, [layer, message]]): InputIssue => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const path = `row ${y + 1}, column ${x + 1} (${x}, ${y} in Tiled)`;
    return { ...locate(keysOf(`${layer.path}.data[${cell}]`)), path, message };
  });
  throw placedError(MAP_FAULT, issues);
}
