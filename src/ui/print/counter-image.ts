import type { Token } from '../../modules/bag/facts.ts';
import { capitalised, MARKER_WORDS } from '../../words/terms.ts';
import { EMBLEMS } from '../counters/badges.ts';
import { chipSprite, registrationSprite } from '../counters/chips.ts';
import { COUNTER_SIZE, counterSprite } from '../counters/counter.ts';
import { chargeSprite } from '../counters/fieldworks.ts';
import { LIVERIES } from '../counters/livery.ts';
import { markerSprite, objectiveSprite, paintAlliedStar, paintGermanCross, shieldSprite } from '../counters/marker.ts';
import { clipped, fill, INK, outlined, PAPER, type Pen, placed, stroke, write } from '../counters/pen.ts';
import { box, circle, each, oval, square } from '../counters/shapes.ts';
import { paintWreck } from '../counters/wreck.ts';
import { pixelsOf } from '../terrain/press/tiling.ts';
import { imageOf, stamp } from './canvas.ts';
import type { Chit, SignChit } from './chit.ts';
import type { Block } from './counter-layout.ts';
import { pixelsPerMm, type Size } from './paper.ts';

const DPI = 300;

/** In board units. The rim round the card lets a cut stray without taking a figure. */
const HALF = COUNTER_SIZE / 2 + 1.5;
const SQUARE = square(HALF, 0);

const TOKENS: Record<Token, (pen: Pen) => void> = {
  allied: paintAlliedStar,
  german: paintGermanCross,
  timer: (pen) => placed(pen, { scale: 1.8 }, () => EMBLEMS.forfeit(pen)),
};

function paintGap(pen: Pen): void {
  fill(pen, oval(0, 0, 17, 12), '#c4a671');
  stroke(pen, 'M-6 -18V18M6 -18V18', '#6e522e', 3);
  const bushes = each([-26, -19, 19, 26], (x) => circle(x, 0, 6));
  outlined(pen, bushes, '#618849', 1, '#34522f');
}

/** The side of the square that a sign from the map is fitted into. */
const SIGN_ROOM = 44;

function paintSign(pen: Pen, { draw }: SignChit, scale: number): void {
  const { x, y, width, height } = draw(1, 1);
  const by = SIGN_ROOM / Math.max(width, height);
  placed(pen, { scale: by }, () => stamp(pen, draw(scale * by, 1), { x: -x - width / 2, y: -y - height / 2 }));
}

function paintEmblem(pen: Pen, chit: Exclude<Chit, { is: 'unit' }>, scale: number): void {
  const enlarged = (by: number, paint: (scale: number) => void): void =>
    placed(pen, { scale: by }, () => paint(scale * by));
  if (chit.is === 'marker' && chit.kind === 'wreck') placed(pen, { y: 8, scale: 1.5 }, () => paintWreck(pen));
  else if (chit.is === 'marker') {
    const { kind, defence } = chit;
    const look = { kind, count: 1, joins: kind === 'mines' ? [] : [1, 4] };
    enlarged(0.44, (sharp) => stamp(pen, markerSprite(look, sharp, 1)));
    if (defence) enlarged(1.15, (sharp) => stamp(pen, shieldSprite(defence, sharp, 1)));
  } else if (chit.is === 'objective') enlarged(1.4, (sharp) => stamp(pen, objectiveSprite(chit, sharp, 1)));
  else if (chit.is === 'badge') enlarged(2.4, () => EMBLEMS[chit.badge](pen));
  else if (chit.is === 'charge') enlarged(1.25, (sharp) => stamp(pen, chargeSprite(chit.side, sharp, 1)));
  else if (chit.is === 'chip') enlarged(0.78, (sharp) => stamp(pen, chipSprite([chit.mark], sharp, 1)));
  else if (chit.is === 'registered') enlarged(0.44, (sharp) => stamp(pen, registrationSprite(sharp, 1)));
  else if (chit.is === 'sign') paintSign(pen, chit, scale);
  else if (chit.is === 'gap') paintGap(pen);
  else if (chit.is === 'token') enlarged(1.45, () => TOKENS[chit.token](pen));
  else stroke(pen, 'M-13 0L-4 10L14 -12', INK, 5);
}

function paintChit(pen: Pen, chit: Chit, scale: number): void {
  if (chit.is === 'unit') {
    fill(pen, SQUARE, LIVERIES[chit.look.type.side].edge);
    stamp(pen, counterSprite(chit.look, 1, scale));
    return;
  }
  const word = chit.is === 'marker' ? MARKER_WORDS[chit.kind].name : 'word' in chit ? chit.word : capitalised(chit.is);
  fill(pen, SQUARE, PAPER);
  placed(pen, { y: -6 }, () => paintEmblem(pen, chit, scale));
  write(pen, word, { x: 0, y: 22.5, size: 11, colour: INK, room: COUNTER_SIZE - 6 });
}

/** A sheet's chits, each `size` square, without its titles or cut lines. */
export function counterImage(blocks: readonly Block[], room: Size, size: number): Promise<Blob> {
  const density = pixelsPerMm(DPI);
  const scale = size / (2 * HALF);
  return imageOf(pixelsOf({ x: 0, y: 0, ...room }, density), density, 'image/png', (pen) => {
    fill(pen, box(-1, -1, room.width + 2, room.height + 2), '#fff');
    for (const { top, rows } of blocks) {
      for (const [row, chits] of rows.entries()) {
        for (const [column, chit] of chits.entries()) {
          placed(pen, { x: (column + 0.5) * size, y: top + (row + 0.5) * size, scale }, () =>
            clipped(pen, SQUARE, () => paintChit(pen, chit, scale * density)),
          );
        }
      }
    }
  });
}
