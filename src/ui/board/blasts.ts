import type { Point } from '../../hex/grid.ts';
import { between } from './motion.ts';

/** Paints one moment of an effect; `share` runs from 0 to 1. */
export type Effect = (pen: CanvasRenderingContext2D, share: number) => void;

const TURN = 2 * Math.PI;
/** Spreads any number of things evenly round a circle. */
export const GOLDEN_ANGLE = 2.39996;

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

export function offset({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

/** A soft-edged blob. `colour` is `#rrggbb`. */
export function disc(
  pen: CanvasRenderingContext2D,
  { x, y }: Point,
  radius: number,
  colour: string,
  alpha: number,
): void {
  if (alpha <= 0 || radius <= 0) return;
  const glow = pen.createRadialGradient(x, y, radius * 0.45, x, y, radius);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour}00`);
  Object.assign(pen, { fillStyle: glow, globalAlpha: Math.min(alpha, 1) });
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

/** The same effect, confined to part of the time. */
export function during(from: number, to: number, effect: Effect): Effect {
  return (pen, share) => {
    if (share >= from && share < to) effect(pen, (share - from) / (to - from));
  };
}

/** A flash, flying earth, and smoke that drifts east on the wind. */
export function burst(at: Point, size: number): Effect {
  return (pen, share) => {
    const spread = easeOut(share) * size;
    for (let puff = 0; puff < 9; puff++) {
      const { x, y } = offset(at, puff * GOLDEN_ANGLE, spread * (0.25 + puff / 16));
      disc(
        pen,
        { x: x + share * 10, y: y - share * 8 },
        spread * 0.55,
        puff % 2 ? '#4b453d' : '#7d7467',
        1.1 * (1 - share),
      );
      disc(pen, offset(at, puff * GOLDEN_ANGLE + 1, spread * 1.35), 3.4, '#2b241c', 1 - share);
    }
    for (let flame = 0; flame < 6; flame++) {
      disc(pen, offset(at, flame * GOLDEN_ANGLE, spread * 0.35), spread * 0.5, '#f07f22', 1.5 - 2.8 * share);
    }
    disc(pen, at, size * 0.3 + spread * 0.3, '#fff3b8', 1.2 - 3.2 * share);
  };
}

/** A plume of water, and the rings that spread from it. */
export function splash(at: Point, size: number): Effect {
  return (pen, share) => {
    for (const lag of [0, 0.2, 0.4].filter((start) => start < share)) {
      Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: 3, globalAlpha: 1 - share });
      pen.beginPath();
      pen.arc(at.x, at.y, easeOut(share - lag) * size * 1.3, 0, TURN);
      pen.stroke();
    }
    for (let drop = 0; drop < 10; drop++) {
      const where = offset(at, drop * GOLDEN_ANGLE, easeOut(share) * size * (drop / 12));
      disc(pen, where, size * 0.28 * (1 - share), '#f4fbff', 1.2 - share);
    }
  };
}

export function salvo(at: Point, shell: (at: Point, size: number) => Effect): Effect[] {
  return [0, 1, 2, 3, 4, 5, 6].map((round) =>
    during(round * 0.07, round * 0.07 + 0.58, shell(offset(at, round * GOLDEN_ANGLE, 8 + 7 * round), 48)),
  );
}

/** A muzzle flash, and three rounds of tracer. */
export function tracer(from: Point, to: Point): Effect {
  return (pen, share) => {
    disc(pen, offset(from, Math.atan2(to.y - from.y, to.x - from.x), 32), 13, '#ffe28a', 1 - 2.5 * share);
    for (const lag of [0, 0.2, 0.4]) {
      const flown = (share - lag) / 0.6;
      if (flown <= 0 || flown >= 1) continue;
      const [tail, head] = [between(from, to, Math.max(flown - 0.12, 0)), between(from, to, flown)];
      pen.beginPath();
      pen.moveTo(tail.x, tail.y);
      pen.lineTo(head.x, head.y);
      Object.assign(pen, { strokeStyle: '#e0521c', lineWidth: 8, lineCap: 'round', globalAlpha: 0.6 });
      pen.stroke();
      Object.assign(pen, { strokeStyle: '#fff3b8', lineWidth: 3.5, globalAlpha: 1 });
      pen.stroke();
    }
  };
}
