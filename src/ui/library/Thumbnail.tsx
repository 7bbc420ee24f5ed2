import type { ReactElement } from 'react';
import type { Position } from '../../rules/state.ts';
import { Forces } from '../board/Minimap.tsx';
import { frameOf } from '../terrain/land/survey.ts';
import { useMapImage } from '../terrain/picture.ts';

const WIDTH = 360;

export function Thumbnail({ position }: { position: Position }): ReactElement {
  const frame = frameOf(position.scenario.board);
  const image = useMapImage(position.scenario, WIDTH);
  return (
    <svg
      className="forces-map"
      viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
      role="img"
      aria-label="The map as it stands"
      data-terrain={image ? 'sharp' : 'painting'}
    >
      <image href={image} {...frame} />
      <Forces position={position} />
    </svg>
  );
}
