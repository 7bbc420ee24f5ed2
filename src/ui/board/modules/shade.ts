import type { HexId } from '../../../hex/id.ts';
import type { Board } from '../../../scenario/board.ts';
import type { Pen } from '../../counters/pen.ts';
import { each, polygon } from '../../counters/shapes.ts';
import { cachedSprite, type Sprite } from '../../counters/sprite.ts';
import { frameOf, grown } from '../../terrain/land/survey.ts';
import { cornersOf } from '../geometry.ts';

/** In board units. */
const SOFTNESS = 16;
/** A shade is all soft edges, so a coarse picture of it serves at any zoom. */
const FINEST_SCALE = 0.3;
const MOST_PIXELS = 500_000;

/** Some hexes, and the share of a shade that is lifted from them. */
export interface Clearing {
  readonly hexes: readonly HexId[];
  readonly lifted: number;
}

/** One colour over the whole map, but thinner in its clearings. */
export function shadeSprite(board: Board, colour: string, clearings: readonly Clearing[]): Sprite {
  const area = grown(frameOf(board), SOFTNESS);
  const scale = Math.min(FINEST_SCALE, Math.sqrt(MOST_PIXELS / (area.width * area.height)));
  return cachedSprite(['shade', area, colour, clearings], area, scale, (pen) => {
    pen.fillStyle = colour;
    pen.fillRect(area.x, area.y, area.width, area.height);
    // Safari has no blur filter, so the hexes are filled off the picture and only their shadow falls on it.
    const aside = 2 * area.width;
    Object.assign(pen, { globalCompositeOperation: 'destination-out', fillStyle: '#000' });
    Object.assign(pen, { shadowBlur: SOFTNESS * scale, shadowOffsetX: aside * scale });
    pen.translate(-aside, 0);
    for (const { hexes, lifted } of clearings) {
      pen.shadowColor = `rgb(0 0 0 / ${lifted})`;
      pen.fill(new Path2D(each(hexes, (id) => polygon(cornersOf(board.hex(id))))));
    }
  });
}

/** Keeps what is painted next off the map's border, and leaves the frame as the pen's path. */
export function clipToFrame(pen: Pen, board: Board): void {
  const { x, y, width, height } = frameOf(board);
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
}
