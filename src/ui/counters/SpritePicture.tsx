import { type ReactElement, useCallback } from 'react';
import { HEX_RADIUS } from '../board/geometry.ts';
import { usePixelRatio } from '../kit/pixel-ratio.ts';
import { COUNTER_SIZE, type CounterLook, counterSprite } from './counter.ts';
import { type MarkerLook, markerSprite } from './marker.ts';
import type { Sprite } from './sprite.ts';

interface PictureProps<Look> {
  look: Look;
  /** In CSS pixels. */
  size: number;
}

/** The card is `size` square. Its shadow and badges hang outside that, by up to a quarter of it. */
export function CounterPicture({ look, size }: PictureProps<CounterLook>): ReactElement {
  const zoom = size / COUNTER_SIZE;
  return <SpritePicture sprite={counterSprite(look, zoom, usePixelRatio())} zoom={zoom} size={size} />;
}

/** The marker's hex is `size` tall. */
export function MarkerPicture({ look, size }: PictureProps<MarkerLook>): ReactElement {
  const zoom = size / (2 * HEX_RADIUS);
  return <SpritePicture sprite={markerSprite(look, zoom, usePixelRatio())} zoom={zoom} size={size} />;
}

export function SpritePicture({ sprite, zoom, size }: { sprite: Sprite; zoom: number; size: number }): ReactElement {
  const copyOnto = useCallback(
    (canvas: HTMLCanvasElement | null): void => {
      if (!canvas) return;
      canvas.width = sprite.image.width;
      canvas.height = sprite.image.height;
      canvas.getContext('2d')?.drawImage(sprite.image, 0, 0);
    },
    [sprite],
  );
  return (
    <span
      aria-hidden
      style={{ display: 'inline-block', position: 'relative', flex: 'none', width: size, height: size }}
    >
      <canvas
        ref={copyOnto}
        style={{
          position: 'absolute',
          pointerEvents: 'none',
          left: size / 2 + sprite.x * zoom,
          top: size / 2 + sprite.y * zoom,
          width: sprite.width * zoom,
          height: sprite.height * zoom,
        }}
      />
    </span>
  );
}
