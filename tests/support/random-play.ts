import assert from 'node:assert/strict';
import { Chance } from '../../src/ai/chance.ts';
import { randomOrder } from '../../src/ai/random.ts';
import { known } from '../../src/game/knowledge.ts';
import {
  decision,
  type Game,
  newGame,
  type Order,
  openGame,
  play,
  type Scenario,
  saveGame,
  view,
} from '../../src/index.ts';
import { titleOf } from './combinations.ts';

/** Far more than the longest honest game needs. */
const ORDERS_PER_UNIT_AND_TURN = 40;

export interface Tally {
  games: number;
  orders: number;
  readonly orderTypes: Set<Order['type']>;
  /** Saves reopened, and how many of those were taken in the middle of an interrupt. */
  reopened: number;
  midInterrupt: number;
  /** The decisions at which a save was reopened: a roll's purpose, or what a side was asked. */
  readonly reopenedAt: Set<string>;
}

export function emptyTally(): Tally {
  return { games: 0, orders: 0, orderTypes: new Set(), reopened: 0, midInterrupt: 0, reopenedAt: new Set() };
}

/** 2.2, which only the overstack decision of 8.8 may find broken, and then by one. */
function checkStacking(game: Game): void {
  const { units, markers } = view(game, 'referee');
  const limit = game.position.scenario.options.stacking + Number(decision(game)?.kind === 'overstack');
  const stacks = new Map<string, number>();
  for (const { hex } of [
    ...units.filter(({ carrier }) => !carrier),
    ...markers.filter(({ kind }) => kind === 'wreck'),
  ]) {
    if (hex) stacks.set(hex, (stacks.get(hex) ?? 0) + 1);
  }
  for (const [hex, count] of stacks) assert.ok(count <= limit, `${hex} holds ${count}`);
}

function reopened(game: Game, tally: Tally): Game {
  const text = saveGame(game);
  const again = openGame(text);
  assert.deepEqual(again.position.state, game.position.state, 'the save reopened differently');
  assert.ok(saveGame(again) === text, 'the reopened game saves differently');
  const asked = decision(game);
  assert.deepEqual(decision(again), asked, 'the reopened game asks for something else');
  if (asked) tally.reopenedAt.add(asked.seat === 'dice' ? asked.purpose : asked.kind);
  tally.reopened++;
  if (game.position.state.pending.length > 0) tally.midInterrupt++;
  return again;
}

/**
 * Plays one game of legal orders at random, going on from a reopened save about once in `reopenEvery` decisions.
 * Throws, naming the seed and the order, on a crash, a dead end, an endless game, overstacking or a bad save.
 */
export function playAtRandom(scenario: Scenario, seed: number, reopenEvery: number, tally: Tally): void {
  const chance = new Chance(seed, 0);
  const patience = ORDERS_PER_UNIT_AND_TURN * scenario.counters.length * scenario.turns;
  let game = newGame(scenario);
  let orders = 0;
  try {
    for (let asked = decision(game); asked; asked = decision(game)) {
      assert.ok(orders++ < patience, 'the game does not end');
      const order =
        asked.seat === 'dice'
          ? ({ type: 'roll', value: chance.between(1, asked.sides) } as Order)
          : randomOrder(known(game.position, asked.seat), chance);
      game = play(game, order);
      tally.orderTypes.add(order.type);
      checkStacking(game);
      if (chance.between(1, reopenEvery) === 1) game = reopened(game, tally);
    }
    assert.ok(view(reopened(game, tally), 'referee').result, 'the game asks for nothing, but has no result');
  } catch (cause) {
    throw new Error(`${titleOf(scenario)}, seed ${seed}, order ${orders}: ${(cause as Error).message}`, { cause });
  }
  tally.games++;
  tally.orders += orders;
}
