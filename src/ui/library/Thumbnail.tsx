import type { ReactElement, ReactNode } from 'react';
import type { Position } from '../../rules/state.ts';
import { Forces } from '../board/Minimap.tsx';
import { frameOf } from '../terrain/land/survey.ts';
import { useMapImage } from '../terrain/picture.ts';

interface ThumbnailProps {
  readonly position: Position;
  /** In CSS pixels: the most at which it is sharp. */
  readonly width?: number;
  /** Drawn under the forces. */
  readonly children?: ReactNode;
}

export function Thumbnail({ position, width = 360, children }: ThumbnailProps): ReactElement {
  const frame = frameOf(position.scenario.board);
  const image = useMapImage(position.scenario, width);
  return (
    <svg
      className="forces-map"
      viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
      role="img"
      aria-label="The map as it stands"
      data-terrain={image ? 'sharp' : 'painting'}
    >
      <image href={image} {...frame} />
      {children}
      <Forces position={position} />
    </svg>
  );
}
