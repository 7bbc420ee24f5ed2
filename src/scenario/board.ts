import { type Cell, type HexGrid, hexesApart, hexGrid, type Point, westToEast } from '../hex/grid.ts';
import { type Hexside, hexesBeside, hexsideOf } from '../hex/hexside.ts';
import type { HexId } from '../hex/id.ts';
import { hexsideIssues, hexsidesIn } from './hexsides.ts';
import { InputError, type InputIssue } from './input-error.ts';
import { LIMITS, overLimit } from './limits.ts';
import type { MapDocument, Place } from './schema.ts';
import { type Mat, TERRAIN_SYMBOLS, type Terrain } from './vocabulary.ts';

export interface Hex extends Cell {
  readonly terrain: Terrain;
  readonly level: number;
  readonly neighbours: readonly HexId[];
  /** The neighbours that follow this hex on a road. */
  readonly roadTo: readonly HexId[];
  /** 1.3: a beach hex that touches the sea. */
  readonly onShoreline: boolean;
}

/** 17.10 to 17.12: how far one sees by the light and by the weather, in hexes, and the hexes lit or full of smoke. */
export interface Air {
  readonly dark: number | null;
  readonly haze: number | null;
  readonly lit: readonly HexId[];
  readonly smoke: readonly HexId[];
}

/** What a game has made of the ground, where that differs from the printed map. */
export interface Ground {
  readonly hedges?: readonly Hexside[];
  readonly wire?: readonly Hexside[];
  readonly sightLimit?: number | null;
  readonly air?: Air | null;
}

/** The map (section 1). A Board never changes: a game that alters the ground goes on with another. */
export class Board {
  readonly grid: HexGrid;
  /** North to south, then west to east. */
  readonly hexes: readonly Hex[];
  /** 1.3: west to east. */
  readonly shoreline: readonly HexId[];
  /** 8.1: the sea hexes that touch the shoreline, west to east. */
  readonly offshore: readonly HexId[];
  readonly roads: readonly (readonly HexId[])[];
  readonly places: readonly Place[];
  /** 14.1: without those that a road passes through. */
  readonly hedges: ReadonlySet<Hexside>;
  readonly wire: ReadonlySet<Hexside>;
  /** 15.2: in hexes. */
  readonly sightLimit: number | null = null;
  readonly air: Air | null = null;
  readonly mat: Mat;
  private readonly original: Board | null = null;
  private readonly byId: ReadonlyMap<HexId, Hex>;

