/** Section 15: what the patrols put on the map. */
import { inkOn } from './lettering.ts';
import { castShadow, clipped, fill, INK, outlined, PAPER, placed, RED, stroke, write } from './pen.ts';
import { circle, polar, polygon, steps } from './shapes.ts';
import { cachedSprite, type Sprite } from './sprite.ts';

/** A patrol's colour, and the letter that tells it without. */
export interface PatrolMark {
  readonly colour: string;
  readonly letter: string;
}

const CHIP_RADIUS = 25;
const CHIP = circle(0, 0, CHIP_RADIUS);

/** 15.4: a gaming chip, with a sector for each patrol that knows of it. */
export function chipSprite(marks: readonly PatrolMark[], zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['chip', marks], { x: -29, y: -29, width: 60, height: 61 }, zoom * pixelRatio, (pen) => {
    const sweep = 360 / marks.length;
    const isShared = marks.length > 1;
    castShadow(pen, CHIP, 3.6);
    marks.forEach(({ colour, letter }, place) => {
      const rim = steps(13, 90 + place * sweep, sweep / 12).map((degrees) => polar(degrees, 2 * CHIP_RADIUS));
      const sector = polygon(isShared ? [{ x: 0, y: 0 }, ...rim] : rim);
      clipped(pen, CHIP, () => outlined(pen, sector, colour, 1.2, PAPER));
      const at = polar(90 + (place + 0.5) * sweep, isShared ? 9 : 0);
      const size = isShared ? 36 / marks.length + 2 : 24;
      write(pen, isShared ? letter : `${letter}?`, { ...at, size, colour: inkOn(colour), room: isShared ? 13 : 28 });
    });
    const notch = (Math.PI * (CHIP_RADIUS - 2.5)) / 8;
    stroke(pen, circle(0, 0, CHIP_RADIUS - 2.5), PAPER, 5, [0.7 * notch, 1.3 * notch]);
    stroke(pen, circle(0, 0, CHIP_RADIUS - 6.4), PAPER, 0.8);
    stroke(pen, CHIP, INK, 1.2);
  });
}

/** 15.8: a gunner's graticule, wide enough to show round a counter. */
export function registrationSprite(zoom: number, pixelRatio: number): Sprite {
  return cachedSprite('registration', { x: -48, y: -48, width: 96, height: 96 }, zoom * pixelRatio, (pen) => {
    const graticule = `${circle(0, 0, 36)}M0 -44V-25M0 44V25M-44 0H-25M44 0H25`;
    pen.lineCap = 'round';
    fill(pen, circle(0, 0, 36), 'rgb(184 35 27 / 0.1)');
    stroke(pen, graticule, PAPER, 5.4);
    stroke(pen, graticule, RED, 2.8);
  });
}

/** 15.3: searched, and found empty. */
export function searchedSprite(zoom: number, pixelRatio: number): Sprite {
  return cachedSprite('searched', { x: -14, y: -14, width: 28, height: 28 }, zoom * pixelRatio, (pen) =>
    placed(pen, {}, () => {
      const nought = `${circle(0, 0, 8)}M-9 9L9 -9`;
      pen.lineCap = 'round';
      stroke(pen, nought, 'rgb(20 28 48 / 0.7)', 4.6);
      stroke(pen, nought, PAPER, 2);
    }),
  );
}
