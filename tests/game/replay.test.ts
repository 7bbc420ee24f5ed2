import { describe, expect, it } from 'vitest';
import { type Game, newGame, play, stepsOf } from '../../src/game/game.ts';
import { cutBack } from '../../src/game/past.ts';
import { Replay, type Stride } from '../../src/game/replay.ts';
import type { Order } from '../../src/index.ts';
import { playOut, tableFor } from '../../src/match/match.ts';
import { unitOf } from '../../src/rules/lookup.ts';
import { momentsOf } from '../../src/words/moments.ts';
import { battle, coast } from '../support/battle.ts';
import { shipped } from '../support/shipped.ts';

const MATCH = { allied: 'recruit', german: 'recruit', seed: 4 } as const;
const scenario = shipped('king-sector');
const whole = playOut(tableFor(scenario, MATCH, 0), MATCH).table.game;

it('folds back to every decision, interrupts included, exactly as it was played', () => {
  const games: Game[] = [newGame(scenario)];
  for (const { order } of stepsOf(whole).slice(1)) games.push(play(games.at(-1) as Game, order as Order));
  expect(games.filter(({ position }) => position.state.pending.length > 0).length).toBeGreaterThan(50);
  for (const { position, history } of games.toReversed()) {
    expect(cutBack(whole, history.length).position.state).toEqual(position.state);
  }
});

describe('stepping', () => {
  const replay = new Replay(whole, 'referee');
  const stops = (stride: Stride, direction: 1 | -1, from = direction === 1 ? 0 : replay.last): number[] => {
    const next = replay.stepFrom(from, stride, direction);
    return next === from ? [from] : [from, ...stops(stride, direction, next)];
  };

  it.each(['step', 'order', 'phase', 'turn'] as const)(
    'by %s makes the same stops both ways, from end to end',
    (stride) => {
      expect(stops(stride, -1).reverse()).toEqual(stops(stride, 1));
      expect(stops(stride, 1).at(-1)).toBe(replay.last);
    },
  );

  it('by turn stops once in each, and then at the result', () => {
    const states = stops('turn', 1).map((index) => replay.positionAt(index).state);
    expect(states.map(({ turn }) => turn)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9]);
    expect(states.at(-1)).toEqual(whole.position.state);
  });

  it('stands still in a game with no order yet', () => {
    const fresh = new Replay(newGame(scenario), 'audience');
    expect([fresh.last, fresh.stepFrom(0, 'turn', 1), fresh.stepFrom(0, 'order', -1)]).toEqual([0, 0, 0]);
  });
});

describe("a side's replay", () => {
  const start = battle('german.fire', 'werfer G1, rifle D4');
  const shown = (script: string, viewer: 'allied' | 'german'): object[] => {
    const replay = new Replay(start.after(script).game, viewer);
    return replay.frames.map(({ events, seen }, index) => ({ events, seen, state: replay.positionAt(index).state }));
  };

  it('does not show, even by its length, that the enemy plotted', () => {
    expect(shown('plot werfer D4; until allied.fire', 'allied')).toEqual(shown('until allied.fire', 'allied'));
  });

  it('shows its own plot', () => {
    const replay = new Replay(start.after('plot werfer D4; until allied.fire').game, 'german');
    expect(unitOf(replay.positionAt(1), 'werfer').plot).toBe('D4');
  });
});

it("marks each wave once, each side's first loss, objectives and the result", () => {
  const fight = coast('allied.landing', 'dd1 A2, dd2 A4, dd3 A6', { turns: 1, objectives: [{ hex: 'C6', points: 3 }] });
  const { game } = fight.after(
    'land dd1 B2; roll 6; land dd2 B4; roll 6; land dd3 B6; roll 1; roll 1; move dd3 C6; until allied.assault; end',
  );
  expect(momentsOf(new Replay(game, 'audience').frames, game.position.scenario).map(({ kind }) => kind)).toEqual([
    'landing',
    'loss',
    'objective',
    'result',
  ]);
});
