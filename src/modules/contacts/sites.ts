import type { HexId } from '../../hex/id.ts';
import { whyClosed } from '../../rules/ground.ts';
import { isPlaced, markerIn, stackIn } from '../../rules/lookup.ts';
import { isCover, sees } from '../../rules/sight.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import type { Hex } from '../../scenario/board.ts';
import type { Bearing, Mission, Package } from '../../scenario/contacts-schema.ts';
import { missionOf } from './mission.ts';

/** In degrees, clockwise from the east. */
const HEADING_ANGLES: Record<Mission['heading'], number> = { east: 0, south: 90, west: 180, north: 270 };
const BEARING_ANGLES: Record<Bearing, number> = { left: -45, front: 0, right: 45 };
const HALF_AN_ARC = 23;

export function alliesIn({ state }: Position): Placed[] {
  return state.units.filter(isPlaced).filter(({ side, carrier }) => side === 'allied' && !carrier);
}

/** How far a hex lies towards the Germans. */
export function depthOf(position: Position, hex: HexId): number {
  const { x, y } = position.scenario.board.hex(hex);
  return { east: x, south: y, west: -x, north: -y }[missionOf(position).heading];
}

/** The Allied hex nearest to another, or with none given the foremost. */
export function alliedHexNear(position: Position, hex: HexId | null): HexId | undefined {
  const remoteness = (it: HexId): number => (hex ? position.scenario.board.distance(hex, it) : -depthOf(position, it));
  return alliesIn(position)
    .map((it) => it.hex)
    .sort((a, b) => remoteness(a) - remoteness(b))[0];
}

function degreesOff(from: Hex, to: Hex, angle: number): number {
  const actual = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return Math.round(Math.abs(((actual - angle + 900) % 360) - 180));
}

function isOpenTo(position: Position, unit: Unit, hex: HexId): boolean {
  return !whyClosed(position, unit, 'anywhere', hex) && !markerIn(position, hex, 'mines');
}

/** The hex whose merits come first, as in a dictionary; of equals, the earliest. */
function bestOf(hexes: readonly HexId[], meritsOf: (hex: HexId) => readonly (number | boolean)[]): HexId | undefined {
  const compare = (a: readonly (number | boolean)[], b: readonly (number | boolean)[]): number =>
    a.map((merit, index) => Number(b[index]) - Number(merit)).find((it) => it !== 0) ?? 0;
  return hexes.map((hex) => ({ hex, merits: meritsOf(hex) })).sort((a, b) => compare(a.merits, b.merits))[0]?.hex;
}

/** 17.3: the first of a package's own hexes that is empty, or has room; failing those, one next to them. */
export function siteAt(position: Position, unit: Unit, at: readonly HexId[]): HexId | undefined {
  const near = at.flatMap((hex) => position.scenario.board.hex(hex).neighbours);
  const open = [...at, ...near].filter((hex) => isOpenTo(position, unit, hex));
  return bestOf(open, (hex) => [at.includes(hex), stackIn(position, hex).length === 0]);
}

/** 17.4 */
export function siteFrom(
  position: Position,
  unit: Unit,
  { range }: Package,
  origin: HexId,
  bearing: Bearing,
): HexId | undefined {
  const { scenario, state } = position;
  const { board } = scenario;
  const { heading, zone = board.hexes.map(({ id }) => id) } = missionOf(position);
  const allies = alliesIn(position);
  const isFree = (hex: HexId): boolean =>
    allies.every((it) => board.distance(it.hex, hex) > 1) &&
    !state.objectives.some((it) => it.hex === hex && it.holder === 'allied') &&
    isOpenTo(position, unit, hex);
  return bestOf(zone.filter(isFree), (id) => {
    const [from, hex, away] = [board.hex(origin), board.hex(id), board.distance(origin, id)];
    const off = degreesOff(from, hex, HEADING_ANGLES[heading] + BEARING_ANGLES[bearing]);
    return [
      depthOf(position, id) > depthOf(position, origin),
      -Math.max(away - range, 0),
      stackIn(position, id).length === 0,
      sees(board, id, origin),
      off <= HALF_AN_ARC,
      isCover(hex),
      away,
      -off,
    ];
  });
}
