import type Konva from 'konva';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { Shape } from 'react-konva';
import type { HexId } from '../../hex/id.ts';
import type { Sketch } from '../../night/messages.ts';
import { markerIn } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import { prefersStillness } from '../storage/preferences.ts';
import { centreOf, HEX_RADIUS } from './geometry.ts';
import { INKS } from './inks.ts';
import { animate } from './motion.ts';
import { Pointing, Ring } from './shapes.tsx';
import { Tags } from './Tags.tsx';

const PING_MS = 2400;
const RIPPLES = 3;

/** Ripples close in on the hex, and leave it ringed. */
function Ping({ hex }: { hex: Hex }): ReactElement {
  const shape = useRef<Konva.Shape>(null);
  const share = useRef(1);
  useLayoutEffect(() => {
    const advance = (now: number): void => {
      share.current = now;
    };
    return shape.current ? animate(shape.current, prefersStillness() ? 0 : PING_MS, advance) : undefined;
  }, []);
  const paint = ({ _context: pen }: Konva.Context): void => {
    if (share.current === 1) return;
    const { x, y } = centreOf(hex);
    pen.beginPath();
    pen.arc(x, y, HEX_RADIUS * (3 - 2 * ((share.current * RIPPLES) % 1)), 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: INKS.referee, lineWidth: 9 });
    pen.stroke();
  };
  return (
    <>
      <Shape ref={shape} sceneFunc={paint} />
      <Ring hex={hex} ink={INKS.referee} width={7} />
    </>
  );
}

/** The hexes that a lesson speaks of. */
export function Pointed({ position, hexes }: { position: Position; hexes: readonly HexId[] }): ReactElement {
  const { board } = position.scenario;
  const ink = INKS.referee;
  return (
    <>
      {hexes.map((hex) => (
        <Ring key={hex} hex={board.hex(hex)} ink={ink} width={3.5} />
      ))}
      <Tags
        tags={hexes.map((hex) => ({
          hex: board.hex(hex),
          text: hex,
          ink,
          place: markerIn(position, hex, 'fort') ? 'crest' : 'peak',
        }))}
      />
    </>
  );
}

/** What the referee has drawn on the map for everyone. */
export function SketchMarks({ board, sketch: { ping, arrows } }: { board: Board; sketch: Sketch }): ReactElement {
  return (
    <>
      {arrows.map(({ from, to }) => (
        <Pointing key={from + to} through={[board.hex(from), board.hex(to)]} ink={INKS.referee} width={9} short={0.3} />
      ))}
      {ping && <Ping key={ping.number} hex={board.hex(ping.hex)} />}
    </>
  );
}
