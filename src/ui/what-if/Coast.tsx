import { memo, type ReactElement, useId } from 'react';
import { aimsFrom } from '../../ai/drift.ts';
import type { Point } from '../../hex/grid.ts';
import type { HexId } from '../../hex/id.ts';
import { lineOfBoats } from '../../rules/boats.ts';
import { stackIn } from '../../rules/lookup.ts';
import type { Placed, Position } from '../../rules/state.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import { averageOf, LOSSES, type Tally } from '../../what-if/tally.ts';
import type { Aims } from '../../what-if/trials.ts';
import { centreOf, cornersOf, HEX_RADIUS, type Rect } from '../board/geometry.ts';
import { lookOf } from '../board/looks.ts';
import { looksOf } from '../board/Markers.tsx';
import { between } from '../board/motion.ts';
import { counterSprite } from '../counters/counter.ts';
import { craftSprite } from '../counters/craft.ts';
import { markerSprite } from '../counters/marker.ts';
import { frameOf } from '../terrain/land/survey.ts';
import { useMapImage } from '../terrain/picture.ts';
import { Stamp } from './Stamp.tsx';
import { hundredths } from './words.ts';

/** The zoom and pixel ratio of the sprites, and the width of the painted map. */
const RESOLUTION = [0.8, 2] as const;
const MAP_WIDTH = 1600;
/** Any smaller and the numbers could not be read, so the coast scrolls instead. */
const LEAST_ZOOM = 0.5;

function beachOf(board: Board): Rect {
  const centres = [...board.offshore, ...board.shoreline].map((hex) => centreOf(board.hex(hex)));
  const [across, down] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const [x, y] = [Math.min(...across) - HEX_RADIUS, Math.min(...down) - 1.7 * HEX_RADIUS];
  return { x, y, width: Math.max(...across) + HEX_RADIUS - x, height: Math.max(...down) + 1.3 * HEX_RADIUS - y };
}

/** The boats of one hex lie abreast, and smaller. */
function mooringOf(position: Position, boat: Placed): { at: Point; scale: number } {
  const stack = stackIn(position, boat.hex);
  const { x, y } = centreOf(position.scenario.board.hex(boat.hex));
  const scale = Math.min(0.85, 1.2 / stack.length);
  return { at: { x: x + (stack.indexOf(boat) - (stack.length - 1) / 2) * 72 * scale, y: y - 14 }, scale };
}

interface BoatsProps {
  readonly position: Position;
  readonly aims: Aims;
  /** The boat to draw attention to. */
  readonly marked: string | null;
  onBoat(boat: Placed): void;
}

const Boats = memo(function Boats({ position, aims, marked, onBoat }: BoatsProps): ReactElement {
  const head = useId();
  return (
    <>
      <marker id={head} viewBox="0 0 4 4" refX="2" refY="2" markerWidth="3.4" markerHeight="3.4" orient="auto">
        <path d="M0 0L4 2L0 4z" />
      </marker>
      {lineOfBoats(position).map((boat) => {
        const mooring = mooringOf(position, boat);
        const aim = aims[boat.id] as HexId;
        const tip = between(mooring.at, centreOf(position.scenario.board.hex(aim)), 0.63);
        const hasChoice = aimsFrom(position.scenario.board, boat.hex).length > 1;
        const course = `M${mooring.at.x} ${mooring.at.y}L${tip.x} ${tip.y}`;
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the list of aims does the same by keyboard
          <g key={boat.id} className={hasChoice ? 'coast-boat' : undefined} onClick={() => hasChoice && onBoat(boat)}>
            <title>{`${boat.name} aims at ${aim}`}</title>
            {boat.id === marked && <circle cx={mooring.at.x} cy={mooring.at.y} r={60 * mooring.scale} />}
            <path d={course} className="coast-wake" />
            <path d={course} className="coast-course" markerEnd={`url(#${head})`} />
            <Stamp sprite={craftSprite(boat.type, ...RESOLUTION)} {...mooring} />
            <Stamp sprite={counterSprite(lookOf(position, boat), ...RESOLUTION)} {...mooring} />
          </g>
        );
      })}
    </>
  );
});

