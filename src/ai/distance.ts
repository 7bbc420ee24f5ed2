import type { HexId } from '../hex/id.ts';
import { groundBarrier, NEVER, offRoadCost, stepCost } from '../rules/ground.ts';
import { markerIn, markersIn } from '../rules/lookup.ts';
import type { Position, State, Unit } from '../rules/state.ts';
import { has } from '../rules/units.ts';
import type { Board, Hex } from '../scenario/board.ts';
import { isTank, isVehicle, type Side } from '../scenario/vocabulary.ts';
import { chanceOfSticking, isFencedOff } from './bocage/hedges.ts';
import { hasBridges } from './forces.ts';

/** The obstacles that a side still has the means to open. */
interface Means {
  readonly mines: boolean;
  readonly block: boolean;
  readonly trench: boolean;
}

export function meansOf({ state }: Position, side: Side): Means {
  const units = state.units.filter((unit) => unit.side === side && unit.status !== 'eliminated');
  return {
    mines: units.some((unit) => has(unit, 'flail')),
    block: units.some((unit) => has(unit, 'avre') || unit.type.kind === 'engineer'),
    trench: units.some(hasBridges),
  };
}

/** Turns lost at an obstacle while it is opened, in mines that nobody can flail, or at a prepared position's hedge. */
const DELAY = { mines: 1, block: 1.5, trench: 1, liveMines: 5, position: 1 };

/** 14.5 and 14.6 */
function hedgeTurns(position: Position, unit: Unit, from: Hex, to: Hex): number {
  const stuck = chanceOfSticking(position, unit, from, to);
  const isBarred = !isVehicle(unit.type.kind) && isFencedOff(position, unit, from.id, to.id, 'assault');
  return stuck / (1 - stuck) + (isBarred ? DELAY.position : 0);
}

function stepTurns(position: Position, unit: Unit, means: Means, from: Hex, to: Hex): number {
  const barrier = groundBarrier(position, unit, from, to);
  const opened = (barrier === 'block' || barrier === 'trench') && means[barrier];
  if (barrier && !opened) return NEVER;
  const mined = markerIn(position, to.id, 'mines') ? (means.mines ? DELAY.mines : DELAY.liveMines) : 0;
  const going = Math.min(stepCost(position, unit.type.kind, from, to) / Math.max(unit.type.move, 1), 1);
  return going + mined + (opened ? DELAY[barrier] : 0) + hedgeTurns(position, unit, from, to);
}

interface Step {
  readonly from: number;
  readonly turns: number;
}

/** A step that the ground allows today, whoever stands in the hex. */
export interface Exit {
  readonly to: Hex;
  readonly cost: number;
  /** 11.1: it saves points on a road. */
  readonly byRoad: boolean;
  /** 14.5: the chance of sticking. */
  readonly stuck: number;
}

/** The steps into each hex that has no marker, which never change. */
type BareSteps = (readonly Step[] | undefined)[];

/** Journeys in turns for one kind of mover, over the ground and its obstacles. Units are not in the way. */
export class Going {
  readonly #position: Position;
  readonly #unit: Unit;
  readonly #board: Board;
  readonly #means: Means;
  readonly #bare: BareSteps;
  readonly #stepsInto: readonly (readonly Step[])[];
  readonly #exits: (readonly Exit[] | undefined)[] = [];
  readonly #fields = new Map<HexId, { turns: Float64Array; next: Int32Array }>();

