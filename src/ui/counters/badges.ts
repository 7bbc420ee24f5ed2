import { FLAME, fill, INK, outlined, PAPER, type Pen, placed, RED, stroke, write } from './pen.ts';
import { box, circle, each, square, star, steps } from './shapes.ts';

export type Badge =
  | ('dispersed' | 'fired' | 'moved' | 'forfeit' | 'plotted' | 'spotted' | 'concealed')
  | ('active' | 'acted' | 'covered' | 'stuck');

const GOLD = '#ffd24a';
const SACKING = '#eadcb0';
const EYE = 'M-7.5 0Q0 -10 7.5 0Q0 10 -7.5 0z';

/** Each has an outline of its own, about 14 across. */
export const EMBLEMS: Record<Badge, (pen: Pen) => void> = {
  dispersed(pen) {
    outlined(pen, box(-6, -7, 12, 14, 1.5), RED, 1);
    write(pen, 'D', { x: 0, y: 0, size: 14, colour: PAPER });
  },
  fired(pen) {
    outlined(pen, star(8, 7.8, 4.2), FLAME, 1);
    fill(pen, circle(0, 0, 2.3), '#fff3b8');
  },
  moved(pen) {
    outlined(pen, 'M-6 -3H-0.5V-7L7.2 0L-0.5 7V3H-6z', PAPER, 1.2);
  },
  forfeit(pen) {
    outlined(pen, 'M-4.4 -6H4.4Q4.4 -2 1.4 0Q4.4 2 4.4 6H-4.4Q-4.4 2 -1.4 0Q-4.4 -2 -4.4 -6z', PAPER, 1.2);
    fill(pen, 'M-2.6 -3H2.6L0 0zM-3.6 5.4L0 2L3.6 5.4z', RED);
    outlined(pen, box(-5.6, -7, 11.2, 2) + box(-5.6, 5, 11.2, 2), INK, 0.5, PAPER);
  },
  plotted(pen) {
    outlined(pen, circle(0, 0, 5.4), PAPER, 1.2);
    stroke(pen, 'M-7.5 0H7.5M0 -7.5V7.5', INK, 1.2);
    outlined(pen, circle(0, 0, 2.3), RED, 1, PAPER);
  },
  spotted(pen) {
    outlined(pen, EYE, '#ffe06b', 1.2);
    fill(pen, circle(0, 0, 2.9), INK);
  },
  concealed(pen) {
    outlined(pen, 'M-4.5 5.5a3.6 3.6 0 0 1 -0.2 -6.8a4.7 5 0 0 1 9.4 0a3.6 3.6 0 0 1 -0.2 6.8z', '#3f7a3a', 1.1);
    stroke(pen, 'M0 5.5V-2.5M0 4L-3.4 0.6M0 4L3.4 0.6', PAPER, 1);
  },
  active(pen) {
    outlined(pen, 'M-5 -7.6L8 -2.6L-5 2.4z', GOLD, 1.1);
    outlined(pen, box(-6, -8, 2, 16), INK, 0.5, PAPER);
  },
  acted(pen) {
    outlined(pen, circle(0, 0, 6.8), INK, 1, PAPER);
    stroke(pen, 'M-3.6 0L-1 2.8L3.8 -2.8', PAPER, 2);
  },
  stuck(pen) {
    outlined(pen, box(2.4, -7.4, 5, 14.8, 2.4), '#3f7a3a', 1.1);
    outlined(pen, 'M-7.4 -2.2H-4V-5.4L2 0L-4 5.4V2.2H-7.4z', RED, 1.1);
  },
  covered(pen) {
    outlined(pen, 'M-6.4 -7H6.4V0Q6.4 5 0 7.6Q-6.4 5 -6.4 0z', SACKING, 1.1);
    stroke(pen, 'M-3.4 -2L0 2L3.4 -2', INK, 2);
  },
};

/** What has befallen the unit hangs on its left edge, and what it has done on its right. */
const EDGES: readonly { side: number; badges: readonly Badge[] }[] = [
  { side: -1, badges: ['dispersed', 'covered', 'spotted', 'concealed'] },
  { side: 1, badges: ['active', 'acted', 'fired', 'plotted', 'forfeit', 'moved', 'stuck'] },
];

const EMBLEM_GAP = 14.5;

/** The emblems hang outside the numbers, on a card `half` from centre to edge. */
export function paintBadges(pen: Pen, worn: readonly Badge[], half: number, scale: number): void {
  if (worn.includes('acted')) fill(pen, square(half, 4), 'rgb(128 126 118 / 0.32)');
  if (worn.includes('dispersed')) paintHazardBorder(pen, half);
  if (worn.includes('active')) paintBrackets(pen, half);
  if (worn.includes('covered')) paintSandbags(pen, half);
  for (const { side, badges } of EDGES) {
    const shown = badges.filter((badge) => worn.includes(badge));
    shown.forEach((badge, place) => {
      const y = (place - (shown.length - 1) / 2) * EMBLEM_GAP * scale - 3;
      placed(pen, { x: side * (half - 3 + 6.5 * scale), y, scale }, () => EMBLEMS[badge](pen));
    });
  }
}

function paintBrackets(pen: Pen, half: number): void {
  for (const degrees of steps(4, 0, 90)) {
    placed(pen, { degrees }, () => outlined(pen, `M${-half - 5} ${-half - 5}h17v4.5h-12.5v12.5h-4.5z`, GOLD, 1));
  }
}

function paintSandbags(pen: Pen, half: number): void {
  const bag = (x: number, y: number): string => box(x - 6.5, y, 13, 6, 2.8);
  const wall = each(steps(5, -26, 13), (x) => bag(x, half - 0.5)) + each([-half, half], (x) => bag(x, half - 6.5));
  outlined(pen, wall, SACKING, 0.9);
}

export function paintEliteStar(pen: Pen): void {
  outlined(pen, star(5, 6.6, 2.9), GOLD, 0.8);
}

/** How far a dispersed unit's border stands out from its card. */
export const HAZARD_BORDER = 3.5;

function paintHazardBorder(pen: Pen, half: number): void {
  const outer = square(half + HAZARD_BORDER, 7);
  const inner = square(half - 0.8, 3.5);
  placed(pen, {}, () => {
    pen.clip(new Path2D(outer + inner), 'evenodd');
    fill(pen, outer, PAPER);
    stroke(
      pen,
      each(steps(11, -70, 14), (x) => `M${x - 40} 40l80 -80`),
      RED,
      6,
    );
  });
  stroke(pen, outer + inner, INK, 0.7);
}
