import { describe, expect, it } from 'vitest';
import * as api from '../../src/index.ts';
import { decision, type Order, play, saveGame, view } from '../../src/index.ts';
import { battle, coast, order } from '../support/battle.ts';

const refusal = expect.objectContaining({ name: 'RuleError', rule: expect.stringMatching(/^\d+\.\d+$/) });

it('the package exports its ten functions and two errors, and no more', () => {
  expect(Object.keys(api).sort().join(' ')).toBe(
    'InputError RuleError decision newGame openGame parseScenario play quickBattle reach saveGame sight view',
  );
});

describe('a malformed order is refused by a rule', () => {
  it.each<[string, unknown]>([
    ['allied.fire', null],
    ['allied.fire', undefined],
    ['allied.fire', 'end'],
    ['allied.fire', []],
    ['allied.fire', {}],
    ['allied.fire', { type: 'surrender' }],
    ['allied.fire', { type: 'begin' }],
    ['allied.fire', { type: 'constructor' }],
    ['allied.fire', { type: 'fire', units: 'tank', targets: ['mg'] }],
    ['allied.fire', { type: 'fire', units: [], targets: ['mg'] }],
    ['allied.fire', { type: 'fire', units: ['tank'], targets: [] }],
    ['allied.fire', order('fire tank tank at mg')],
    ['allied.fire', order('fire tank at mg mg')],
    ['allied.fire', order('fire nobody at mg')],
    ['allied.fire', order('fire tank at nobody')],
    ['allied.fire', order('naval D5 many')],
    ['allied.fire', { type: 'naval', hex: 'D5', points: '10' }],
    ['allied.fire', order('plot mortar')],
    ['allied.fire', order('plot mortar Z99')],
    ['allied.movement', order('move tank')],
    ['allied.movement', order('move tank D4')],
    ['allied.movement', { type: 'move', unit: 'tank', path: 'D3' }],
    ['allied.movement', { type: 'move', unit: 'tank', path: [3] }],
    ['allied.movement', order('load mortar nobody')],
    ['allied.movement', order('load rifle99 rifle99')],
    ['allied.movement', order('overrun tank at D4')],
    ['allied.assault', order('assault rifle99 at D5')],
    ['allied.assault', order('clear tank trench')],
  ])('in %s: %j', (phase, given) => {
    expect(() => play(battle(phase, 'tank D4, mortar D4, mg D5').game, given as Order)).toThrow(refusal);
  });

  it.each([0, 7, 2.5, '3', null, Number.NaN])('a die of %s', (value) => {
    const { game } = coast('allied.landing', 'rifle A4').after('land rifle B4');
    expect(() => play(game, { type: 'roll', value } as Order)).toThrow(refusal);
  });
});

describe('a game is an immutable value', () => {
  const fight = battle('allied.movement', 'tank D1, pak H4');
  const saved = saveGame(fight.game);

  it('is left as it was by legal and illegal orders', () => {
    expect(fight.after('move tank D2').where('tank')).toBe('D2');
    expect(fight.ruleAgainst('move tank D2 D9')).toBe('4.5');
    expect([fight.where('tank'), saveGame(fight.game)]).toEqual(['D1', saved]);
  });

  it('shares nothing with the orders that it takes or the views that it gives', () => {
    const path = ['D2', 'D3', 'D4'];
    const game = play(fight.game, { type: 'move', unit: 'tank', path });
    path[2] = 'C3';
    view(game, 'allied').units.length = 0;
    expect(view(play(game, { type: 'pass' }), 'allied').units[0]).toEqual({
      id: 'tank',
      status: 'ashore',
      hex: 'D4',
      dispersed: false,
      carrier: null,
    });
  });
});

it('a die decision says its sides, its purpose and any odds', () => {
  const declared = coast('german.fire', 'dd A4, pak C4').after('fire pak at dd');
  const die = { seat: 'dice', kind: 'roll', sides: 6 };
  expect(decision(declared.game)).toEqual({ ...die, purpose: 'boat' });
  expect(decision(declared.after('roll 1').game)).toEqual({
    ...die,
    purpose: 'combat',
    odds: { attack: 24, defence: 4, column: '4-1', modifier: 2 },
  });
});
