import { describe, expect, it } from 'vitest';
import { Chance } from '../../src/ai/chance.ts';
import { randomOrder } from '../../src/ai/random.ts';
import { type History, newGame, stepsOf } from '../../src/game/game.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import type { Side } from '../../src/scenario/vocabulary.ts';
import type { Table } from '../../src/table/table.ts';
import { Battle, battle, coast, order } from '../support/battle.ts';
import { shipped } from '../support/shipped.ts';
import { answer, played, reachOf, reopen, tableFor } from '../support/table.ts';

const undoOne = (table: Table, side: Side) => table.undo(side, table.waysBack(side).next().value as History);
const where = (table: Table, ids: string) => new Battle(table.game).where(ids);

describe('undo goes back', () => {
  it.each([
    ['to the start', battle('allied.movement', 'tank D1'), 'move tank D2; move tank D3', '2, then start'],
    ['over the end of a phase', battle('allied.fire', 'tank D1'), 'end; move tank D2', '2, then start'],
    ['to a die', battle('allied.fire', 'tank D1, pak D4'), 'fire tank at pak; roll 6; end', '1, then die'],
    [
      "to the enemy's holding fire",
      battle('allied.movement', 'tank D1, pak F4'),
      'move tank D2 D3; pass',
      '0, then held-fire',
    ],
    ["to the enemy's order", battle('allied.assault', 'rifle D1'), 'end; end', '0, then enemy'],
    ['over a handover that shows nothing', battle('allied.assault', 'rifle D1, pak H9'), 'end', '1, then start'],
    ['to a handover that shows no plot', battle('allied.assault', 'rifle D1, werfer H9'), 'end', '0, then revelation'],
    ['no further than the end', battle('allied.assault', '', { turns: 1 }), 'end', '0, then revelation'],
  ])('%s', (_, fight, script, reach) => {
    const table = played(tableFor(fight), script);
    expect([reachOf(table, 'allied'), reachOf(reopen(table), 'allied')]).toEqual([reach, reach]);
  });

  it('not past holding fire, which shows where the move goes on', () => {
    const table = played(tableFor(battle('allied.movement', 'tank D1, pak F4')), 'move tank D2 D3 D4; pass');
    expect([table.prompt?.decision.kind, reachOf(table, 'german')]).toEqual(['opportunity-fire', '0, then revelation']);
  });

  it('not past the set-up that shows the first wave', () => {
    const table = tableFor(new Battle(newGame(withFreeSetup(shipped('first-wave')))));
    const chance = new Chance(1, 0);
    while (!table.eventsFor('german').some(({ type }) => type === 'staged')) {
      answer(table, randomOrder(table.positionFor(table.prompt?.decision.seat as Side), chance));
    }
    expect(reachOf(table, 'german')).toBe('0, then revelation');
  });

  it('in the middle of a landing, to the choice of a loss', () => {
    const full = coast('allied.landing', 'rifle1 B4, rifle2 B4, rifle3 B4, rifle4 A4', {
      options: { overstack: 'choice' },
    });
    const table = played(tableFor(full), 'land rifle4 B4; roll 1; lose rifle1');
    undoOne(table, 'allied');
    expect([table.prompt?.decision.kind, where(table, 'rifle1')]).toEqual(['overstack', 'B4']);
    expect(reachOf(table, 'allied')).toBe('0, then die');
  });
});

it('refuses to undo past a barrier, and changes nothing', () => {
  const table = tableFor(battle('allied.fire', 'tank D1, pak D4'));
  const before = table.game.history;
  played(table, 'fire tank at pak; roll 6');
  const save = table.save();
  expect(() => table.undo('allied', before)).toThrow('can no longer be undone');
  expect(table.save()).toBe(save);
});

it('redoes what was undone, until another order is given', () => {
  const table = played(tableFor(battle('allied.movement', 'tank D1')), 'move tank D2; move tank D3');
  const save = table.save();
  undoOne(table, 'allied');
  undoOne(table, 'allied');
  table.redo();
  expect(where(table, 'tank')).toBe('D2');
  table.redo();
  expect([table.save(), table.canRedo]).toEqual([save, false]);
  undoOne(table, 'allied');
  expect(played(table, 'move tank E2').canRedo).toBe(false);
});

it('never takes a token from before an undo', () => {
  const table = played(tableFor(battle('allied.movement', 'tank D1')), 'move tank D2');
  undoOne(table, 'allied');
  for (const token of [0, 1]) expect(() => table.submit('allied', token, order('end'))).toThrow('already been made');
  expect(table.prompt?.answered).toBe(0);
});

describe('take-backs', () => {
  const shot = (german: string): Table => {
    const table = tableFor(battle('allied.fire', 'tank D1, pak D4'), 7, german);
    table.arrange((settings) => Object.assign(settings, { takeBacks: true }));
    answer(played(table, 'fire tank at pak'));
    return table;
  };

  it('go past a die against the computer, which then falls the same way', () => {
    const table = reopen(shot('recruit'));
    const save = table.save();
    undoOne(table, 'allied');
    expect(stepsOf(table.game)).toHaveLength(1);
    answer(played(table, 'fire tank at pak'));
    expect(table.save()).toBe(save);
  });

  it('are never allowed against a person', () => {
    expect(reachOf(shot('person'), 'allied')).toBe('0, then die');
  });
});

it.each([1, 2, 3])('undo never survives a die or an enemy decision in random play (seed %i)', (seed) => {
  const table = tableFor(new Battle(newGame(shipped('first-wave'))), seed);
  const chance = new Chance(seed, 0);
  let undos = 0;
  for (let prompt = table.prompt; prompt; prompt = table.prompt) {
    const { seat } = prompt.decision;
    const before = table.game;
    answer(table, seat === 'dice' ? table.automaticOrder() : randomOrder(table.positionFor(seat), chance));
    for (const side of ['allied', 'german'] as const) {
      const ways = [...table.waysBack(side)];
      const undone = stepsOf(table.game).slice(ways.at(-1)?.length ?? Infinity);
      expect(undone.filter((step) => step.seat !== side)).toEqual([]);
      if (ways.length === 0) continue;
      undoOne(table, side);
      expect(table.game.position.state).toEqual(before.position.state);
      table.redo();
      undos++;
    }
  }
  expect(undos).toBeGreaterThan(20);
});
