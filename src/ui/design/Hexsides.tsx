import type { ReactElement } from 'react';
import { Shape } from 'react-konva';
import { type Hexside, hexesBeside } from '../../hex/hexside.ts';
import type { Board } from '../../scenario/board.ts';
import { cornersOf } from '../board/geometry.ts';

interface HexsidesProps {
  readonly board: Board;
  readonly hexsides: readonly Hexside[];
  readonly ink: string;
  readonly width: number;
  readonly dash?: readonly number[];
}

/** A plain line along each. */
export function Hexsides({ board, hexsides, ink, width, dash = [] }: HexsidesProps): ReactElement {
  const path = new Path2D();
  for (const [near, far] of hexsides.map(hexesBeside)) {
    const hex = board.hex(near);
    const [side, corners] = [hex.around.indexOf(far), cornersOf(hex)];
    const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
    if (!from || !to) continue;
    path.moveTo(from.x, from.y);
    path.lineTo(to.x, to.y);
  }
  return (
    <Shape
      sceneFunc={({ _context: pen }) => {
        Object.assign(pen, { strokeStyle: ink, lineWidth: width, lineCap: 'round' });
        pen.setLineDash([...dash]);
        pen.stroke(path);
      }}
    />
  );
}
