import type { ReactElement, ReactNode } from 'react';
import type { HexId } from '../../hex/id.ts';
import type { Board } from '../../scenario/board.ts';
import { MARKER_KINDS, SIDES, type Side } from '../../scenario/vocabulary.ts';
import type { Turn } from '../turns.ts';
import { frameOf, lineThrough, middleOf, spot } from './drawing.ts';
import { BORDER, GROUND_ID } from './Ground.tsx';
import { GapSign, LossSign, MARKER_SIGNS, MarkerSign, MoveSign, ObjectiveSign, SiteSign, StackSign } from './signs.tsx';

const LOSS_CORNERS: Record<Side, string> = { allied: 'translate(-5 -5)', german: 'translate(5 -5)' };

/** Each step once, so that units on one road do not fill in each other's dashes. */
function tracksOf({ moves }: Turn, side: Side, board: Board): string {
  const steps = moves
    .filter((move) => move.side === side)
    .flatMap(({ path }) => path.slice(1).map((hex, step) => [path[step] ?? hex, hex].sort()));
  return [...new Set(steps.map((step) => lineThrough(step.map((id) => board.hex(id)))))].join('');
}

export function TurnMap({ turn, board, label }: { turn: Turn; board: Board; label: string }): ReactElement {
  const { x, y, width, height } = frameOf(board);
  const hexesOf = (things: readonly { hex: HexId }[]): HexId[] => [...new Set(things.map(({ hex }) => hex))];
  const put = (hex: HexId, key: string, sign: ReactNode, shift = ''): ReactElement => (
    <g key={`${hex} ${key}`} transform={`translate(${spot(board.hex(hex))})${shift}`}>
      {sign}
    </g>
  );
  const occupied = new Set(hexesOf(turn.stacks));
  return (
    <svg
      className="report-map"
      viewBox={`${x - BORDER} ${y - BORDER} ${width + BORDER} ${height + BORDER}`}
      role="img"
      aria-label={label}
    >
      <use href={`#${GROUND_ID}`} />
      {turn.gaps.map((hexside) => (
        <g key={hexside} transform={`translate(${spot(middleOf(board, hexside))})`}>
          <GapSign />
        </g>
      ))}
      {turn.sites.map(({ hex, kind }) => put(hex, kind, <SiteSign kind={kind} />))}
      {turn.objectives.map(({ hex, holder }) => put(hex, 'objective', <ObjectiveSign holder={holder} />))}
      {SIDES.map((side) => (
        <MoveSign key={side} side={side} line={tracksOf(turn, side, board)} />
      ))}
      {MARKER_KINDS.filter((kind) => kind in MARKER_SIGNS).flatMap((kind) =>
        hexesOf(turn.markers.filter((marker) => marker.kind === kind)).map((hex) =>
          // A fort surrounds its garrison; anything else peeps out from below a stack.
          put(
            hex,
            kind,
            <MarkerSign kind={kind} />,
            kind !== 'fort' && occupied.has(hex) ? 'translate(0 7)scale(.75)' : '',
          ),
        ),
      )}
      {turn.stacks.map(({ hex, side, afloat, units }) =>
        put(hex, 'stack', <StackSign side={side} afloat={afloat} count={units.length} />),
      )}
      {SIDES.flatMap((side) =>
        hexesOf(turn.losses.filter((loss) => loss.side === side)).map((hex) =>
          put(hex, `${side} loss`, <LossSign side={side} />, LOSS_CORNERS[side]),
        ),
      )}
    </svg>
  );
}
