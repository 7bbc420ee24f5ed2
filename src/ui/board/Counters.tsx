import type Konva from 'konva';
import { memo, type ReactElement, useContext, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { Group } from 'react-konva';
import type { HexId } from '../../hex/id.ts';
import type { Position } from '../../rules/state.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import { HAZARD_BORDER } from '../counters/badges.ts';
import { COUNTER_SIZE, counterSprite } from '../counters/counter.ts';
import { craftSprite } from '../counters/craft.ts';
import { cachedSprite, type Sprite } from '../counters/sprite.ts';
import type { Beat } from '../session/snapshot.ts';
import { prefersStillness } from '../storage/preferences.ts';
import { INKS } from './inks.ts';
import { type Piece, piecesOf } from './layout.ts';
import { along, animate } from './motion.ts';
import { Resolution, Sprites } from './Sprites.tsx';

/** The least that a counter moves in changing hex; fanning a stack moves it less. */
const ONE_HEX = 70;

type Mark = 'picked' | 'ready';

/** A picked counter has a thick frame, and one that can still act a thin one. */
function frameSprite(mark: Mark, isDispersed: boolean, zoom: number, pixelRatio: number): Sprite {
  const thickness = Math.max(mark === 'picked' ? 7 : 4, (mark === 'picked' ? 4.5 : 2.6) / zoom);
  const half = COUNTER_SIZE / 2 + thickness + (isDispersed ? HAZARD_BORDER : 0);
  const box = { x: -half - 2, y: -half - 2, width: 2 * half + 4, height: 2 * half + 4 };
  return cachedSprite(['frame', mark, isDispersed, zoom], box, zoom * pixelRatio, (pen) => {
    pen.beginPath();
    pen.roundRect(-half, -half, 2 * half, 2 * half, 4 + thickness);
    Object.assign(pen, {
      fillStyle: mark === 'picked' ? INKS.picked : INKS.ready,
      strokeStyle: mark === 'picked' ? INKS.dark : INKS.light,
      lineWidth: 1.4,
    });
    pen.fill();
    pen.stroke();
  });
}

interface CounterProps {
  readonly piece: Piece;
  readonly mark: Mark | null;
  readonly ms: number;
}

function Counter({ piece, mark, ms }: CounterProps): ReactElement {
  const { x, y, look, inCraft, leaving } = piece;
  const resolution = useContext(Resolution);
  const group = useRef<Konva.Group>(null);
  const isOnBoard = useRef(false);

  const goTo = useEffectEvent((node: Konva.Group, to: { x: number; y: number }, fades: boolean): (() => void) => {
    const route = [isOnBoard.current ? node.position() : (piece.via[0] ?? to), ...piece.via, to];
    const goesFar = Math.hypot(to.x - node.x(), to.y - node.y()) > ONE_HEX;
    const time = fades || (goesFar && (isOnBoard.current || piece.via.length > 0)) ? ms : 0;
    isOnBoard.current = true;
    return animate(node, prefersStillness() ? 0 : time, (share) => {
      node.position(along(route, fades ? Math.min(2 * share, 1) : share));
      node.opacity(fades ? Math.min(2 - 2 * share, 1) : 1);
    });
  });
  useLayoutEffect(() => (group.current ? goTo(group.current, { x, y }, leaving) : undefined), [x, y, leaving]);

  const sprites = [
    ...(inCraft ? [craftSprite(look.type, ...resolution)] : []),
    ...(mark ? [frameSprite(mark, look.badges.includes('dispersed'), ...resolution)] : []),
    counterSprite(look, ...resolution),
  ];
  return (
    <Group ref={group}>
      <Sprites stamps={sprites.map((sprite) => ({ sprite, x: 0, y: 0 }))} />
    </Group>
  );
}

const likeness = ({ piece: { x, y, inCraft, leaving, look }, mark }: CounterProps): string =>
  [x, y, inCraft, leaving, look.buried, look.badges, look.charges, look.rounds, look.passenger?.id, mark].join();

const SteadyCounter = memo(Counter, (a, b) => likeness(a) === likeness(b));

interface CountersProps {
  readonly position: Position;
  readonly beat: Beat;
  readonly picked: readonly UnitId[];
  readonly ready: readonly UnitId[];
  readonly fanned: HexId | null;
}

export const Counters = memo(function Counters({ position, beat, picked, ready, fanned }: CountersProps): ReactElement {
  const arrived = beat.events.flatMap((event) => (event.type === 'moved' || event.type === 'landed' ? event.unit : []));
  const [top] = position.state.pending;
  const attacked = top && 'attack' in top ? top.attack.targets : [];
  const lift = (id: UnitId): number => [ready, arrived, picked, attacked].findLastIndex((ids) => ids.includes(id));
  const pieces = piecesOf(position, beat, { lift, fanned });
  const markOf = (id: UnitId): Mark | null => (picked.includes(id) ? 'picked' : ready.includes(id) ? 'ready' : null);
  return (
    <Group>
      {pieces.map((piece) => (
        <SteadyCounter key={piece.id} piece={piece} mark={markOf(piece.id)} ms={beat.ms} />
      ))}
    </Group>
  );
});
