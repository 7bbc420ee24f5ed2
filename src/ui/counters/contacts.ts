/** Section 17: what a mission puts on the map. */
import type { Grade } from '../../scenario/contacts-schema.ts';
import { inkOn } from './lettering.ts';
import { castShadow, fill, INK, outlined, PAPER, placed, RED, stroke, write } from './pen.ts';
import { circle, each, oval, polar, star, steps } from './shapes.ts';
import { cachedSprite, type Sprite } from './sprite.ts';

/** The more dangerous, the darker. */
const GRADE_COLOURS: Record<Grade, string> = { A: RED, B: '#ee8a2a', C: '#f6d865' };

const diamond = (half: number): string => `M0 ${-half}L${half} 0L0 ${half}L${-half} 0z`;

/** 17.2: the map-maker's sign for an enemy, with its grade. */
export function contactSprite(grade: Grade, zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['contact', grade], { x: -32, y: -32, width: 66, height: 67 }, zoom * pixelRatio, (pen) => {
    const colour = GRADE_COLOURS[grade];
    castShadow(pen, diamond(30), 3.6);
    outlined(pen, diamond(30), PAPER, 1.2);
    outlined(pen, diamond(25.5), colour, 0.8);
    write(pen, `${grade}?`, { x: 0, y: 0, size: 24, colour: inkOn(colour), room: 26 });
  });
}

export interface ThreatLook {
  readonly grade: Grade;
  readonly turn: number;
  /** It comes with the next German turn. */
  readonly isNear: boolean;
  /** The way that it comes from, clockwise from east. */
  readonly degrees: number;
}

/** 17.5: an arrow that stops at the edge of a counter in the hex. */
export function threatSprite(look: ThreatLook, zoom: number, pixelRatio: number): Sprite {
  const { grade, turn, isNear, degrees } = look;
  const middle = polar(degrees, 58);
  const area = { x: middle.x - 32, y: middle.y - 32, width: 64, height: 64 };
  return cachedSprite(['threat', look], area, zoom * pixelRatio, (pen) => {
    const arrow = 'M31 0L55 -24V-13.5H82V13.5H55V24z';
    const colour = isNear ? GRADE_COLOURS[grade] : PAPER;
    placed(pen, { degrees }, () => {
      stroke(pen, arrow, PAPER, 4.4);
      fill(pen, arrow, colour);
      stroke(pen, arrow, isNear ? INK : RED, 1.8, isNear ? [] : [5, 3]);
    });
    const lettering = { size: 17, colour: isNear ? inkOn(colour) : RED, room: 22 };
    write(pen, grade, { ...polar(degrees, 48), ...lettering });
    write(pen, `T${turn}`, { ...polar(degrees, 69), ...lettering });
  });
}

/** 17.13: a pit in each corner of the hex, where a counter leaves them in view. */
export function foxholesSprite(zoom: number, pixelRatio: number): Sprite {
  return cachedSprite('foxholes', { x: -46, y: -50, width: 92, height: 100 }, zoom * pixelRatio, (pen) => {
    for (const degrees of steps(6, 0, 60)) {
      placed(pen, { degrees }, () => {
        outlined(pen, 'M-11 -34Q-12 -45 0 -46Q12 -45 11 -34Q0 -28 -11 -34z', '#c2a577', 0.9, '#6a5233');
        fill(pen, oval(0, -37.4, 6.8, 3.9), '#33261a');
      });
    }
  });
}

/** Three rings of billows, from the rim inward. */
const BILLOWS = [
  ...steps(9, 10, 40).map((degrees, billow) => ({ ...polar(degrees, 33), radius: 13 + 2 * ((billow * 2) % 3) })),
  ...steps(5, 30, 72).map((degrees, billow) => ({ ...polar(degrees, 18), radius: 15 + 2 * (billow % 2) })),
  { x: -1, y: -2, radius: 15 },
];

/** 17.12: in its second turn it has begun to break up. */
export function smokeSprite(isThinning: boolean, zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['smoke', isThinning], { x: -53, y: -53, width: 110, height: 112 }, zoom * pixelRatio, (pen) => {
    const billows = BILLOWS.map((it) => ({ ...it, radius: it.radius * (isThinning ? 0.72 : 1) }));
    const cloud = each(billows, ({ x, y, radius }) => circle(x, y, radius));
    castShadow(pen, cloud, 5);
    stroke(pen, cloud, '#55565a', 2);
    for (const { x, y, radius } of billows) {
      const light = pen.createRadialGradient(x - radius / 3, y - radius / 2.4, 1, x, y, radius * 1.1);
      light.addColorStop(0, '#f0efec');
      light.addColorStop(1, '#9a9b9e');
      pen.fillStyle = light;
      pen.fill(new Path2D(circle(x, y, radius)));
    }
  });
}

/** 17.11: burning under its parachute. */
export function flareSprite(zoom: number, pixelRatio: number): Sprite {
  return cachedSprite('flare', { x: -16, y: -26, width: 32, height: 48 }, zoom * pixelRatio, (pen) => {
    stroke(pen, 'M-12 -12L0 6L12 -12M0 6V-13', INK, 0.9);
    outlined(pen, 'M-13 -11A13 13 0 0 1 13 -11Q8.6 -15 4.3 -12Q0 -15.4 -4.3 -12Q-8.6 -15 -13 -11z', PAPER, 1.1);
    placed(pen, { y: 8 }, () => {
      outlined(pen, star(8, 12.5, 5), '#ffd24a', 1);
      fill(pen, circle(0, 0, 3.6), '#fff');
    });
  });
}
