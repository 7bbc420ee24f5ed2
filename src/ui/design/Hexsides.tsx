import type { ReactElement } from 'react';
import { Shape } from 'react-konva';
import type { Hexside } from '../../hex/hexside.ts';
import type { Board } from '../../scenario/board.ts';
import { endsOf } from '../board/geometry.ts';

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
  for (const [from, to] of hexsides.map((hexside) => endsOf(board, hexside))) {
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
