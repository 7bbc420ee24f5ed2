/** The dumps that fill a hex: fuel (18.11) and supplies (18.8). */
import type { Side } from '../../../scenario/vocabulary.ts';
import { paintAlliedStar, paintGermanCross } from '../../counters/marker.ts';
import {
  clipped,
  FLAME,
  fill,
  INK,
  outlined,
  PAPER,
  type Pen,
  placed,
  RED,
  SHADOW,
  stroke,
} from '../../counters/pen.ts';
import { box, circle, oval, steps } from '../../counters/shapes.ts';
import { cachedSprite, type Sprite } from '../../counters/sprite.ts';

const DRUM = 'M-10 -12V11a10 4.4 0 0 0 20 0V-12z';
const TONGUE = 'M0 5q-4.6 -0.6 -4 -5q1 1 1.6 0.6q-0.6 -3.6 2.8 -6q-0.4 3 2.2 5q2.6 4.6 -2.6 5.4z';

/** Back to front. */
const DRUMS = [
  { x: -11, y: -12 },
  { x: 11, y: -12 },
  { x: -21, y: 6 },
  { x: 21, y: 6 },
  { x: 0, y: 12 },
];

function paintDrum(pen: Pen): void {
  fill(pen, DRUM, '#c2382a');
  clipped(pen, DRUM, () => {
    fill(pen, box(-7.4, -14, 3, 32), '#e46a55');
    fill(pen, box(4.6, -14, 6, 32), '#8f2118');
  });
  stroke(pen, 'M-10 -6a10 4.4 0 0 0 20 0M-10 6.4a10 4.4 0 0 0 20 0', '#651610', 1);
  stroke(pen, DRUM, INK, 1);
  outlined(pen, oval(0, -12, 10, 4.4), '#dd5844', 1);
  fill(pen, oval(4, -12.4, 1.9, 1), '#651610');
  placed(pen, { y: 4.6, scale: 0.85 }, () => fill(pen, TONGUE, '#ffd24a'));
}

export function paintFuel(pen: Pen): void {
  fill(pen, oval(4, 16, 35, 16), SHADOW);
  for (const place of DRUMS) placed(pen, place, () => paintDrum(pen));
}

export function fuelSprite(zoom: number, pixelRatio: number): Sprite {
  return cachedSprite('fuel', { x: -34, y: -31, width: 75, height: 65 }, zoom * pixelRatio, paintFuel);
}

interface SupplyLook {
  readonly side: Side;
  readonly damage: number;
  readonly strength: number;
}

/** The last is the first to burn. */
const CRATES = [
  { x: -23, y: 12 },
  { x: 0, y: 12 },
  { x: 23, y: 12 },
  { x: -11.5, y: -6 },
  { x: 11.5, y: -6 },
];

function paintCrate(pen: Pen, isBurnt: boolean): void {
  const [front, lid, batten] = isBurnt ? ['#3b332c', '#54483d', '#1c1a14'] : ['#c39a58', '#e3c58c', '#7a5628'];
  outlined(pen, 'M-11.5 -9l3 -5h23l-3 5z', lid);
  outlined(pen, 'M11.5 -9l3 -5v18l-3 5z', batten);
  outlined(pen, box(-11.5, -9, 23, 18), front);
  stroke(pen, `${box(-9, -6.5, 18, 13)}M-9 6.5L9 -6.5`, batten, 1.3);
}

function paintFire(pen: Pen): void {
  fill(pen, circle(3, -19, 5) + circle(8, -24, 6), 'rgb(60 58 56 / 0.5)');
  placed(pen, { y: -8, scale: 2 }, () => outlined(pen, TONGUE, FLAME, 0.35));
  placed(pen, { y: -4, scale: 0.95 }, () => fill(pen, TONGUE, '#fff3b8'));
}

/** A cell for each point of its strength, which empties as that is lost. */
function paintGauge(pen: Pen, { damage, strength }: SupplyLook): void {
  const cell = 56 / strength;
  outlined(pen, box(-30, 24, 60, 11, 3), INK, 1, PAPER);
  for (const place of steps(strength, 0, 1)) {
    const isSound = place < strength - damage;
    fill(pen, box(-28 + (place + 0.1) * cell, isSound ? 26 : 28.5, 0.8 * cell, isSound ? 7 : 2), isSound ? PAPER : RED);
  }
}

export function supplySprite(look: SupplyLook, zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['supplies', look], { x: -42, y: -44, width: 86, height: 82 }, zoom * pixelRatio, (pen) => {
    const sound = Math.floor(CRATES.length * (1 - look.damage / look.strength));
    fill(pen, oval(4, 18, 39, 11), SHADOW);
    for (const [place, crate] of CRATES.entries()) placed(pen, crate, () => paintCrate(pen, place >= sound));
    for (const crate of CRATES.slice(sound)) placed(pen, crate, () => paintFire(pen));
    placed(pen, { x: -24, y: -24, scale: 0.9 }, () =>
      (look.side === 'allied' ? paintAlliedStar : paintGermanCross)(pen),
    );
    paintGauge(pen, look);
  });
}
