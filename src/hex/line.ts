import type { Axial, Cell, HexGrid } from './grid.ts';

// Measured in half hex widths across and half radii down, every centre and corner is a whole number,
// so a line that grazes a corner is told exactly from one that cuts it.
const across = ({ q, r }: Axial): number => 2 * q + r;
const down = ({ r }: Axial): number => 3 * r;
const CORNER_OFFSETS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
] as const;

function meets(end: Axial, hex: Axial): boolean {
  const [dx, dy, x, y] = [across(end), down(end), across(hex), down(hex)];
  const along = 3 * x * dx + y * dy;
  if (along <= 0 || along >= 3 * dx * dx + dy * dy) return false;
  const sides = CORNER_OFFSETS.map(([cx, cy]) => Math.sign(dx * (y + cy) - dy * (x + cx)));
  const crossesInside = sides.includes(1) && sides.includes(-1);
  return crossesInside || sides.filter((side) => side === 0).length === 2;
}

const lines = new Map<number, Axial[]>();

function lineFromOrigin(end: Axial): Axial[] {
  const key = end.q * 4096 + end.r;
  let line = lines.get(key);
  if (!line) {
    line = [];
    for (let r = Math.min(0, end.r); r <= Math.max(0, end.r); r++) {
      for (let q = Math.min(0, end.q); q <= Math.max(0, end.q); q++) {
        if (meets(end, { q, r })) line.push({ q, r });
      }
    }
    lines.set(key, line);
  }
  return line;
}

/** 5.2: the hexes of the map that the line between two centres meets, without its ends and in no set order. */
export function cellsBetween(grid: HexGrid, from: Cell, to: Cell): Cell[] {
  const met: Cell[] = [];
  for (const step of lineFromOrigin({ q: to.q - from.q, r: to.r - from.r })) {
    const row = from.r + step.r;
    const column = from.q + step.q + (row >> 1);
    const cell = column >= 0 && column < grid.columns ? grid.cells[row * grid.columns + column] : undefined;
    if (cell) met.push(cell);
  }
  return met;
}

/** The sides of a hex, by their places in `around`, that the line through two centres crosses, runs along or touches. */
export function sidesMet(from: Axial, to: Axial, hex: Axial): number[] {
  const [dx, dy] = [across(to) - across(from), down(to) - down(from)];
  const [x, y] = [across(hex) - across(from), down(hex) - down(from)];
  const signs = CORNER_OFFSETS.map(([cx, cy]) => Math.sign(dx * (y + cy) - dy * (x + cx)));
  return [...signs.keys()].filter((side) => (signs[side] ?? 0) * (signs[(side + 1) % 6] ?? 0) <= 0);
}

/** The side by which the line from a hex's centre to another's leaves it; two, if it leaves by a corner. */
export function sidesToward(hex: Axial, other: Axial): number[] {
  const [dx, dy] = [across(other) - across(hex), down(other) - down(hex)];
  const along = (corner: number): number => {
    const [cx = 0, cy = 0] = CORNER_OFFSETS[corner % 6] ?? [];
    return 3 * cx * dx + cy * dy;
  };
  return sidesMet(hex, other, hex).filter((side) => along(side) + along(side + 1) > 0);
}
