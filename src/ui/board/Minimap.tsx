import { type MouseEvent, memo, type ReactElement } from 'react';
import type { Point } from '../../hex/grid.ts';
import type { HexId } from '../../hex/id.ts';
import { isNight } from '../../modules/recon/rule-hooks.ts';
import { isPlaced } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { frameOf } from '../terrain/land/survey.ts';
import { MapPicture } from '../terrain/MapPicture.tsx';
import type { Camera } from './camera.ts';
import { centreOf, HEX_RADIUS } from './geometry.ts';

const WIDTH = 156;

/** The British are discs, the Germans squares, and the patrols' chips (15.4) and contact markers (17.2) small red discs. */
export const Forces = memo(function Forces({ position }: { position: Position }): ReactElement {
  const { scenario, state } = position;
  const marks = new Map<HexId, Side | 'suspected'>([
    ...(state.recon?.chips ?? state.contacts?.markers ?? []).map(({ hex }) => [hex, 'suspected'] as const),
    ...state.units.filter(isPlaced).map(({ hex, side }) => [hex, side] as const),
  ]);
  return (
    <>
      {(isNight(position) || state.contacts?.light === 'night') && (
        <rect className="after-dark" {...frameOf(scenario.board)} />
      )}
      {[...marks].map(([hex, mark]) => {
        const { x, y } = centreOf(scenario.board.hex(hex));
        const size = (mark === 'suspected' ? 1 : 1.4) * HEX_RADIUS;
        return (
          <rect
            key={hex}
            className={mark}
            x={x - size / 2}
            y={y - size / 2}
            width={size}
            height={size}
            rx={mark === 'german' ? 0 : size}
          />
        );
      })}
    </>
  );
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
