/** The smaller things of a quick battle: flags, aid kits and scorch marks. */
import type { Side } from '../../../scenario/vocabulary.ts';
import { paintGermanCross } from '../../counters/marker.ts';
import { castShadow, clipped, fill, INK, outlined, PAPER, placed, RED, SHADOW, stroke } from '../../counters/pen.ts';
import { box, circle, each, oval, polar, polygon, star, steps } from '../../counters/shapes.ts';
import { cachedSprite, type Sprite } from '../../counters/sprite.ts';

const CLOTH = 'M-18 -29q11 -5 22 0t22 0v29q-11 5 -22 0t-22 0z';

/** The foot of a flag's pole, from the middle of its sprite. */
const POLE = { x: -19, y: 28 };

/** 18.6 */
export function flagSprite(side: Side, zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['flag', side], { x: -25, y: -39, width: 57, height: 71 }, zoom * pixelRatio, (pen) => {
    castShadow(pen, CLOTH, 3.6);
    fill(pen, CLOTH, side === 'allied' ? '#1f4e8c' : '#8b9396');
    placed(pen, { x: 4, y: -14.5, scale: 0.85 }, () =>
      side === 'allied' ? fill(pen, star(5, 13, 5.4), PAPER) : paintGermanCross(pen),
    );
    clipped(pen, CLOTH, () => fill(pen, box(13, -36, 7, 44), 'rgb(0 0 0 / 0.13)'));
    stroke(pen, CLOTH, INK, 1.2);
    outlined(pen, box(POLE.x - 1.6, -32, 3.2, 32 + POLE.y, 1.4), '#e3c58c', 1);
    outlined(pen, circle(POLE.x, -33.5, 3.2), '#ffd24a', 1);
  });
}

/** The cairn that a flag stands in, which shows its home while it is away. */
export function cairnSprite(zoom: number, pixelRatio: number): Sprite {
  return cachedSprite('cairn', { x: -36, y: 15, width: 38, height: 24 }, zoom * pixelRatio, (pen) => {
    placed(pen, POLE, () => {
      fill(pen, oval(2, 3, 16, 6), SHADOW);
      for (const { x, y } of steps(7, 250, 360 / 7).map((degrees) => polar(degrees, 9)))
        outlined(pen, oval(x, y / 2, 4.8, 3.4), '#cfc8b4');
    });
  });
}

/** 18.4 */
export function kitSprite(zoom: number, pixelRatio: number): Sprite {
  return cachedSprite('kit', { x: -20, y: -20, width: 43, height: 39 }, zoom * pixelRatio, (pen) => {
    const tin = box(-18, -12, 36, 26, 4);
    castShadow(pen, tin, 3.6);
    stroke(pen, 'M-7 -12v-5h14v5', INK, 2.4);
    fill(pen, tin, PAPER);
    clipped(pen, tin, () => fill(pen, box(-18, 10, 36, 4) + box(14, -12, 4, 26), '#d9d0b6'));
    stroke(pen, tin, INK, 1.2);
    stroke(pen, 'M0 -8V9M-8.5 0.5H8.5', RED, 5.6);
  });
}

/** 18.12: no two `variant`s are quite alike. */
export function scorchSprite(variant: number, zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['scorch', variant], { x: -44, y: -44, width: 88, height: 88 }, zoom * pixelRatio, (pen) => {
    const wobble = (step: number): number => Math.sin(step * (7.3 + variant) + variant) / 2 + 0.5;
    const rays = steps(38, 0, 1).map((step) =>
      polar((step * 360) / 38, step % 2 ? 19 + 5 * wobble(step) : 28 + 14 * wobble(step)),
    );
    const soot = pen.createRadialGradient(0, 0, 4, 0, 0, 42);
    soot.addColorStop(0, 'rgb(34 27 20 / 0.72)');
    soot.addColorStop(0.5, 'rgb(62 48 34 / 0.42)');
    soot.addColorStop(1, 'rgb(62 48 34 / 0.08)');
    pen.fillStyle = soot;
    pen.fill(new Path2D(polygon(rays)));
    const clods = steps(9, 0, 1).map((step) => polar(step * 137 + variant * 50, 16 + 20 * wobble(step)));
    fill(
      pen,
      each(clods, ({ x, y }) => circle(x, y, 1.4)),
      'rgb(34 27 20 / 0.55)',
    );
  });
}
