import type { Point } from '../../../hex/grid.ts';
import type { Mat } from '../../../scenario/vocabulary.ts';
import type { Boundary } from '../land/boundaries.ts';
import { between, chance, jitter, noise, wander } from '../land/chance.ts';
import { beside, facing, heading, type Line, mix, type Station, shift, steps } from '../land/curves.ts';
import { type Disc, disc, discs, type Plate, polygons, strokes } from './plate.ts';
import { type Storeys, trees } from './woods.ts';

type Ends = Boundary['ends'];

/** Darker than any wood, so that a hedge can be followed along the edge of one. */
const THORN: Storeys = [
  { shade: '#3d5f38', leaf: '#557c45', light: '#6e9453' },
  { shade: '#42643a', leaf: '#618849', light: '#7fa35b' },
  { shade: '#4a6b3b', leaf: '#6f934e', light: '#93b266' },
];
const OAK: Storeys = [
  { shade: '#466a3e', leaf: '#6c9553', light: '#94b56c' },
  { shade: '#527240', leaf: '#80a057', light: '#aac074' },
];
const RIME: Storeys = [
  { shade: '#463d36', leaf: '#6f665e', light: '#f4f7fa' },
  { shade: '#4f443a', leaf: '#a9aeb4', light: '#ffffff' },
];
const SCRUB: Storeys = [
  { shade: '#55562f', leaf: '#767644', light: '#989660' },
  { shade: '#5f5a33', leaf: '#85824d', light: '#aba56e' },
];

interface Hedging {
  readonly verge: string;
  readonly bank: string;
  readonly heart: string;
  readonly bushes: Storeys;
  readonly standards: Storeys;
}

const HEDGINGS: Record<Mat, Hedging> = {
  grass: { verge: 'rgb(120 132 70 / 0.16)', bank: '#b3ab78', heart: '#34522f', bushes: THORN, standards: OAK },
  snow: { verge: 'rgb(110 135 170 / 0.16)', bank: '#c9d4df', heart: '#3a332e', bushes: RIME, standards: RIME },
  desert: { verge: 'rgb(160 115 60 / 0.16)', bank: '#c4a26c', heart: '#4b482a', bushes: SCRUB, standards: SCRUB },
};

const BUSHES_A_SIDE = 12;

export function middleOf([from, to]: Ends): Station {
  return facing(mix(from, to, 0.5), heading(from, to));
}

/** It strays by place alone, so that hedges which share a corner still meet. */
function spineOf([from, to]: Ends): Line {
  return steps(BUSHES_A_SIDE + 1).map((step) => wander(mix(from, to, step / BUSHES_A_SIDE), 2.4, 26));
}

function bushAt(at: Point): Disc {
  return disc(jitter(at, 1.7), between(3.9, 5.3, at, 101) + 0.9 * noise(at, 34, 102));
}

function banks(spines: readonly Line[], { verge, bank, heart }: Hedging): Plate[] {
  const shadows = spines.map((spine) => spine.map((at) => shift(at, 2.6, 3.2)));
  return [
    strokes(verge, 21, spines, 'round'),
    strokes(bank, 13.5, spines, 'round'),
    strokes('rgb(38 52 34 / 0.24)', 11, shadows, 'round'),
    strokes(heart, 7, spines, 'round'),
  ];
}

/** An earth bank, a thicket along it, and here and there a tree that has been left to grow. */
export function hedges(sides: readonly Ends[], mat: Mat): Plate[] {
  const hedging = HEDGINGS[mat];
  const spines = sides.map(spineOf);
  const oaks = spines
    .flatMap((spine) => spine.filter((at, step) => step % 4 === 2 && chance(at, 103) < 0.17))
    .map((at) => disc(jitter(at, 2), between(6.8, 8.8, at, 104)));
  return [
    ...banks(spines, hedging),
    ...trees(spines.flat().map(bushAt), hedging.bushes),
    ...trees(oaks, hedging.standards),
  ];
}

function blotOf(middle: Station, along: number, across: number): Line {
  return steps(22).map((step) => {
    const [angle, ragged] = [(2 * Math.PI * step) / 22, between(0.82, 1.1, middle, 110 + step)];
    return beside(middle, along * ragged * Math.cos(angle), across * ragged * Math.sin(angle));
  });
}

/** A pair of ruts across a hexside. */
export function rutsOf(middle: Station): Line[] {
  const slew = between(-2.5, 2.5, middle, 105);
  return [-6, 6].map((ahead) => [-19, -7, 7, 19].map((right) => beside(middle, ahead + (slew * right) / 19, right)));
}

/** 14.1: raw earth where the bank was, between two torn ends. */
export function gaps(sides: readonly Ends[], mat: Mat): Plate[] {
  const middles = sides.map(middleOf);
  const stubs = sides.map(spineOf).flatMap((spine) => [spine.slice(0, 2), spine.slice(-2)]);
  const debris = (salt: number): Disc[] =>
    middles.flatMap((middle) =>
      steps(7).map((piece) => {
        const at = beside(middle, between(-17, 17, middle, salt + piece), between(-17, 17, middle, salt + 10 + piece));
        return disc(at, between(0.8, 1.9, at, 106));
      }),
    );
  const earth = (colour: string, along: number, across: number): Plate =>
    polygons(
      colour,
      middles.map((middle) => blotOf(middle, along, across)),
    );
  return [
    earth('rgb(196 170 116 / 0.5)', 21, 18),
    earth('#c4a671', 18, 10),
    strokes('rgb(110 82 46 / 0.6)', 3, middles.flatMap(rutsOf), 'round'),
    discs('#86683c', debris(140)),
    discs('#5d8448', debris(160)),
    ...banks(stubs, HEDGINGS[mat]),
    ...trees(stubs.flat().map(bushAt), HEDGINGS[mat].bushes),
  ];
}
