import type { UnitType } from '../../scenario/schema.ts';
import { LIVERIES } from './livery.ts';
import { fill, INK, PAPER, placed, stroke, write } from './pen.ts';
import { pictureOf } from './pictures/catalogue.ts';
import { paintPicture } from './pictures/paint.ts';
import { cachedSprite, type Sprite } from './sprite.ts';

interface GhostLook {
  readonly type: UnitType;
  readonly turn: number;
  readonly count: number;
}

const DISC = 'M-28 0a28 28 0 1 0 56 0a28 28 0 1 0-56 0';
const BOX = { x: -31, y: -31, width: 62, height: 62 };

/** 13.2: round, faded and dashed, so that it is never taken for a counter. */
export function ghostSprite(look: GhostLook, zoom: number, pixelRatio: number): Sprite {
  const { type, turn, count } = look;
  const livery = LIVERIES[type.side];
  return cachedSprite(['ghost', look], BOX, zoom * pixelRatio, (pen) => {
    placed(pen, {}, () => {
      pen.globalAlpha = 0.78;
      fill(pen, DISC, livery.faded);
      paintPicture(pen, pictureOf(type), livery, { x: -20, y: -19, width: 40, height: 18 });
    });
    stroke(pen, DISC, PAPER, 3.4);
    stroke(pen, DISC, INK, 1.8, [5, 3.8]);
    write(pen, `${turn > 0 ? `T${turn}` : 'Seen'}${count > 1 ? ` ×${count}` : ''}`, {
      x: 0,
      y: 11,
      size: 19,
      colour: livery.ink,
      room: 40,
    });
  });
}
