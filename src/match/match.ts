import { Chance } from '../ai/chance.ts';
import { computerOrder } from '../ai/computer.ts';
import type { Level } from '../ai/levels.ts';
import { newGame } from '../game/game.ts';
import type { Result } from '../rules/events.ts';
import type { Order } from '../rules/orders.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { settingsFor } from '../table/settings.ts';
import { type Prompt, Table } from '../table/table.ts';

export interface Match extends Record<Side, Level> {
  readonly games: number;
  readonly seed: number;
}

export interface PlayedGame {
  readonly table: Table;
  readonly result: Result;
  /** Dice included. */
  readonly orders: number;
  /** The longest that a side thought in one turn. */
  readonly slowestTurnMs: number;
}

/** The table for a match's game number `index`, counted from 0. */
export function tableFor(scenario: Scenario, match: Match, index: number): Table {
  // The dice's generator is linear, so seeds that count upwards would give all the games of a match a shared bias.
  const chance = new Chance(match.seed, index);
  const anySeed = (): number => chance.between(0, 2 ** 31 - 1);
  return new Table(newGame(scenario), settingsFor(match, anySeed(), anySeed()));
}

export function nextOrder(table: Table, levels: Record<Side, Level>, { decision: { seat }, answered }: Prompt): Order {
  if (seat === 'dice') return table.automaticOrder() as Order;
  return computerOrder(levels[seat], table.positionFor(seat), table.settings.computerSeed, answered);
}

export function playOut(table: Table, levels: Record<Side, Level>): PlayedGame {
  const thinking = new Map<string, number>();
  let orders = 0;
  for (let prompt = table.prompt; prompt; prompt = table.prompt, orders++) {
    const { seat } = prompt.decision;
    const turn = `${seat} ${table.positionFor('referee').state.turn}`;
    const began = performance.now();
    const order = nextOrder(table, levels, prompt);
    thinking.set(turn, (thinking.get(turn) ?? 0) + performance.now() - began);
    table.submit(seat, prompt.token, order);
  }
  const result = table.positionFor('referee').state.result as Result;
  return { table, result, orders, slowestTurnMs: Math.max(0, ...thinking.values()) };
}
