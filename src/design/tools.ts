import type { Hexside } from '../hex/hexside.ts';
import type { HexId } from '../hex/id.ts';
import type { Board, Hex } from '../scenario/board.ts';
import type { Marker } from '../scenario/schema.ts';
import type { Terrain } from '../scenario/vocabulary.ts';
import { type Design, type Editable, removeFrom } from './design.ts';
import { setArrival, unitsIn } from './forces.ts';
import { cutRoads, layRoad, paintLevel, paintTerrain, stretchOf } from './ground.ts';
import { boardOf } from './sketch.ts';
import { addToSector, dropFromSectors, setZone, type ZoneName, zoneIn } from './zones.ts';

/** What a stroke does to each hex that it reaches, having come from another. */
export type Stroke = (sheet: Editable, hex: Hex, from: Hex | null) => void;

/** A way of working on the map. */
export interface Tool {
  readonly key: string;
  readonly hint: string;
  /** The hex that it is used on is then open in the panel. */
  readonly picks?: boolean;
  /** Null if a drag from this hex is left to pan the map. */
  begin(design: Design, hex: Hex): Stroke | null;
  /** For a tool that works on hexsides: what it does to those that the pointer passes. */
  trace?(sheet: Editable, board: Board, hexsides: readonly Hexside[]): void;
}

export type Brush = 'hex' | 'patch' | 'fill';

const REMOVES = 'Start on one to take them away.';

function brushing(
  brush: Brush,
  likeness: (hex: Hex) => unknown,
  paint: (sheet: Editable, hexes: readonly Hex[]) => void,
): Tool['begin'] {
  return (design) => {
    const board = boardOf(design);
    return (sheet, reached, from) => {
      const hex = board.hex(reached.id);
      const patch = brush === 'patch' ? hex.neighbours.map((id) => board.hex(id)) : [];
      const hexes = brush !== 'fill' ? [hex, ...patch] : from ? [] : stretchOf(board, hex, likeness);
      paint(sheet, hexes);
    };
  };
}

/** No tool: a drag moves a counter, or else the map. */
export const LOOK: Tool = {
  key: 'look',
  hint: '',
  picks: true,
  begin(design, start) {
    const unit = unitsIn(design, start.id).at(-1);
    return unit ? (sheet, hex, from) => from && setArrival(sheet, unit.id, { hex: hex.id }) : null;
  },
};

export function terrainTool(terrain: Terrain, brush: Brush): Tool {
  const begin = brushing(
    brush,
    (hex) => hex.terrain,
    (sheet, hexes) => paintTerrain(sheet, hexes, terrain),
  );
  return { key: terrain, hint: `Click or drag to paint ${terrain}.`, begin };
}

export function levelTool(level: number, brush: Brush): Tool {
  const likeness = (hex: Hex): unknown => hex.terrain === 'sea' || hex.terrain === 'beach' || hex.level;
  const begin = brushing(brush, likeness, (sheet, hexes) => {
    for (const hex of hexes) if (hex.terrain !== 'sea') paintLevel(sheet, hex, level);
  });
  return {
    key: `level ${level}`,
    hint: `Click or drag to set level ${level}. A step of two levels is a cliff.`,
    begin,
  };
}

export const ROAD: Tool = {
  key: 'road',
  hint: 'Drag from hex to hex to draw a road.',
  begin: () => (sheet, hex, from) => from && layRoad(sheet, from, hex),
};

export const NO_ROAD: Tool = {
  key: 'no road',
  hint: 'Click or drag to take roads out of hexes.',
  begin: () => (sheet, hex) => cutRoads(sheet, (id) => id === hex.id),
};

/** For one hex at a time. */
export function stamping(key: string, hint: string, stamp: (sheet: Editable, hex: Hex) => void): Tool {
  return { key, hint, picks: true, begin: () => (sheet, hex, from) => from || stamp(sheet, hex) };
}

export const NAME = stamping('name', 'Click a hex, and type the name to letter there.', ({ map }, { id, terrain }) => {
  const kind = terrain === 'town' ? 'town' : terrain === 'sea' ? 'beach' : terrain === 'stream' ? 'water' : 'feature';
  if (!map.places.some(({ hex }) => hex === id)) map.places.push({ name: 'New place', hex: id, kind });
});

