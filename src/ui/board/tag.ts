import type { HexId } from '../../hex/id.ts';
import { stackIn } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import type { Hex } from '../../scenario/board.ts';
import { cachedSprite } from '../counters/sprite.ts';
import { CONDENSED } from '../fonts.ts';
import { centreOf } from './geometry.ts';
import { INKS } from './inks.ts';
import type { Stamp } from './Sprites.tsx';

export interface Tag {
  readonly hex: Hex;
  readonly text: string;
  readonly ink: string;
  readonly place: keyof typeof DROPS;
}

/** In board units below the hex's centre. The foot and the brow are still within a counter's edge. */
const DROPS = { above: -56, crest: -68, peak: -43, brow: -26, middle: 0, foot: 27 };

/** The middle of a hex, unless something there must still be read. */
export function placeIn(position: Position, hex: HexId): Tag['place'] {
  const { objectives, contacts } = position.state;
  const isMarked = [...objectives, ...(contacts?.markers ?? [])].some((it) => it.hex === hex);
  return isMarked || stackIn(position, hex).length > 0 ? 'foot' : 'middle';
}

/** A label in a hex, which stays legible however far out the view is. */
export function tagStamp({ hex, text, ink, place }: Tag, zoom: number, pixelRatio: number): Stamp {
  const size = Math.max(17, 12.5 / zoom) * (place === 'above' ? 1.45 : 1);
  const [width, height] = [Math.max(size * (0.46 * text.length + 0.7), size * 1.25), size * 1.25];
  const box = { x: -width / 2 - 2, y: -height / 2 - 2, width: width + 4, height: height + 4 };
  const isPale = ink === INKS.light;
  const sprite = cachedSprite(['tag', text, ink, size], box, zoom * pixelRatio, (pen) => {
    pen.beginPath();
    pen.roundRect(-width / 2, -height / 2, width, height, height / 2);
    Object.assign(pen, { fillStyle: ink, strokeStyle: isPale ? INKS.dark : INKS.light, lineWidth: size / 14 });
    pen.fill();
    pen.stroke();
    Object.assign(pen, { fillStyle: pen.strokeStyle, font: `700 ${size}px ${CONDENSED}`, textAlign: 'center' });
    pen.fillText(text, 0, size * 0.35);
  });
  const { x, y } = centreOf(hex);
  return { sprite, x, y: y + DROPS[place] };
}
