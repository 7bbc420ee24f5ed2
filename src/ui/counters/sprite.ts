import type { Rect } from '../board/geometry.ts';
import type { Pen } from './pen.ts';

/** A painted image and its box in board units, relative to the centre of the counter or hex. */
export interface Sprite {
  image: HTMLCanvasElement;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The least recently used sprites go once the cache holds this many pixels: 64 MB. */
const PIXEL_BUDGET = 16_000_000;

const cache = new Map<string, Sprite>();
let pixelsHeld = 0;

/** `look` must hold all that `paint` depends on. `scale` is device pixels per board unit. */
export function cachedSprite(look: unknown, box: Rect, scale: number, paint: (pen: Pen) => void): Sprite {
  const key = JSON.stringify([look, scale]);
  const known = cache.get(key);
  const sprite = known ?? paintedSprite(box, scale, paint);
  if (known) cache.delete(key);
  else pixelsHeld += pixelsOf(sprite);
  cache.set(key, sprite);
  trimCache();
  return sprite;
}

export function shrunk({ image, x, y, width, height }: Sprite, by: number): Sprite {
  return { image, x: x * by, y: y * by, width: width * by, height: height * by };
}

function trimCache(): void {
  for (const [key, sprite] of cache) {
    if (pixelsHeld <= PIXEL_BUDGET) return;
    cache.delete(key);
    pixelsHeld -= pixelsOf(sprite);
  }
}

function pixelsOf({ image }: Sprite): number {
  return image.width * image.height;
}

/** The box grows to whole device pixels, so that the image is never stretched. */
function paintedSprite(box: Rect, scale: number, paint: (pen: Pen) => void): Sprite {
  const left = Math.floor(box.x * scale);
  const top = Math.floor(box.y * scale);
  const image = document.createElement('canvas');
  image.width = Math.ceil((box.x + box.width) * scale) - left;
  image.height = Math.ceil((box.y + box.height) * scale) - top;
  const pen = image.getContext('2d');
  if (pen) {
    pen.setTransform(scale, 0, 0, scale, -left, -top);
    pen.lineJoin = 'round';
    paint(pen);
  }
  return { image, x: left / scale, y: top / scale, width: image.width / scale, height: image.height / scale };
}
