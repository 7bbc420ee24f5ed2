import type { Point } from '../../hex/grid.ts';
import type { Rect } from '../board/geometry.ts';
import type { Pen } from '../counters/pen.ts';
import type { Sprite } from '../counters/sprite.ts';
import { loadCanvasFonts } from '../fonts.ts';

/** An image file of `pixels`, painted with `scale` pixels to the unit. The canvas is given back at once. */
export async function imageOf(
  pixels: Rect,
  scale: number,
  type: 'image/png' | 'image/jpeg',
  paint: (pen: Pen) => void,
): Promise<Blob> {
  await loadCanvasFonts();
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels.width, height: pixels.height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) {
    pen.setTransform(scale, 0, 0, scale, -pixels.x, -pixels.y);
    pen.lineJoin = 'round';
    paint(pen);
  }
  const image = pen && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.92)));
  canvas.width = 0;
  if (!image) throw new Error('The browser has too little memory for the picture.');
  return image;
}

export function stamp(pen: Pen, sprite: Sprite, { x, y }: Point = { x: 0, y: 0 }): void {
  pen.drawImage(sprite.image, x + sprite.x, y + sprite.y, sprite.width, sprite.height);
}
