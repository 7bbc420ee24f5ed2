import type { UnitType } from '../../scenario/schema.ts';
import type { Rect } from '../board/geometry.ts';
import { type Badge, paintBadges, paintEliteStar } from './badges.ts';
import { inkOn, shortened } from './lettering.ts';
import { LIVERIES } from './livery.ts';
import { castShadow, clipped, fill, INK, outlined, PAPER, type Pen, placed, RED, stroke, write } from './pen.ts';
import { pictureOf } from './pictures/catalogue.ts';
import { paintPicture } from './pictures/paint.ts';
import { box, square, steps } from './shapes.ts';
import { cachedSprite, type Sprite } from './sprite.ts';

export type { Badge };

export const COUNTER_SIZE = 58;

export interface CounterLook {
  type: UnitType;
  name: string;
  /** The formation's colour, as `#rrggbb`. */
  stripe: string | null;
  badges: readonly Badge[];
  passenger: UnitType | null;
  /** 14.8: those that an engineer still carries. */
  charges?: number;
  /** 17.9: the shots left, where they are counted. */
  rounds?: number;
  /** Under another counter it shows only its card, since stray figures would read as the top one's. */
  buried?: boolean;
}

const HALF = COUNTER_SIZE / 2;
const CARD = square(HALF, 4);
const MARGIN = 26.2;
const BOX: Rect = { x: -46, y: -42, width: 92, height: 78 };

/** A counter narrower than this on the screen has the plain face. */
const PLAIN_BELOW = 34;

interface Face {
  figures: number;
  /** The middles of the two rows of figures. */
  top: number;
  bottom: number;
  picture: Rect;
  stripeTop: number;
  named: boolean;
  badgeScale: number;
}

const FULL_FACE: Face = {
  figures: 16,
  top: -20.6,
  bottom: 14,
  picture: { x: -26.5, y: -13.6, width: 53, height: 20.6 },
  stripeTop: 21,
  named: true,
  badgeScale: 1,
};

const PLAIN_FACE: Face = {
  figures: 20,
  top: -20,
  bottom: 17.4,
  picture: { x: -27.5, y: -12.6, width: 55, height: 22.6 },
  stripeTop: 25,
  named: false,
  badgeScale: 1.25,
};

export function counterSprite(look: CounterLook, zoom: number, pixelRatio: number): Sprite {
  const face = COUNTER_SIZE * zoom < PLAIN_BELOW ? PLAIN_FACE : FULL_FACE;
  return cachedSprite(['counter', look, face.named], BOX, zoom * pixelRatio, (pen) => {
    paintCard(pen, look, face);
    if (look.buried)
      return paintBadges(
        pen,
        look.badges.filter((badge) => badge === 'dispersed'),
        HALF,
        face.badgeScale,
      );
    paintPicture(pen, pictureOf(look.type), LIVERIES[look.type.side], face.picture);
    paintFigures(pen, look.type, face);
    if (look.passenger) paintPassenger(pen, look.passenger, face);
    else paintDistinctions(pen, look, face);
    paintBadges(pen, look.badges, HALF, face.badgeScale);
  });
}

function paintCard(pen: Pen, { type, name, stripe, badges }: CounterLook, face: Face): void {
  const { card, faded, edge } = LIVERIES[type.side];
  const band = stripe ?? edge;
  castShadow(pen, CARD, 3.6);
  placed(pen, { x: 1, y: 1.5 }, () => outlined(pen, CARD, edge, 0.6));
  fill(pen, CARD, badges.includes('dispersed') ? faded : card);
  clipped(pen, CARD, () => {
    fill(pen, box(-HALF, face.stripeTop, COUNTER_SIZE, HALF - face.stripeTop), band);
    placed(pen, { x: 0.7, y: 0.7 }, () => stroke(pen, CARD, 'rgb(255 255 255 / 0.3)', 1));
  });
  stroke(pen, CARD, INK, 0.7);
  if (face.named) {
    const y = (face.stripeTop + HALF) / 2 - 0.3;
    write(pen, shortened(name), { x: 0, y, size: 7.6, colour: inkOn(band), room: 2 * MARGIN });
  }
}

function paintFigures(pen: Pen, type: UnitType, { figures: size, top, bottom }: Face): void {
  const corner = { size, colour: LIVERIES[type.side].ink, room: 17 };
  const range = `${type.range}${type.abilities.includes('long-range') ? '*' : ''}`;
  write(pen, `${type.attack}`, { ...corner, x: -MARGIN, y: top, align: 'left' });
  write(pen, range, { ...corner, x: MARGIN, y: top, align: 'right' });
  write(pen, `${type.defence}`, { ...corner, x: -MARGIN, y: bottom, align: 'left' });
  write(pen, `${type.move}`, { ...corner, x: MARGIN, y: bottom, align: 'right' });
  paintClass(pen, type, top - 0.4, size * 0.82);
}

function paintClass(pen: Pen, type: UnitType, y: number, size: number): void {
  const { ink } = LIVERIES[type.side];
  write(pen, type.class, { x: 0, y, size, colour: ink, room: 14 });
  // Without serifs, a row of "2 I 2" reads as three figures.
  if (type.class === 'I') {
    placed(pen, { y, scale: size }, () => stroke(pen, 'M-0.19 -0.3h0.38M-0.19 0.3h0.38', ink, 0.12));
  }
}

/** Between the lower figures: a star for an elite unit (16.9), and its counted shots or a stick for each charge. */
function paintDistinctions(pen: Pen, { type, charges = 0, rounds }: CounterLook, { bottom }: Face): void {
  const isElite = type.abilities.includes('elite');
  const starAt = rounds === undefined ? -2.8 * charges : -7;
  if (isElite) placed(pen, { x: starAt, y: bottom + 0.6 }, () => paintEliteStar(pen));
  if (rounds !== undefined) placed(pen, { x: isElite ? 8 : 0, y: bottom }, () => paintShots(pen, rounds));
  for (const x of steps(rounds === undefined ? charges : 0, (isElite ? 7 : 0.8) - 2.8 * charges, 5.6)) {
    outlined(pen, box(x, bottom - 4.6, 4, 9.6, 1.2), RED, 0.7, type.side === 'allied' ? INK : PAPER);
  }
}

/** A cartridge with a number on its case, which turns red with the last shot gone. */
function paintShots(pen: Pen, rounds: number): void {
  outlined(pen, 'M2.6 -4.4Q7 -3.6 9 0Q7 3.6 2.6 4.4z', rounds > 0 ? '#c47a3a' : RED, 0.7);
  outlined(pen, box(-8, -5.6, 11.6, 11.2, 1.2), rounds > 0 ? PAPER : RED, 0.7);
  write(pen, `${rounds}`, { x: -2.2, y: 0, size: 12.5, colour: rounds > 0 ? INK : PAPER, room: 10 });
}

function paintPassenger(pen: Pen, passenger: UnitType, { bottom }: Face): void {
  const livery = LIVERIES[passenger.side];
  placed(pen, { x: -1.6, y: bottom + 0.2 }, () => {
    const inset = box(-10.5, -6.3, 21, 12.6, 2);
    castShadow(pen, inset, 1.4);
    stroke(pen, inset, INK, 2.2);
    outlined(pen, inset, livery.card, 1, PAPER);
    paintPicture(pen, pictureOf(passenger), livery, { x: -9.5, y: -5, width: 19, height: 10 });
  });
}
