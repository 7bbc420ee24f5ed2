import { type MouseEvent, memo, type ReactElement } from 'react';
import type { Point } from '../../hex/grid.ts';
import { isPlaced } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import { frameOf } from '../terrain/land/survey.ts';
import { MapPicture } from '../terrain/MapPicture.tsx';
import type { Camera } from './camera.ts';
import { centreOf, HEX_RADIUS } from './geometry.ts';

const WIDTH = 156;

/** The British are discs and the Germans squares. */
export const Forces = memo(function Forces({ position: { scenario, state } }: { position: Position }): ReactElement[] {
  const stacks = new Map(state.units.filter(isPlaced).map(({ hex, side }) => [hex, side]));
  return [...stacks].map(([hex, side]) => {
    const { x, y } = centreOf(scenario.board.hex(hex));
    const size = 1.4 * HEX_RADIUS;
    return (
      <rect
        key={hex}
        className={side}
        x={x - size / 2}
        y={y - size / 2}
        width={size}
        height={size}
        rx={side === 'allied' ? size : 0}
      />
    );
  });
});

interface MinimapProps {
  readonly position: Position;
  readonly camera: Camera;
  onGo(to: Point): void;
}

/** The whole battle, while much of it is out of view. The keyboard has its own ways of getting about. */
export function Minimap({ position, camera, onGo }: MinimapProps): ReactElement {
  const { board } = position.scenario;
  const frame = frameOf(board);
  const { x, y, zoom, width, height } = camera;
  const isNeeded = width / zoom < 0.85 * frame.width || height / zoom < 0.85 * frame.height;
  const go = ({ clientX, clientY, currentTarget }: MouseEvent): void => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const scale = frame.width / WIDTH;
    onGo({ x: frame.x + (clientX - left) * scale, y: frame.y + (clientY - top) * scale });
  };
  return (
    <div className="minimap" aria-hidden="true" hidden={!isNeeded} onClick={go}>
      <MapPicture board={board} width={WIDTH} />
      <svg className="forces-map" viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`} aria-hidden="true">
        <Forces position={position} />
        <rect className="minimap-view" x={-x / zoom} y={-y / zoom} width={width / zoom} height={height / zoom} />
      </svg>
    </div>
  );
}
