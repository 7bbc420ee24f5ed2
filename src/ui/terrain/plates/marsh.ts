import type { Point } from '../../../hex/grid.ts';
import { between, chance, noise } from '../land/chance.ts';
import { type Line, rounded, shift } from '../land/curves.ts';
import { EDGE, type Landscape } from '../land/landscape.ts';
import type { Country } from '../mats/country.ts';
import { type Plate, regions, strokes } from './plate.ts';

const POOL = 0.42;

export function marsh(land: Landscape, inks: Country['marsh']): Plate[] {
  const cover = land.cover('marsh');
  const wetness = cover.map((depth, { x, y }) =>
    depth < EDGE ? -1 : Math.min(noise({ x, y: y * 1.7 }, 34, 70), 4 * (depth - EDGE)),
  );
  const pools = wetness.above(POOL).map((pool) => pool.map(rounded));
  const isBog = (at: Point): boolean => cover.at(at) > EDGE + 0.04 && land.ways.isFree(at, 4);
  const tufts = land.scatter('marsh', 22).filter((at) => isBog(at) && wetness.at(at) < POOL - 0.1);
  const ripples = land.scatter('marsh', 10).filter((at) => isBog(at) && chance(at, 71) < 0.55);
  return [
    regions(inks.bog, cover.above(EDGE)),
    strokes('rgb(85 140 155 / 0.55)', 0.8, ripples.map(ripple)),
    regions(inks.pools, pools),
    strokes('#76a5b2', 0.7, pools.flat()),
    strokes(inks.reeds, 0.95, tufts.flatMap(tuft), 'round'),
  ];
}

function ripple(at: Point): Line {
  const half = between(2.5, 6.5, at, 72);
  return [shift(at, -half, 0), shift(at, half, 0)];
}

function tuft(root: Point): Line[] {
  const height = between(6, 8.5, root, 73);
  const blades = [-2, -1, 0, 1, 2].map((lean) => [
    shift(root, lean * 1.3, 0),
    shift(root, lean * 2.8, -height * (1 - 0.13 * lean ** 2)),
  ]);
  return [...blades, [shift(root, -5.5, 1), shift(root, 5.5, 1)]];
}
