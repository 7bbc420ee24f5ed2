import { LIMITS, refuseOverBytes } from './limits.ts';
import { located, locator } from './locate.ts';
import { MAP_FAULT, parseMap } from './map-document.ts';
import type { ReadRelative } from './named-file.ts';
import type { MapDocument } from './schema.ts';
import { notOneOf } from './suggest.ts';
import { refuseTiled, rowsAdded, type TiledMap, tiledMapIn } from './tiled-format.ts';
import { hedgesAndWire, roadsAndPlaces } from './tiled-objects.ts';
import { groundsOf } from './tiled-tiles.ts';
import { MATS, type Mat } from './vocabulary.ts';
import { parseJsonOrYaml } from './yaml.ts';

const isXml = (text: string): boolean => /^\s*<(\?xml|map\b|tileset\b)/.test(text);

/** Whether a file was written by Tiled, whether or not it can be read. */
export function isTiled(text: string, file: string): boolean {
  const isJsonMap = /^\s*\{/.test(text) && /"orientation"\s*:/.test(text) && /"layers"\s*:/.test(text);
  return /\.t[ms][jx]$/i.test(file) || isXml(text) || isJsonMap;
}

/** As a map file has them, with every second row indented. */
function rowsOf(map: TiledMap, cells: readonly string[]): string[] {
  const { width, height } = map;
  return Array.from({ length: height + rowsAdded(map) }, (_, row) => {
    const start = Math.max(row - rowsAdded(map), 0) * width;
    return (row % 2 ? ' ' : '') + cells.slice(start, start + width).join(' ');
  });
}

/** From the map's own custom property. */
function matOf({ properties }: TiledMap): { mat?: Mat } {
  const index = properties.findIndex(({ name }) => name.trim().toLowerCase() === 'mat');
  if (index < 0) return {};
  const word = String(properties[index]?.value).trim().toLowerCase();
  return { mat: MATS.find((it) => it === word) ?? refuseTiled(`properties[${index}].value`, notOneOf(word, MATS)) };
}

/** Reads a map in Tiled's JSON format. `read` gives the tilesets that it names. Throws an InputError. */
export function parseTiled(text: string, file: string, read: ReadRelative): MapDocument {
  const locate = locator(text, file);
  const document = located(MAP_FAULT, locate, () => {
    refuseOverBytes(MAP_FAULT, text.length, LIMITS.fileBytes);
    if (/\.ts[jx]$/i.test(file)) refuseTiled('', 'it is a tileset; open the map (.tmj) that uses it');
    if (isXml(text)) refuseTiled('', 'it is XML; in Tiled, use File > Save As and choose JSON map files (.tmj)');
    const map = tiledMapIn(parseJsonOrYaml(text, file));
    const grounds = groundsOf(map, read, locate);
    const symbols = grounds.map(({ symbol = '' }) => symbol);
    const levels = grounds.map(({ level = '0' }) => level);
    const isFlat = levels.every((level) => level === '0');
    return {
      ...matOf(map),
      terrain: rowsOf(map, symbols),
      ...(!isFlat && { elevation: rowsOf(map, levels) }),
      ...roadsAndPlaces(map),
      ...hedgesAndWire(map),
    };
  });
  // What is left to find, such as a road in the sea, lies somewhere in the layers.
  return located(
    MAP_FAULT,
    () => locate(['layers']),
    () => parseMap(document),
  );
}
