import { FLAME, fill, outlined, type Pen, placed, stroke } from './pen.ts';
import { circle, each, oval, steps } from './shapes.ts';

/** Clear of a counter, and of the objective badge at the upper left. */
const SPOTS = [
  { x: 22, y: -33, degrees: 9 },
  { x: -20, y: 41, degrees: -6 },
  { x: 20, y: 41, degrees: 5 },
];

const CHARRED = '#2c2622';
const RUST = '#b06a3b';

export function paintWrecks(pen: Pen, count: number): void {
  for (const spot of SPOTS.slice(0, count)) placed(pen, spot, () => paintWreck(pen));
}

export function paintWreck(pen: Pen): void {
  fill(pen, oval(0, 1.5, 16, 3.6), 'rgb(40 30 20 / 0.3)');
  fill(pen, circle(-7, -10, 3) + circle(-10.5, -12.5, 3.6) + circle(-15, -13, 2.6), 'rgb(60 58 56 / 0.55)');
  outlined(pen, 'M-9.5 -5q-1.5 -3 0.6 -5.6q0.4 2 1.6 2.2q0 -2.6 1.8 -4q0 3 1.8 7.4z', FLAME, 0.4);
  stroke(pen, 'M4 -8L10 -7.4L14.5 -4', CHARRED, 1.5);
  outlined(pen, 'M-9 2.4H9L12 -1L8 -5.4H6L5 -9.4L-2 -10.6L-3.6 -5.6L-12 -4.4V-0.6z', CHARRED, 0.5);
  fill(
    pen,
    each(steps(5, -7.6, 3.8), (x) => circle(x, 0.2, 1.3)),
    RUST,
  );
  stroke(pen, 'M-11 -2.4H9.5M-2.6 -5.9L5 -5.2', RUST, 0.6);
}
