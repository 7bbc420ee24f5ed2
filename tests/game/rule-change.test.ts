import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { stepsOf } from '../../src/game/game.ts';
import { Replay } from '../../src/game/replay.ts';
import { newGame, type Order, openGame, play, RuleError } from '../../src/index.ts';
import { unitOf } from '../../src/rules/lookup.ts';
import { Battle } from '../support/battle.ts';

// The rules of some later version: every DD tank sinks, and every hex costs twice as much.
vi.mock(import('../../src/rules/landing.ts'), async (original) => {
  const rules = await original();
  return { ...rules, swim: (position, landing) => rules.swim(position, landing, 6) };
});
vi.mock(import('../../src/rules/ground.ts'), async (original) => {
  const rules = await original();
  return { ...rules, stepCost: (...step) => 2 * rules.stepCost(...step) };
});

const old = openGame(readFileSync('tests/fixtures/format-1-mid-move.json', 'utf8'));

it('the old orders could not be given under the changed rules', () => {
  const orders = stepsOf(old).flatMap(({ order }): Order[] => (order ? [order] : []));
  expect(() => orders.reduce(play, newGame(old.position.scenario))).toThrow(RuleError);
});

it('their save opens, and replays as it was played', () => {
  const replay = new Replay(old, 'referee');
  const places = replay.frames.map((_, index) => unitOf(replay.positionAt(index), 'dd').hex);
  expect([...new Set(places)]).toEqual([null, 'A4', 'B4', 'C4']);
  expect(replay.events).toContainEqual(expect.objectContaining({ type: 'swam', die: 1, sank: false }));
});

it('and it plays on to its end, from the middle of a move, under the new rules', () => {
  const next = new Battle(old).after('roll 6; until german.fire; roll 6; roll 6; until allied.movement');
  expect([next.time, next.cost('rifle', 'C9')]).toEqual(['2 allied.movement', 2]);
  expect(next.after('until allied.assault; end').view.result).not.toBeNull();
});
