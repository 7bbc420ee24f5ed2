import type { Mat } from '../../../scenario/vocabulary.ts';
import { areaOf, type Boundary } from '../land/boundaries.ts';
import { overlap } from '../land/survey.ts';
import { gaps, hedges } from './hedges.ts';
import type { Impression, Pen } from './plate.ts';
import { flattenedWire, wire } from './wire.ts';

/** Unlike the other plates, these are laid out for each impression, since a game alters them. */
export function paintBoundaries(
  pen: Pen,
  impression: Impression,
  boundaries: readonly Boundary[],
  mat: Mat = 'grass',
): void {
  const near = boundaries.filter((it) => overlap(areaOf(it), impression.area));
  const sides = (barrier: Boundary['barrier'], isDown: boolean): Boundary['ends'][] =>
    near.filter((it) => it.barrier === barrier && it.isDown === isDown).map(({ ends }) => ends);
  const plates = [
    ...gaps(sides('hedges', true), mat),
    ...hedges(sides('hedges', false), mat),
    ...flattenedWire(sides('wire', true), impression.zoom),
    ...wire(sides('wire', false), impression.zoom),
  ];
  for (const plate of plates) plate(pen, impression);
}
