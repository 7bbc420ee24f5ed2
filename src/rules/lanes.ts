import type { HexId } from '../hex/id.ts';
import type { Board, Hex } from '../scenario/board.ts';
import { allowanceOf, type Flotilla } from '../scenario/free-setup.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Marker } from '../scenario/schema.ts';
import { isObstacle, type MarkerKind } from '../scenario/vocabulary.ts';
import { isCliff, NEVER, stepCost } from './ground.ts';
import { no, type Refusal } from './refusal.ts';
import { beachName } from './shoreline.ts';
import type { Position, State } from './state.ts';

/** 3.8 */
const MOST_OBSTACLES_IN_A_LANE = 3;

/** Somewhere that a flotilla's armour must be able to get to, and the way there that crosses the fewest obstacles. */
interface Lane {
  readonly flotilla: Flotilla;
  readonly goal: string;
  /** Null if the way is shut. */
  readonly hexes: readonly HexId[] | null;
}

/** Mines can always be driven through, at a price. */
function canOpen({ boats }: Flotilla, kind: MarkerKind): boolean {
  if (kind === 'trench') return boats.some(({ type }) => type.abilities.includes('bridgelayer'));
  return kind !== 'block' || boats.some(({ type }) => type.abilities.includes('avre') || type.kind === 'engineer');
}

const drives = new WeakMap<Board, Hex[][]>();

/** For each hex, those that armour could enter from it if there were no obstacles. */
export function drivesOn(position: Position): readonly (readonly Hex[])[] {
  const board = position.scenario.board.printed;
  const bare = { ...position, state: { ...position.state, markers: [] } };
  const found =
    drives.get(board) ??
    board.hexes.map((from) =>
      from.neighbours
        .map((id) => board.hex(id))
        .filter((to) => !isCliff(from, to) && stepCost(bare, 'armour', from, to) < NEVER),
    );
  drives.set(board, found);
  return found;
}

/** Every hex within the limit, the least obstructed first, each with the hex before it. */
function waysFrom(position: Position, flotilla: Flotilla, markers: readonly Marker[]): Map<Hex, Hex | null> {
  const obstacles = new Map(markers.filter(({ kind }) => isObstacle(kind)).map(({ hex, kind }) => [hex, kind]));
  const steps = drivesOn(position);
  let front = flotilla.beach.filter((id) => !obstacles.has(id)).map((id) => position.scenario.board.hex(id));
  const ways = new Map<Hex, Hex | null>(front.map((hex) => [hex, null]));
  for (let crossed = 0; crossed <= MOST_OBSTACLES_IN_A_LANE; crossed++) {
    const beyond: Hex[] = [];
    for (const from of front) {
      for (const to of steps[from.index] ?? []) {
        const obstacle = obstacles.get(to.id);
        if (ways.has(to) || (obstacle && (crossed === MOST_OBSTACLES_IN_A_LANE || !canOpen(flotilla, obstacle))))
          continue;
        ways.set(to, from);
        (obstacle ? beyond : front).push(to);
      }
    }
    front = beyond;
  }
  return ways;
}

function goalsOf({ objectives }: Scenario): { goal: string; isAt(hex: Hex): boolean }[] {
  return [
    { goal: 'the country behind it', isAt: ({ terrain }) => terrain !== 'beach' && terrain !== 'bluff' },
    ...objectives.map(({ hex, name }) => ({ goal: name ?? hex, isAt: ({ id }: Hex) => id === hex })),
  ];
}

function lanesAmong(position: Position, markers: readonly Marker[]): Lane[] {
  const { scenario } = position;
  return allowanceOf(scenario)
    .flotillas.filter(({ boats }) => boats.some(({ type }) => type.kind === 'armour'))
    .flatMap((flotilla) => {
      const ways = waysFrom(position, flotilla, markers);
      const reached = [...ways.keys()];
      return goalsOf(scenario).map(({ goal, isAt }) => {
        const hexes: HexId[] = [];
        for (let hex = reached.find(isAt) ?? null; hex; hex = ways.get(hex) ?? null) hexes.push(hex.id);
        return { flotilla, goal, hexes: hexes.length > 0 ? hexes : null };
      });
    });
}

const standingLanes = new WeakMap<State, Lane[]>();

/** 3.8: why this obstacle would shut a way that armour now has from its beach to the country or an objective. */
export function whyLanesShut(position: Position, obstacle: Marker): Refusal | null {
  const { state } = position;
  const before = standingLanes.get(state) ?? lanesAmong(position, state.markers);
  standingLanes.set(state, before);
  if (!before.some(({ hexes }) => hexes?.includes(obstacle.hex))) return null;
  const shut = lanesAmong(position, [...state.markers, obstacle]).find(
    ({ hexes }, index) => !hexes && before[index]?.hexes,
  );
  if (!shut) return null;
  const fault = canOpen(shut.flotilla, obstacle.kind)
    ? `with no more than ${MOST_OBSTACLES_IN_A_LANE} obstacles in it`
    : `and nothing that lands there can open a ${obstacle.kind}`;
  return no('3.8', `Armour must be left a lane from ${beachName(shut.flotilla)} to ${shut.goal}, ${fault}.`);
}