export const OBJECTIVE = stamping(
  'objective',
  'Click a land hex to make it an objective.',
  ({ objectives, markers, map }, { id, terrain }) => {
    const name = [...markers, ...map.places].find((it) => it.hex === id && it.name)?.name;
    if (terrain !== 'sea' && !objectives.some(({ hex }) => hex === id))
      objectives.push({ hex: id, points: 3, holder: 'german', name });
  },
);

export const FORT = stamping('fort', 'Click a land hex to put a fort in it.', ({ markers }, { id, terrain }) => {
  if (terrain !== 'sea' && !markers.some(({ hex, kind }) => hex === id && kind === 'fort'))
    markers.push({ kind: 'fort', hex: id, defence: 20 });
});

/** A stroke adds, unless it starts where there is one already. */
function toggling(has: (design: Design, hex: HexId) => boolean, add: Stroke, remove: Stroke): Tool['begin'] {
  return (design, start) =>
    has(design, start.id) ? remove : (sheet, hex, from) => has(sheet, hex.id) || add(sheet, hex, from);
}

export function markerTool(kind: Exclude<Marker['kind'], 'fort'>): Tool {
  const begin = toggling(
    ({ markers }, hex) => markers.some((it) => it.hex === hex && it.kind === kind),
    ({ markers }, { id, terrain }) => terrain === 'sea' || markers.push({ kind, hex: id }),
    ({ markers }, { id }) => removeFrom(markers, (it) => it.hex === id && it.kind === kind),
  );
  return { key: kind, hint: `Click or drag over land to place them. ${REMOVES}`, begin };
}

/** Paints land hexes into a list, and out of it. */
export function listing(
  key: string,
  hint: string,
  hexesIn: (design: Design) => readonly HexId[],
  put: (sheet: Editable, hexes: HexId[]) => unknown,
): Tool {
  const begin = toggling(
    (design, hex) => hexesIn(design).includes(hex),
    (sheet, { id, terrain }) => terrain === 'sea' || put(sheet, [...hexesIn(sheet), id]),
    (sheet, { id }) =>
      hexesIn(sheet).includes(id) &&
      put(
        sheet,
        hexesIn(sheet).filter((hex) => hex !== id),
      ),
  );
  return { key, hint: `${hint} ${REMOVES}`, begin };
}

export function zoneTool(name: ZoneName): Tool {
  const hint =
    name === 'positions'
      ? 'Click the hexes whose hedges the defenders have dug into.'
      : 'Drag over land; the hexes of your own set-up always count.';
  return listing(
    `zone ${name}`,
    hint,
    (design) => zoneIn(design, name),
    (sheet, hexes) => setZone(sheet, name, hexes),
  );
}

export function sectorTool(sector: { id: string; name: string }): Tool {
  const begin: Tool['begin'] = (design, start) =>
    toggling(
      ({ sectors }, hex) => sectors.some(({ id, hexes }) => id === sector.id && hexes.includes(hex)),
      (sheet, { id }) => boardOf(design).offshore.includes(id) && addToSector(sheet, sector, id),
      (sheet, { id }) => dropFromSectors(sheet, (hex, owner) => hex === id && owner === sector.id),
    )(design, start);
  return {
    key: `sector ${sector.id}`,
    hint: `Drag along the outlined sea hexes that touch the beach. ${REMOVES}`,
    begin,
  };
}

/** 3.6. The last entry hex cannot be taken away. */
export function entryTool(unit: string): Tool {
  const entryOf = ({ units }: Editable): HexId[] => units.find(({ id }) => id === unit)?.enter ?? [];
  const begin = toggling(
    (design, hex) => entryOf(design).includes(hex),
    (sheet, { id, terrain }) => terrain === 'sea' || entryOf(sheet).push(id),
    (sheet, { id }) => entryOf(sheet).length > 1 && removeFrom(entryOf(sheet), (hex) => hex === id),
  );
  return { key: `entry ${unit}`, hint: `Click the hexes by which it may come on. ${REMOVES}`, begin };
}
