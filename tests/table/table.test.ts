import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../src/table/dice.ts';
import type { StandingOrder } from '../../src/table/standing-orders.ts';
import type { Table } from '../../src/table/table.ts';
import { battle, coast, order } from '../support/battle.ts';
import { answer, reopen, tableFor } from '../support/table.ts';

describe('submitting', () => {
  it.each(['allied', 'dice'] as const)('refuses the %s seat in a German phase', (seat) => {
    const table = tableFor(battle('german.fire', ''));
    expect(() => table.submit(seat, 0, order('end'))).toThrow('It is not your decision.');
    expect(table.positionFor('referee').state.phase).toBe('german.fire');
  });

  it('refuses a stale token, so a double tap ends one phase', () => {
    const table = tableFor(battle('german.fire', ''));
    table.submit('german', 0, order('end'));
    expect(() => table.submit('german', 0, order('end'))).toThrow('That decision has already been made.');
    expect(table.positionFor('referee').state.phase).toBe('german.movement');
  });

  it('keeps the token after an illegal order, and after reopening', () => {
    const table = tableFor(battle('german.fire', '').after('end'));
    expect(() => table.submit('german', 1, order('pass'))).toThrow(expect.objectContaining({ rule: '10.1' }));
    expect([table.prompt?.token, reopen(table).prompt?.token]).toEqual([1, 1]);
  });

  it('asks nothing once the game is over', () => {
    const table = tableFor(battle('allied.assault', '', { turns: 1 }).after('end'));
    expect([table.prompt, table.automaticOrder()]).toEqual([null, null]);
    expect(() => table.submit('allied', 1, order('end'))).toThrow('The game is over.');
  });

  it('tells the other side nothing of a plot, even by its own token', () => {
    const start = battle('german.fire', 'werfer G1, rifle D4');
    const toldBritish = (script: string): object => {
      const table = tableFor(start.after(script));
      return [table.prompt, table.eventsFor('allied'), table.latestFor('allied'), table.positionFor('allied').state];
    };
    expect(toldBritish('plot werfer D4; until allied.fire')).toEqual(toldBritish('until allied.fire'));
  });
});

describe('standing orders', () => {
  // The near gun alone has 4-1 on the first tank; the far one has 2-1 on either.
  const fight = battle('allied.movement', 'tank1 A1, tank2 H1, pak1 A6, pak2 E5', { ground: 'woods B5 B6' });
  const offered = { near: fight.after('move tank1 A2 A3'), far: fight.after('move tank2 H2 H1') };

  it.each<[StandingOrder, keyof typeof offered, string | null]>([
    [{ mode: 'ask', odds: '4-1' }, 'far', null],
    [{ mode: 'hold', odds: '1-4' }, 'near', 'pass'],
    [{ mode: 'ask-at', odds: '2-1' }, 'far', null],
    [{ mode: 'ask-at', odds: '3-1' }, 'far', 'pass'],
    [{ mode: 'fire-at', odds: '2-1' }, 'far', 'fire pak2 at tank2'],
    [{ mode: 'fire-at', odds: '3-1' }, 'far', 'pass'],
    [{ mode: 'fire-at', odds: '1-1' }, 'near', 'fire pak1 at tank1'],
  ])('%j answers the %s shot with %s, before and after reopening', (standing, shot, text) => {
    const table = tableFor(offered[shot]);
    table.setStandingOrder('german', standing);
    const expected = text && order(text);
    expect([table.automaticOrder(), reopen(table).automaticOrder()]).toEqual([expected, expected]);
  });

  it('answer only for their own side, and never end a phase', () => {
    for (const table of [tableFor(offered.near), tableFor(fight)]) {
      table.setStandingOrder('allied', { mode: 'hold', odds: '1-1' });
      expect(table.automaticOrder()).toBeNull();
    }
  });
});

describe('holding fire for a move', () => {
  const fight = battle('allied.movement', 'tank D1, pak H4');

  it('passes the rest of that move, through a reopening, and then asks again', () => {
    const held = tableFor(fight.after('move tank D2 D3 D4 D5'));
    held.holdForThisMove('german', 0);
    const table = reopen(held);
    answer(table);
    answer(table);
    answer(table, order('move tank D6'));
    expect([table.prompt?.decision.kind, table.automaticOrder()]).toEqual(['opportunity-fire', null]);
  });

  it('at its last hex does not spill into the next move', () => {
    const table = tableFor(fight.after('move tank D2 D3'));
    table.holdForThisMove('german', 0);
    answer(table, order('move tank D4'));
    expect(table.automaticOrder()).toBeNull();
  });
});

describe('the dice', () => {
  const boats = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const fight = coast('allied.landing', boats.map((n) => `rifle${n} A${n}`).join(), { options: { stacking: 9 } });

  function driftsOf(diceSeed: number, between: (table: Table) => Table): unknown[] {
    let table = tableFor(fight, diceSeed);
    return boats.map((n) => {
      answer(table, order(`land rifle${n} B${n}`));
      table = between(table);
      const roll = table.automaticOrder();
      answer(table, roll);
      return roll;
    });
  }

  it('are the same after reopening, and differ by seed', () => {
    const straight = driftsOf(1, (table) => table);
    expect(driftsOf(1, reopen)).toEqual(straight);
    expect(driftsOf(2, (table) => table)).not.toEqual(straight);
  });

  const dice = new SeededDice(1);

  it.each<[string, (n: number) => number]>([
    ['along one seed', (n) => dice.roll(n, 6)],
    ['in the first roll of neighbouring seeds', (n) => new SeededDice(n).roll(0, 6)],
  ])('show each face about equally %s', (_, roll) => {
    const rolls = Array.from({ length: 3000 }, (_, n) => roll(n));
    for (const face of [1, 2, 3, 4, 5, 6]) {
      expect(Math.abs(rolls.filter((value) => value === face).length - 500)).toBeLessThan(75);
    }
  });
});
