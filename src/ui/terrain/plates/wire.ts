import type { Boundary } from '../land/boundaries.ts';
import { between } from '../land/chance.ts';
import { beside, type Line, type Station, shift, steps } from '../land/curves.ts';
import { middleOf, rutsOf } from './hedges.ts';
import { type Plate, strokes } from './plate.ts';

type Ends = Boundary['ends'];

const STEEL = '#2b2e33';
const PALE = 'rgb(250 246 232 / 0.92)';
const POINTS_A_LOOP = 14;
/** From the middle of a hexside to its end pickets. */
const HALF = 22;

/** Seen from far out, wire has fewer loops and a thicker strand. */
function gaugeAt(zoom: number): { loops: number; strand: number } {
  return { loops: zoom < 0.6 ? 4 : 7, strand: Math.min(Math.max(1.05, 0.95 / zoom), 3) };
}

function coilOf(middle: Station, loops: number): Line {
  const count = loops * POINTS_A_LOOP;
  return steps(count + 1).map((step) => {
    const angle = (2 * Math.PI * step) / POINTS_A_LOOP;
    return beside(middle, HALF * ((2 * step) / count - 1) + (24 / loops) * Math.sin(angle), -5.6 * Math.cos(angle));
  });
}

function picketAt(middle: Station, ahead: number): Line[] {
  return [-1, 1].map((lean) => [beside(middle, ahead - 3 * lean, -7.5), beside(middle, ahead + 3 * lean, 7.5)]);
}

/** Concertina on crossed pickets, with a pale casing by which it shows against a hedge. */
export function wire(sides: readonly Ends[], zoom: number): Plate[] {
  const { loops, strand } = gaugeAt(zoom);
  const middles = sides.map(middleOf);
  const coils = middles.map((middle) => coilOf(middle, loops));
  const pickets = middles.flatMap((middle) => [-HALF, HALF].flatMap((ahead) => picketAt(middle, ahead)));
  const shadows = [...coils, ...pickets].map((line) => line.map((at) => shift(at, 1.6, 2)));
  return [
    strokes('rgb(40 40 30 / 0.22)', strand + 1.4, shadows, 'round'),
    strokes(PALE, strand + 2, [...coils, ...pickets], 'round'),
    strokes(STEEL, strand, coils, 'round'),
    strokes('#5a3a1c', strand + 0.9, pickets, 'round'),
  ];
}

/** 14.7: fallen pickets and a few dragged strands, with the way between them clear. */
export function flattenedWire(sides: readonly Ends[], zoom: number): Plate[] {
  const { strand } = gaugeAt(zoom);
  const middles = sides.map(middleOf);
  const atBothEnds = (lineOf: (middle: Station, end: number) => Line): Line[] =>
    middles.flatMap((middle) => [-1, 1].map((end) => lineOf(middle, end)));
  const strands = atBothEnds((middle, end) =>
    steps(30).map((step) =>
      beside(middle, end * (HALF - 0.3 * step + 2.6 * Math.sin(step / 1.5)), 0.3 * step + 1.7 * Math.cos(step / 1.5)),
    ),
  );
  const pickets = atBothEnds((middle, end) => [
    beside(middle, end * HALF, -3),
    beside(middle, end * between(10, 15, middle, 120 + end), -9),
  ]);
  return [
    strokes('rgb(110 82 46 / 0.36)', 3, middles.flatMap(rutsOf), 'round'),
    strokes('#6b6d6c', 0.8 * strand, strands, 'round'),
    strokes('#7b5c3a', strand + 0.7, pickets, 'round'),
  ];
}