  /** Throws an InputError if the map does not hold together. */
  constructor(map: MapDocument) {
    const symbols = cellsOf(map.terrain);
    const levels = map.elevation && cellsOf(map.elevation);
    const columns = symbols[0]?.length ?? 0;
    refuse([...sizeIssues(columns, symbols.length)]);
    refuse([
      ...rowIssues('terrain', symbols, columns, (symbol) => symbol in TERRAIN_SYMBOLS, 'one of ~ b ^ . w t s m'),
      ...(levels ? rowIssues('elevation', levels, columns, (level) => /\d/.test(level), 'a level from 0 to 9') : []),
      ...(levels && levels.length !== symbols.length
        ? [{ path: 'map.elevation', message: `has ${levels.length} rows, but the terrain has ${symbols.length}` }]
        : []),
    ]);

    this.grid = hexGrid(columns, symbols.length);
    const terrainAt = ({ row, column }: Cell): Terrain =>
      TERRAIN_SYMBOLS[symbols[row]?.[column] as keyof typeof TERRAIN_SYMBOLS];
    const sea = new Set(this.grid.cells.filter((cell) => terrainAt(cell) === 'sea').map((cell) => cell.id));
    const links = roadLinks(map.roads);
    this.hexes = this.grid.cells.map((cell) => {
      const neighbours = cell.around.filter((id) => id !== null);
      const terrain = terrainAt(cell);
      // The spread comes last: V8 gives each object that adds to a leading spread its own shape, which is slow to read.
      return {
        terrain,
        level: Number(levels?.[cell.row]?.[cell.column] ?? 0),
        neighbours,
        roadTo: links.get(cell.id) ?? [],
        onShoreline: terrain === 'beach' && neighbours.some((id) => sea.has(id)),
        ...cell,
      };
    });
    this.byId = new Map(this.hexes.map((hex) => [hex.id, hex]));
    this.shoreline = this.#westToEast((hex) => hex.onShoreline);
    this.offshore = this.#westToEast((hex) => sea.has(hex.id) && hex.neighbours.some((id) => this.hex(id).onShoreline));
    this.mat = map.mat ?? 'grass';
    this.roads = map.roads;
    this.places = map.places;
    refuse([...this.#roadIssues(), ...this.#placeIssues(), ...hexsideIssues(this, map)]);
    const isRoad = ([a, b]: [HexId, HexId]): boolean => this.hex(a).roadTo.includes(b);
    this.hedges = new Set(hexsidesIn(this, map.hedges).filter((it) => !isRoad(hexesBeside(it))));
    this.wire = new Set(hexsidesIn(this, map.wire));
  }

  /** The board as the game began. Whatever depends on the hexes alone is kept with it. */
  get printed(): Board {
    return this.original ?? this;
  }

  /** The printed board with these changes and no others. It shares the hexes. */
  under(ground: Ground | undefined): Board {
    const { printed } = this;
    if (!ground) return printed;
    const { hedges = printed.hedges, wire = printed.wire, sightLimit = null, air = null } = ground;
    const isSame = (had: ReadonlySet<Hexside>, has: Iterable<Hexside>): boolean => [...had].join() === [...has].join();
    const isAsClear = sightLimit === this.sightLimit && JSON.stringify(air) === JSON.stringify(this.air);
    if (isAsClear && isSame(this.hedges, hedges) && isSame(this.wire, wire)) return this;
    const changes = { hedges: new Set(hedges), wire: new Set(wire), sightLimit, air, original: printed };
    return Object.assign(Object.create(Board.prototype), printed, changes);
  }

  /** The caller has checked that the hexes are neighbours. */
  hexside(a: HexId, b: HexId): Hexside {
    return hexsideOf(this.hex(a), this.hex(b));
  }

  has(id: HexId): boolean {
    return this.byId.has(id);
  }

  /** The caller has checked that `id` is on the map. */
  hex(id: HexId): Hex {
    const hex = this.byId.get(id);
    if (!hex) throw new RangeError(`${id} is not on the map`);
    return hex;
  }

  hexAt(point: Point): Hex | undefined {
    const cell = this.grid.cellAt(point);
    return cell && this.hexes[cell.index];
  }

  distance(a: HexId, b: HexId): number {
    return hexesApart(this.hex(a), this.hex(b));
  }

  #westToEast(wanted: (hex: Hex) => boolean): HexId[] {
    return this.hexes
      .filter(wanted)
      .sort(westToEast)
      .map((hex) => hex.id);
  }

  *#roadIssues(): Generator<InputIssue> {
    for (const [number, road] of this.roads.entries()) {
      for (const [step, id] of road.entries()) {
        const path = `map.roads[${number}][${step}]`;
        const previous = road[step - 1];
        if (!this.has(id)) yield { path, message: `${id} is not on the map` };
        else if (this.hex(id).terrain === 'sea') yield { path, message: `${id} is sea` };
        else if (previous && this.has(previous) && this.distance(previous, id) !== 1) {
          yield { path, message: `${id} is not next to ${previous}` };
        }
      }
    }
  }

  *#placeIssues(): Generator<InputIssue> {
    for (const [index, { hex }] of this.places.entries()) {
      if (!this.has(hex)) yield { path: `map.places[${index}].hex`, message: `${hex} is not on the map` };
    }
  }
}

function cellsOf(rows: readonly string[]): string[][] {
  return rows.map((row) => [...row.replace(/\s/g, '')]);
}

function* sizeIssues(columns: number, rows: number): Generator<InputIssue> {
  if (columns > LIMITS.mapSide) yield { path: 'map.terrain[0]', message: overLimit(LIMITS.mapSide, 'hexes in a row') };
  else if (columns * rows > LIMITS.hexes) yield { path: 'map.terrain', message: overLimit(LIMITS.hexes, 'hexes') };
}

function* rowIssues(
  field: string,
  rows: readonly string[][],
  columns: number,
  isValid: (cell: string) => boolean,
  expected: string,
): Generator<InputIssue> {
  for (const [index, row] of rows.entries()) {
    const path = `map.${field}[${index}]`;
    const stray = row.find((cell) => !isValid(cell));
    if (stray !== undefined) yield { path, message: `"${stray}" is not ${expected}` };
    else if (row.length === 0) yield { path, message: 'is empty' };
    else if (row.length !== columns)
      yield { path, message: `has ${row.length} hexes, but the first row has ${columns}` };
  }
}

function roadLinks(roads: readonly (readonly HexId[])[]): Map<HexId, HexId[]> {
  const links = new Map<HexId, HexId[]>();
  for (const road of roads) {
    for (const [step, id] of road.entries()) {
      const beside = [road[step - 1], road[step + 1]].filter((next) => next !== undefined);
      links.set(id, [...new Set([...(links.get(id) ?? []), ...beside])]);
    }
  }
  return links;
}

function refuse(issues: readonly InputIssue[]): void {
  if (issues.length > 0) throw new InputError('The map cannot be used', issues);
}
