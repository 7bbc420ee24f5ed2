import type { Point } from '../../hex/grid.ts';
import type { HexId } from '../../hex/id.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isPlaced, stackIn, unitOf } from '../../rules/lookup.ts';
import type { Placed, Position } from '../../rules/state.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import { COUNTER_SIZE, type CounterLook } from '../counters/counter.ts';
import { strongestFirst } from '../orders/draft.ts';
import type { Beat } from '../session/snapshot.ts';
import { centreOf } from './geometry.ts';
import { lookOf } from './looks.ts';

/** A counter on the board. */
export interface Piece extends Point {
  readonly id: UnitId;
  readonly look: CounterLook;
  readonly inCraft: boolean;
  /** The hex centres that it passes on its way here. */
  readonly via: readonly Point[];
  /** It was eliminated in the last beat. */
  readonly leaving: boolean;
  /** Higher pieces are drawn over lower ones. */
  readonly height: number;
}

/** What changes how the stacks lie. */
export interface Handling {
  /** How far a unit rises in its stack for being attacked, picked, newly arrived or able to act. */
  lift(id: UnitId): number;
  /** The stack that is spread out to be read. */
  readonly fanned: HexId | null;
}

const STACKED: Point = { x: 7, y: 7 };
const FANNED: Point = { x: COUNTER_SIZE + 9, y: 0 };
/** Each band of heights has room for any stack. */
const HEIGHTS = { afloat: 0, ashore: 100, fanned: 200, moving: 300 };

function hexesPassed(events: readonly GameEvent[], id: UnitId): HexId[] {
  return events.flatMap((event) => {
    if (event.type === 'overran') return event.units.includes(id) ? [event.hex] : [];
    return (event.type === 'moved' || event.type === 'drifted') && event.unit === id ? [event.hex] : [];
  });
}

function restingPiece(position: Position, unit: Placed, { lift, fanned }: Handling): Piece {
  const stack = strongestFirst(stackIn(position, unit.hex))
    .reverse()
    .sort((a, b) => lift(a.id) - lift(b.id));
  const place = stack.findIndex(({ id }) => id === unit.id);
  const isFanned = unit.hex === fanned;
  const [step, steps] = [isFanned ? FANNED : STACKED, place - (stack.length - 1) / 2];
  const { x, y } = centreOf(position.scenario.board.hex(unit.hex));
  const isAfloat = unit.status === 'afloat';
  return {
    id: unit.id,
    x: x + steps * step.x,
    y: y + steps * step.y,
    look: { ...lookOf(position, unit), buried: !isFanned && place < stack.length - 1 },
    inCraft: isAfloat && (isFanned || place === 0),
    via: [],
    leaving: false,
    height: HEIGHTS[isFanned ? 'fanned' : isAfloat ? 'afloat' : 'ashore'] + place,
  };
}

/** Bottom to top. */
export function piecesOf(position: Position, { before, events, ms }: Beat, handling: Handling): Piece[] {
  const centre = (hex: HexId): Point => centreOf(position.scenario.board.hex(hex));
  const pieces = position.state.units.flatMap((unit) => {
    const leaving = ms > 0 && events.some((event) => event.type === 'eliminated' && event.unit === unit.id);
    const shown = leaving ? unitOf(before, unit.id) : unit;
    if (!isPlaced(shown) || shown.carrier) return [];
    const passed = hexesPassed(events, unit.id).map(centre);
    const piece = restingPiece(leaving ? before : position, shown, handling);
    const height = piece.height + (passed.length > 0 && !piece.look.buried ? HEIGHTS.moving : 0);
    return { ...piece, ...(leaving && passed.at(-1)), via: passed.slice(0, -1), leaving, height };
  });
  return pieces.sort((a, b) => a.height - b.height);
}
