import { Chance } from '../ai/chance.ts';
import { type Cell, hexesApart, hexGrid } from '../hex/grid.ts';
import { type HexId, hexId } from '../hex/id.ts';
import type { Size } from './recipe.ts';

/** The northern half of a battlefield, with its middle row. Links depend on every choice made here staying as it is. */
export interface Layout {
  /** The map is as many hexes wide as deep. That is an odd number, so that each row lies square with its mirror. */
  readonly span: number;
  readonly terrain: ReadonlyMap<HexId, 't' | 'w'>;
  /** From the back edge to the crossroads. */
  readonly road: readonly HexId[];
  readonly centre: readonly HexId[];
  /** The commander's house, on the back edge. */
  readonly house: HexId;
  readonly flag: HexId;
  readonly dump: HexId;
  readonly fuel: readonly HexId[];
  readonly kits: readonly HexId[];
}

const PLANS: Record<Size, { span: number; woods: number; hamlets: number; fuel: number; kits: number }> = {
  skirmish: { span: 11, woods: 3, hamlets: 3, fuel: 2, kits: 2 },
  armour: { span: 15, woods: 6, hamlets: 5, fuel: 3, kits: 3 },
};

/** In hexes. Dumps this far apart, in twos at most, can wall nothing in. */
const BETWEEN_DUMPS = 3;

export function layoutOf(size: Size, seed: number): Layout {
  const plan = PLANS[size];
  const { span } = plan;
  const middle = (span - 1) / 2;
  const chance = new Chance(seed, span);
  const half = hexGrid(span, middle + 1).cells;
  const cellOf = new Map(half.map((cell) => [cell.id, cell]));
  const at = (row: number, column: number): Cell => cellOf.get(hexId(row, column)) as Cell;
  const around = (cell: Cell): Cell[] => cell.around.flatMap((id) => cellOf.get(id ?? '') ?? []);

  const crossroads = at(middle, middle - chance.between(0, 1));
  const road = [crossroads];
  while (road.length <= middle) {
    const [last = crossroads] = road;
    const ways = around(last).filter(({ row, column }) => row < last.row && Math.abs(column - middle) <= 2);
    road.unshift(chance.pick(ways) as Cell);
  }

  const flank = chance.between(0, 1) * 2 - 1;
  const house = at(0, middle + flank * chance.between(3, middle - 1));
  const flag = at(0, middle - flank * chance.between(3, 4));
  const dump = at(1, middle - flank * (middle - 1));
  const terrain = new Map<HexId, 't' | 'w'>([[house.id, 't']]);
  // Nobody can shoot the supply dump from the far edge.
  for (const { id, row } of around(dump)) if (row > dump.row) terrain.set(id, 'w');

  const taken = new Set([...road, dump]);
  const isFree = (cell: Cell): boolean => cell.row > 0 && !taken.has(cell) && !terrain.has(cell.id);
  const clump = (most: number, fits: (cell: Cell) => boolean): Cell[] => {
    const first = chance.pick(half.filter((cell) => isFree(cell) && fits(cell)));
    const others = first ? chance.shuffled(around(first).filter((cell) => isFree(cell) && fits(cell))) : [];
    const cells = first ? [first, ...others.slice(0, chance.between(0, most - 1))] : [];
    for (const cell of cells) taken.add(cell);
    return cells;
  };
  const times = (count: number, make: () => Cell[]): HexId[] =>
    Array.from({ length: count }, make).flatMap((cells) => cells.map(({ id }) => id));

  const fuel: Cell[] = [];
  const takesFuel = (cell: Cell): boolean =>
    cell.row > 1 &&
    cell.row < middle - 1 &&
    cell.column > 0 &&
    cell.column < span - 1 &&
    [dump, ...fuel].every((other) => hexesApart(cell, other) >= BETWEEN_DUMPS);
  for (let left = plan.fuel; left > 0; left--) fuel.push(...clump(2, takesFuel));
  const isOffTheRoad = ({ row }: Cell): boolean => row < middle;
  for (const id of times(plan.hamlets, () => clump(2, () => true))) terrain.set(id, 't');
  for (const id of times(plan.woods, () => clump(3, isOffTheRoad))) terrain.set(id, 'w');

  return {
    span,
    terrain,
    road: road.map(({ id }) => id),
    centre: [crossroads, ...around(crossroads)].map(({ id }) => id),
    house: house.id,
    flag: flag.id,
    dump: dump.id,
    fuel: fuel.map(({ id }) => id),
    kits: times(plan.kits, () => clump(1, (cell) => cell.row > 1 && isOffTheRoad(cell))),
  };
}
