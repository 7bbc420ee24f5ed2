import { describe, expect, it } from 'vitest';
import type { Advice } from '../../src/ai/advice.ts';
import { Chance } from '../../src/ai/chance.ts';
import { computerAdvice, soundAdvice } from '../../src/ai/computer.ts';
import { whyNot } from '../../src/game/legality.ts';
import { parseScenario } from '../../src/index.ts';
import { nextOrder, playOut, tableFor } from '../../src/match/match.ts';
import { battle, coast, order } from '../support/battle.ts';
import { melee } from '../support/melee.ts';
import { SHIPPED, shipped } from '../support/shipped.ts';

const MATCH = { games: 1, seed: 1, allied: 'recruit', german: 'recruit' } as const;

describe('whole games', () => {
  const levels = ['recruit', 'regular', 'veteran'] as const;
  it.each([...SHIPPED, 'melee'].flatMap((name) => levels.map((level) => [level, name] as const)))(
    'the %s needs no fallback in %s',
    (level, name) => {
      const table = tableFor(name === 'melee' ? melee() : shipped(name), MATCH, 0);
      for (let prompt = table.prompt; prompt; prompt = table.prompt) {
        const { seat } = prompt.decision;
        const advice = seat === 'dice' ? null : computerAdvice(level, table.positionFor(seat), 1, prompt.token);
        expect(advice?.reason ?? '').not.toContain('plan failed');
        table.submit(seat, prompt.token, advice?.order ?? nextOrder(table, MATCH, prompt));
      }
      expect(table.positionFor('referee').state.result).not.toBeNull();
    },
  );

  it.each([
    ['allied', { ...MATCH, german: 'random' }],
    ['german', { ...MATCH, allied: 'random' }],
  ] as const)('the %s recruit beats random play', (side, match) => {
    const scenario = shipped('first-wave');
    const games = Array.from({ length: 8 }, (_, index) => playOut(tableFor(scenario, match, index), match));
    expect(games.filter(({ result }) => result.winner === side).length).toBeGreaterThanOrEqual(7);
  });

  it.each(levels)('a %s advises the same on a fresh board as on one played on', (level) => {
    const scenario = shipped('first-wave');
    const table = tableFor(scenario, MATCH, 0);
    for (let prompt = table.prompt; prompt; prompt = table.prompt) {
      const { seat } = prompt.decision;
      if (seat !== 'dice') {
        const position = table.positionFor(seat);
        const fresh = { scenario: parseScenario(position.scenario.document), state: position.state };
        expect(computerAdvice(level, fresh, 1, 0)).toEqual(computerAdvice(level, position, 1, 0));
      }
      table.submit(seat, prompt.token, nextOrder(table, MATCH, prompt));
    }
  });
});

describe('a level at fault', () => {
  it('ends the phase in place of an illegal order', () => {
    const { position } = battle('allied.fire', 'tank C3').game;
    const advice = soundAdvice(() => ({ order: order('move tank C4'), reason: '' }), position, new Chance(1, 0));
    expect(advice).toEqual({ order: order('end'), reason: expect.stringContaining('own movement phase') });
  });

  it('finds a legal order after a throw, when the phase cannot end', () => {
    const { position } = coast('allied.landing', 'tank A3').game;
    const broken = (): Advice => {
      throw new Error('lost');
    };
    expect(whyNot(position, soundAdvice(broken, position, new Chance(1, 0)).order)).toBeNull();
  });
});