  constructor(position: Position, unit: Unit, means: Means, bare: BareSteps, closed?: ReadonlySet<HexId>) {
    const { board } = position.scenario;
    [this.#position, this.#unit, this.#board, this.#means, this.#bare] = [position, unit, board, means, bare];
    const stepsInto = (to: Hex): Step[] =>
      to.neighbours
        .map((id) => board.hex(id))
        .map((from) => ({ from: from.index, turns: stepTurns(position, unit, means, from, to) }))
        .filter(({ turns }) => turns < NEVER);
    this.#stepsInto = board.hexes.map((to) => {
      if (closed?.has(to.id)) return [];
      if (markersIn(position, to.id).length > 0) return stepsInto(to);
      bare[to.index] ??= stepsInto(to);
      return bare[to.index] ?? [];
    });
  }

  /** The same journeys, with no way into these hexes. */
  avoiding(closed: ReadonlySet<HexId>): Going {
    return new Going(this.#position, this.#unit, this.#means, this.#bare, closed);
  }

  exitsFrom(from: Hex): readonly Exit[] {
    const known = this.#exits[from.index];
    if (known) return known;
    const [position, { kind }] = [this.#position, this.#unit.type];
    const exits = from.neighbours
      .map((id) => this.#board.hex(id))
      .filter((to) => !groundBarrier(position, this.#unit, from, to))
      .map((to) => {
        const cost = stepCost(position, kind, from, to);
        const stuck = chanceOfSticking(position, this.#unit, from, to);
        return { to, cost, byRoad: cost < offRoadCost(position, kind, from, to), stuck };
      });
    this.#exits[from.index] = exits;
    return exits;
  }

  /** Infinite if there is no way. */
  turns(from: HexId, goal: HexId): number {
    return this.turnsTo(goal)[this.#board.hex(from).index] ?? NEVER;
  }

  /** From every hex, by its index. */
  turnsTo(goal: HexId): Readonly<Float64Array> {
    return this.#fieldTo(goal).turns;
  }

  /** The quickest way, without its first hex; empty if there is none. */
  way(from: HexId, goal: HexId): HexId[] {
    const { next } = this.#fieldTo(goal);
    const after = ({ index }: Hex): Hex | undefined => this.#board.hexes[next[index] ?? -1];
    const way: HexId[] = [];
    for (let hex = after(this.#board.hex(from)); hex; hex = after(hex)) way.push(hex.id);
    return way;
  }

  #fieldTo(goal: HexId): { turns: Float64Array; next: Int32Array } {
    const found = this.#fields.get(goal);
    if (found) return found;
    const turns = new Float64Array(this.#stepsInto.length).fill(NEVER);
    const next = new Int32Array(turns.length).fill(-1);
    const { index } = this.#board.hex(goal);
    turns[index] = 0;
    // A hex rejoins the queue whenever a quicker way from it turns up.
    const [queue, queued] = [[index], new Uint8Array(turns.length)];
    for (const to of queue) {
      queued[to] = 0;
      for (const step of this.#stepsInto[to] ?? []) {
        const total = (turns[to] ?? NEVER) + step.turns;
        if (total >= (turns[step.from] ?? NEVER)) continue;
        turns[step.from] = total;
        next[step.from] = to;
        if (!queued[step.from]) queue.push(step.from);
        queued[step.from] = 1;
      }
    }
    this.#fields.set(goal, { turns, next });
    return { turns, next };
  }
}

interface Survey {
  readonly markers: State['markers'];
  readonly obstacles: string;
  readonly goings: Map<string, Going>;
  readonly bare: Map<string, BareSteps>;
}

const surveys = new WeakMap<Board, Survey>();

/** It is kept with the board, which is new after each gap (14.1), and its journeys until an obstacle changes. */
function surveyOf({ scenario: { board }, state: { markers } }: Position): Survey {
  const kept = surveys.get(board);
  if (kept?.markers === markers) return kept;
  const obstacles = markers
    .filter(({ kind }) => kind !== 'wreck' && kind !== 'fort')
    .map(({ kind, hex }) => kind + hex)
    .join();
  const goings = kept?.obstacles === obstacles ? kept.goings : new Map();
  const fresh = { markers, obstacles, goings, bare: kept?.bare ?? new Map() };
  surveys.set(board, fresh);
  return fresh;
}

/** Gives each of a side's units its Going. */
export function survey(position: Position, side: Side): (unit: Unit) => Going {
  const { goings, bare } = surveyOf(position);
  const means = meansOf(position, side);
  const army = Object.values(means).join();
  const byType = new Map<Unit['type'], Going>();
  return (unit) => {
    const known = byType.get(unit.type);
    if (known) return known;
    const gait = isTank(unit.type) ? 'tank' : isVehicle(unit.type.kind) ? unit.type.kind : 'foot';
    const mover = `${side} ${gait} ${unit.type.move}`;
    if (!bare.has(mover)) bare.set(mover, []);
    const going = goings.get(army + mover) ?? new Going(position, unit, means, bare.get(mover) ?? []);
    goings.set(army + mover, going);
    byType.set(unit.type, going);
    return going;
  };
}