/** The markers, and the units ashore: those on the shoreline small, to leave room for the numbers. */
const Ashore = memo(function Ashore({ position }: { position: Position }): ReactElement {
  const { scenario, state } = position;
  const land = scenario.board.hexes.filter(({ terrain }) => terrain !== 'sea');
  return (
    <>
      {looksOf(scenario.board, state.markers).map(({ hex, look }) => (
        <Stamp key={`${look.kind} ${hex.id}`} sprite={markerSprite(look, ...RESOLUTION)} at={centreOf(hex)} />
      ))}
      {land.flatMap((hex) =>
        stackIn(position, hex.id).map((unit, place, { length }) => {
          const { x, y } = centreOf(hex);
          const at = { x: x + (place - (length - 1) / 2) * 24, y: hex.onShoreline ? y - 38 : y };
          const sprite = counterSprite(lookOf(position, unit), ...RESOLUTION);
          return <Stamp key={unit.id} {...{ sprite, at }} scale={hex.onShoreline ? 0.4 : 0.7} />;
        }),
      )}
    </>
  );
});

function Figures({ hex, tally }: { hex: Hex; tally: Tally }): ReactElement {
  const { x, y } = centreOf(hex);
  const [arrived, lost] = [averageOf(tally, ['arrived'], hex.id), averageOf(tally, LOSSES, hex.id)];
  return (
    <g className="coast-figures" transform={`translate(${x} ${y})`}>
      {arrived > 0 && (
        <text className="coast-arrived" y="2">
          {arrived < 0.05 ? '<0.1' : arrived.toFixed(1)}
        </text>
      )}
      {hex.onShoreline && (
        <text className="coast-hex" y="21">
          {hex.id}
        </text>
      )}
      {lost >= 0.005 && (
        <g className="coast-lost" transform={`translate(0 ${hex.onShoreline ? 40 : -66})`}>
          <rect x="-33" y="-14" width="66" height="28" rx="14" />
          <text y="8.5">−{hundredths(lost)}</text>
        </g>
      )}
    </g>
  );
}

/** The beach, each shoreline hex the darker for the more units that arrive there. */
export function Coast({ tally, ...boats }: BoatsProps & { tally: Tally }): ReactElement {
  const { scenario } = boats.position;
  const { board } = scenario;
  const { x, y, width, height } = beachOf(board);
  const map = useMapImage(scenario, MAP_WIDTH);
  const arrivals = board.shoreline.map((hex) => averageOf(tally, ['arrived'], hex));
  const most = Math.max(...arrivals, Number.EPSILON);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard
    <section className="coast" aria-label="The beach" tabIndex={0} data-terrain={map ? 'sharp' : 'painting'}>
      <svg
        viewBox={`${x} ${y} ${width} ${height}`}
        preserveAspectRatio="xMidYMin"
        style={{ minWidth: width * LEAST_ZOOM }}
        role="img"
        aria-label="Arrivals and losses along the shoreline. The table hex by hex has the same numbers."
      >
        {map && <image href={map} {...frameOf(board)} />}
        {board.shoreline.map((hex, place) => (
          <polygon
            key={hex}
            className="coast-heat"
            style={{ fill: heatOf((arrivals[place] as number) / most) }}
            points={cornersOf(board.hex(hex), 0.96)
              .map((corner) => `${corner.x},${corner.y}`)
              .join(' ')}
          />
        ))}
        <Ashore position={boats.position} />
        <Boats {...boats} />
        {[...board.offshore, ...board.shoreline].map((hex) => (
          <Figures key={hex} hex={board.hex(hex)} tally={tally} />
        ))}
      </svg>
    </section>
  );
}

/** From 0 to 1, steadily darker. */
export function heatOf(share: number): string {
  return share === 0 ? 'transparent' : `oklch(${0.97 - 0.4 * share} ${0.05 + 0.13 * share} ${100 - 62 * share} / 0.92)`;
}
