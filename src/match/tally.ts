import type { HexId } from '../hex/id.ts';
import type { Cause, Result } from '../rules/events.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Ending, GameSummary } from './game-summary.ts';

type Winner = Result['winner'];

export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.96;

const rounded = (value: number, places: number): number => Number(value.toFixed(places));

/** Wilson's 95% interval, which stays honest at 0 and at 100%. */
export function rateOf(count: number, trials: number): Rate {
  const [rate, spread] = [count / trials, Z_95 ** 2 / trials];
  const middle = (rate + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * rate * (1 - rate) + spread ** 2 / 4) / (1 + spread);
  return { rate: rounded(rate, 3), low: rounded(Math.max(middle - half, 0), 3), high: rounded(middle + half, 3) };
}

/** Counts are over all the games, the largest first. */
export interface Totals {
  readonly games: number;
  readonly wins: Record<Winner, number>;
  readonly rates: Record<Winner, Rate>;
  readonly meanScore: number;
  readonly meanTurns: number;
  readonly endings: Record<Ending, number>;
  /** By the name of each type. */
  readonly arrivals: Record<Side, Record<string, number>>;
  readonly losses: Record<Side, Partial<Record<Cause, number>>>;
  readonly boatsLost: Record<HexId, number>;
  readonly orders: number;
  readonly seconds: number;
  readonly slowestTurnMs: number;
}

function add<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function ranked(counts: Map<string, number>): Record<string, number> {
  return Object.fromEntries([...counts].sort(([a, many], [b, more]) => more - many || a.localeCompare(b)));
}

/** Adds up games as they finish, and keeps none of them. */
export class Tally {
  readonly #began = performance.now();
  readonly #wins = { allied: 0, german: 0, draw: 0 };
  readonly #losses = { allied: new Map<Cause, number>(), german: new Map<Cause, number>() };
  readonly #boatsLost = new Map<HexId, number>();
  readonly #arrivals = { allied: new Map<string, number>(), german: new Map<string, number>() };
  readonly #endings = { aim: 0, wipeOut: 0, time: 0 };
  #turns = 0;
  #score = 0;
  #orders = 0;
  #slowestTurnMs = 0;

  get games(): number {
    return this.#wins.allied + this.#wins.german + this.#wins.draw;
  }

  add({ result, orders, slowestTurnMs, losses, ending, turns, arrivals }: GameSummary): void {
    this.#endings[ending]++;
    this.#turns += turns;
    for (const { side, name } of arrivals) add(this.#arrivals[side], name);
    this.#wins[result.winner]++;
    this.#score += result.score;
    this.#orders += orders;
    this.#slowestTurnMs = Math.max(this.#slowestTurnMs, slowestTurnMs);
    for (const { side, cause, hex, isBoat } of losses) {
      add(this.#losses[side], cause);
      if (isBoat) add(this.#boatsLost, hex);
    }
  }

  totals(): Totals {
    const { games } = this;
    const { allied, german, draw } = this.#wins;
    return {
      games,
      wins: { allied, german, draw },
      rates: { allied: rateOf(allied, games), german: rateOf(german, games), draw: rateOf(draw, games) },
      meanScore: rounded(this.#score / games, 2),
      meanTurns: rounded(this.#turns / games, 1),
      endings: { ...this.#endings },
      arrivals: { allied: ranked(this.#arrivals.allied), german: ranked(this.#arrivals.german) },
      losses: { allied: ranked(this.#losses.allied), german: ranked(this.#losses.german) },
      boatsLost: ranked(this.#boatsLost),
      orders: this.#orders,
      seconds: rounded((performance.now() - this.#began) / 1000, 2),
      slowestTurnMs: Math.ceil(this.#slowestTurnMs),
    };
  }
}
