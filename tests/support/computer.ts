import { expect } from 'vitest';
import type { Advice } from '../../src/ai/advice.ts';
import { computerAdvice } from '../../src/ai/computer.ts';
import type { Level } from '../../src/ai/levels.ts';
import { known } from '../../src/game/knowledge.ts';
import { decision, type Game, type Order, type Scenario } from '../../src/index.ts';
import { tableFor } from '../../src/match/match.ts';
import type { Side } from '../../src/scenario/vocabulary.ts';
import type { Battle } from './battle.ts';

export const THINKERS = ['recruit', 'regular', 'veteran'] as const;

export function adviceIn(game: Game, level: Level = 'regular', answered = 0): Advice {
  return computerAdvice(level, known(game.position, decision(game)?.seat as Side), 1, answered);
}

export const orderIn = ({ game }: Battle, level?: Level): Order => adviceIn(game, level).order;

/** Plays to the end, and checks that every order comes with a reason fit to print. */
export function playedOut(scenario: Scenario, allied: Level, german: Level): { game: Game; orders: Order[] } {
  const match = { allied, german, games: 1, seed: 1 };
  const table = tableFor(scenario, match, 0);
  const orders: Order[] = [];
  for (let prompt = table.prompt; prompt; prompt = table.prompt) {
    const { seat } = prompt.decision;
    const advice = seat === 'dice' ? null : computerAdvice(match[seat], table.positionFor(seat), 1, prompt.answered);
    if (advice) {
      expect(advice.reason).toMatch(/^[^\n]{10,160}\.$/);
      expect(advice.reason).not.toMatch(/plan failed|undefined|NaN/);
      orders.push(advice.order);
    }
    table.submit(seat, prompt.token, advice?.order ?? (table.automaticOrder() as Order));
  }
  return { game: table.game, orders };
}
