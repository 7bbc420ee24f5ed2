import type { ReactElement } from 'react';
import type { Point } from '../../hex/grid.ts';
import { derived } from '../../rules/indexes.ts';
import type { Sprite } from '../counters/sprite.ts';

const addressOf = derived(({ image }: Sprite) => image.toDataURL());

/** One of the board's sprites in an SVG whose units are the board's. */
export function Stamp({ sprite, at, scale = 1 }: { sprite: Sprite; at: Point; scale?: number }): ReactElement {
  const { x, y, width, height } = sprite;
  return (
    <image
      href={addressOf(sprite)}
      {...{ x, y, width, height }}
      transform={`translate(${at.x} ${at.y}) scale(${scale})`}
    />
  );
}
