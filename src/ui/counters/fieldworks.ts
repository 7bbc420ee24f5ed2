/** Section 14: what stands on the map, but is not printed on it. */
import type { Side } from '../../scenario/vocabulary.ts';
import { LIVERIES } from './livery.ts';
import { castShadow, FLAME, fill, INK, outlined, PAPER, placed, RED, stroke } from './pen.ts';
import { box, circle, each, star, steps } from './shapes.ts';
import { cachedSprite, type Sprite } from './sprite.ts';

const SANDBAGS = each([-13.6, -4.4, 4.8], (x) => box(x, -37, 8.8, 4.6, 2.1));

/** 14.6: a fire trench behind sandbags, along each side of the hex. */
export function positionSprite(zoom: number, pixelRatio: number): Sprite {
  return cachedSprite('position', { x: -46, y: -50, width: 92, height: 100 }, zoom * pixelRatio, (pen) => {
    const allRound = (paint: () => void): void => {
      for (const degrees of steps(6, 30, 60)) placed(pen, { degrees }, paint);
    };
    const trench = 'M-17 -29.4H-6V-26.6H6V-29.4H17';
    pen.lineCap = 'round';
    allRound(() => stroke(pen, 'M-18 -31.4H18', '#cdb684', 11));
    allRound(() => stroke(pen, trench, '#4a3720', 2.8));
    allRound(() => outlined(pen, SANDBAGS, '#eadcb0', 0.8, '#54452a'));
  });
}

/** 14.8: a bundle with its fuse, on a disc for the Allies and a diamond for the Germans. */
export function chargeSprite(side: Side, zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['charge', side], { x: -19, y: -19, width: 39, height: 40 }, zoom * pixelRatio, (pen) => {
    const ground = side === 'allied' ? circle(0, 0, 12.5) : 'M0 -15.5L15.5 0L0 15.5L-15.5 0z';
    const { card, ink } = LIVERIES[side];
    castShadow(pen, ground, 2.4);
    stroke(pen, ground, INK, 3.4);
    outlined(pen, ground, card, 1.5, PAPER);
    stroke(pen, 'M0 -3Q0 -8 4 -7.4', ink, 1.2);
    outlined(
      pen,
      each([-5.7, -1.9, 1.9], (x) => box(x, -4, 3.8, 11.5, 1.2)),
      RED,
      0.7,
    );
    fill(pen, box(-6.2, 0.6, 12.4, 2.4), PAPER);
    placed(pen, { x: 6, y: -7.4 }, () => outlined(pen, star(6, 4.2, 1.9), FLAME, 0.5));
  });
}
