import type { MarkerKind, Side } from '../../scenario/vocabulary.ts';
import type { Rect } from '../board/geometry.ts';
import { paintBlock, paintMines, paintTrench } from './obstacles.ts';
import { castShadow, fill, INK, outlined, PAPER, type Pen, stroke, write } from './pen.ts';
import { box, circle, star } from './shapes.ts';
import { cachedSprite, type Sprite } from './sprite.ts';
import { paintBridge, paintCarpet, paintFort, paintShield } from './works.ts';
import { paintWrecks } from './wreck.ts';

export interface MarkerLook {
  kind: MarkerKind;
  count: number;
  /**
   * The sides (0 NE, 1 E, 2 SE, 3 SW, 4 W, 5 NW) whose neighbour has the same marker.
   * For a bridge, the sides toward which its ditch or stream runs.
   */
  joins: readonly number[];
}

const HEX_BOX: Rect = { x: -48, y: -52, width: 96, height: 104 };
const BADGE_BOX: Rect = { x: -15, y: -15, width: 31, height: 32 };

const PAINTERS: Record<MarkerKind, (pen: Pen, look: MarkerLook) => void> = {
  mines: (pen, { joins }) => paintMines(pen, joins),
  block: paintBlock,
  trench: (pen, { joins }) => paintTrench(pen, joins),
  fort: paintFort,
  wreck: (pen, { count }) => paintWrecks(pen, count),
  bridge: (pen, { joins }) => paintBridge(pen, joins),
  carpet: paintCarpet,
};

export function markerSprite(look: MarkerLook, zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['marker', look], HEX_BOX, zoom * pixelRatio, (pen) => PAINTERS[look.kind](pen, look));
}

/** How many counters a stack has. */
export function tallySprite(count: number, zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['tally', count], BADGE_BOX, zoom * pixelRatio, (pen) => {
    outlined(pen, box(-10, -7.5, 20, 15, 3), PAPER, 1.1);
    write(pen, `×${count}`, { x: 0, y: 0, size: 14, colour: INK, room: 17 });
  });
}

/** A fort's defence. */
export function shieldSprite(defence: number, zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['shield', defence], BADGE_BOX, zoom * pixelRatio, (pen) => paintShield(pen, defence));
}

export function objectiveSprite(look: { points: number; holder: Side }, zoom: number, pixelRatio: number): Sprite {
  return cachedSprite(['objective', look.points, look.holder], BADGE_BOX, zoom * pixelRatio, (pen) => {
    const colour = look.holder === 'allied' ? paintAlliedStar(pen) : paintGermanCross(pen);
    write(pen, `${look.points}`, { x: 0, y: 0.3, size: 13, colour, room: 11 });
  });
}

export function paintAlliedStar(pen: Pen): string {
  const roundel = circle(0, 0, 13.2);
  castShadow(pen, roundel, 2);
  outlined(pen, roundel, '#1f4e8c', 1.2, PAPER);
  fill(pen, star(5, 13, 7), PAPER);
  return INK;
}

export function paintGermanCross(pen: Pen): string {
  const cross = 'M-6.5 -12.5h13v6h6v13h-6v6h-13v-6h-6v-13h6z';
  castShadow(pen, cross, 2.6);
  stroke(pen, cross, INK, 3.2);
  outlined(pen, cross, INK, 1.8, PAPER);
  return PAPER;
}
