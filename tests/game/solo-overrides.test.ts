import { describe, expect, it } from 'vitest';
import { openGame, saveGame } from '../../src/index.ts';
import type { Override } from '../../src/rules/overrides.ts';
import { logOf } from '../../src/words/log.ts';
import { type Battle, battle } from '../support/battle.ts';
import { quick, quickUnrolled, sees, table } from '../support/modules.ts';
import { allowing, patrol, ruled } from '../support/solo.ts';

const lastLines = ({ game }: Battle) => logOf(game.history.step.events, game.position.scenario).map(({ text }) => text);

describe('in a mission', () => {
  const field = patrol('allied.fire', 'rifle D2, vickers E2, grenadier E4', { ammunition: { vickers: 1 } });
  const contact = { type: 'add-contact', grade: 'B', table: 'wood' } as const;

  it('a marker is placed and removed, and is found at once beside the Allies', () => {
    const marked = ruled(field, { ...contact, hex: 'A12' }, { type: 'remove-contact', hex: 'D6' });
    expect(marked.view.mission?.contacts).toEqual([{ hex: 'A12', grade: 'B' }]);
    expect(ruled(field, { ...contact, hex: 'C2' }).asks).toBe('table');
  });

  it('a contact that the referee brings about waits for the attack under way', () => {
    const shot = patrol('allied.fire', 'rifle D2, mg D4').after('until german.fire; fire mg at rifle');
    const found = ruled(shot, { ...contact, hex: 'C2' });
    expect([found.asks, found.after('roll 6').asks]).toEqual([shot.asks, 'table']);
  });

  it('smoke, the dark and a flare change what is seen, and foxholes the die', () => {
    const smoke = { feature: 'smoke', hex: 'D3' } as const;
    const screened = ruled(field, { type: 'add-feature', ...smoke });
    const dark = ruled(field, { type: 'set-visibility', light: 'night', weather: 'clear' });
    const fields = [
      screened,
      ruled(screened, { type: 'remove-feature', ...smoke }),
      dark,
      ruled(dark, { type: 'add-feature', feature: 'flare', hex: 'D8' }),
    ];
    expect(fields.map((it) => sees(it, 'D2', 'D8'))).toEqual([false, true, false, true]);
    const dug = ruled(field, { type: 'add-feature', feature: 'foxholes', hex: 'E4' });
    expect(dug.after('fire vickers at grenadier').asks).toMatch(/\+1$/);
    expect([screened, dark].flatMap(lastLines)).toEqual([
      'The referee put smoke in D3.',
      'The referee changed the visibility to night.',
    ]);
  });

  it('shots and missions are set, and an allowed order takes none below nothing', () => {
    const empty = ruled(
      field,
      { type: 'set-ammunition', unit: 'vickers', shots: 0 },
      { type: 'set-shots', battery: 'guns', shots: 0 },
    );
    expect([empty.ruleAgainst('fire vickers at grenadier'), empty.ruleAgainst('barrage guns E4')]).toEqual([
      '17.9',
      '17.8',
    ]);
    expect(lastLines(empty)).toEqual(['The referee left Guns with 0 missions.']);
    const fired = allowing(allowing(empty, 'fire vickers at grenadier').after('roll 6'), 'barrage guns E4').after(
      'roll 4',
    );
    expect(fired.view.mission).toMatchObject({ ammunition: [{ shots: 0 }], support: [{ missions: 0 }] });
  });

  it('a Bangalore may be allowed with none left, and is dropped if its wire goes', () => {
    const wired = patrol('allied.assault', 'sapper D2', {}, { wire: 'D2-D3', modules: { bocage: {} } });
    const fired = allowing(wired, 'breach sapper D3');
    expect([wired.ruleAgainst('breach sapper D3'), fired.after('roll 3').view.wire]).toEqual(['17.14', []]);
    expect(ruled(fired, { type: 'remove-barrier', barrier: 'wire', hexside: 'D2-D3' }).asks).toBe('allied orders');
  });

  it("a table's roll is changed to any of its faces, and whoever it brought goes with it", () => {
    const met = patrol('allied.movement', 'rifle D4').after('move rifle D5; roll 7');
    const changed = ruled(met, { type: 'change-roll', value: 10 });
    expect([met, changed].map((it) => it.view.newcomers)).toEqual([[{ unit: 'mg-1', side: 'german', type: 'mg' }], []]);
    expect(changed.game.history.earlier?.step.events).toMatchObject([{ override: { was: 7, value: 10 } }]);
    expect(() => ruled(met, { type: 'change-roll', value: 11 })).toThrow('from 1 to 10');
  });

  it.each<[Override, string]>([
    [{ ...contact, hex: 'D6' }, 'already has a contact'],
    [{ ...contact, hex: 'A1', table: 'marsh' }, 'no table of contacts "marsh"'],
    [{ type: 'remove-contact', hex: 'Z99' }, 'no hex'],
    [{ type: 'remove-feature', feature: 'smoke', hex: 'D3' }, 'D3 has no smoke'],
    [{ type: 'add-feature', feature: 'fuel', hex: 'D3' }, 'quick battle'],
    [{ type: 'set-ammunition', unit: 'rifle', shots: 1 }, 'not counted'],
    [{ type: 'set-orders', orders: 1 }, 'quick battle'],
  ])('%j is refused', (given, words) => {
    expect(() => ruled(field, given)).toThrow(words);
  });

  it('a table of directions is no table of contacts, for the referee or in a save', () => {
    const tables = [table('wood', 'nest'), table('way', 'left right')];
    const start = patrol('allied.movement', 'rifle D4', { tables, direction: 'way' });
    expect(() => ruled(start, { ...contact, hex: 'A1', table: 'way' })).toThrow('no table of contacts');
    const altered = (fight: Battle, from: string) => () =>
      openGame(saveGame(fight.game).replaceAll(from, from.replace('wood', 'way')));
    expect(altered(ruled(start, { ...contact, hex: 'A1' }), '"B","table":"wood"')).toThrow('table of directions');
    expect(altered(start.after('move rifle D5'), '"kind":"table","table":"wood"')).toThrow('can decide nothing');
  });
});

describe('in a quick battle', () => {
  const units = 'rifle1 C2, rifle2 C4, medic A1, grenadier F9, mg H12';
  const field = quick(units, { orders: 2, fuel: ['D6'] });

  it('the orders left are set, to none and back', () => {
    const none = ruled(field.after('move rifle1 C3'), { type: 'set-orders', orders: 0 });
    const one = ruled(none, { type: 'set-orders', orders: 1 });
    expect([none, one].map((it) => it.ruleAgainst('move rifle2 C5'))).toEqual(['18.3', null]);
    expect(one.after('move rifle2 C5').ruleAgainst('move rifle1 C2')).toBe('18.3');
  });

  it('an allowed order takes one of the turn, and draws no opportunity fire', () => {
    const dashed = allowing(field, 'move rifle1 F8');
    expect([dashed.asks, dashed.view.quick?.ordersLeft]).toEqual(['allied orders', 1]);
    const outOfTurn = allowing(field, 'move grenadier C3');
    expect([outOfTurn.asks, outOfTurn.view.quick?.ordersLeft]).toEqual(['allied orders', 2]);
  });

  it('a far shot, a second barrage and a distant cure may be allowed', () => {
    expect(allowing(field, 'shoot medic D6').asks).toBe('hit');
    expect(allowing(field.after('bombard rifle1 C6; roll 6 2'), 'bombard rifle2 H1').asks).toBe('scatter');
    expect(allowing(ruled(field, { type: 'disperse', unit: 'rifle2' }), 'rally rifle2 by medic').where('rifle2')).toBe(
      'C4',
    );
  });

  it('fuel and kits come and go, and a shot at fuel that has gone is dropped', () => {
    const stocked = ruled(
      field,
      { type: 'add-feature', feature: 'fuel', hex: 'C3' },
      { type: 'add-feature', feature: 'kit', hex: 'C2' },
    );
    expect(stocked.view.quick).toMatchObject({ fuel: ['D6', 'C3'], kits: ['C2'] });
    const aimed = stocked.after('shoot rifle1 C3');
    expect(ruled(aimed, { type: 'remove-feature', feature: 'fuel', hex: 'C3' }).asks).toBe('allied orders');
  });

  it('the tally is set, and wins at its goal', () => {
    const dumps = quick(units, { game: 'demolition', bases: { allied: 'A6', german: 'H6' }, strength: 4 });
    const damaged = ruled(dumps, { type: 'set-tally', side: 'german', tally: 3 });
    expect([damaged.view.quick?.tally, lastLines(damaged)]).toEqual([
      { allied: 0, german: 3 },
      ["The referee set the German side's damage done at 3."],
    ]);
    expect(ruled(field, { type: 'set-tally', side: 'allied', tally: 5 }).view.result?.winner).toBe('allied');
  });

  it('a flag goes with its bearer, falls when he is removed, and rides in nothing', () => {
    const start = quick('rifle C2, lorry E6, mg H12', { game: 'flag', bases: { allied: 'A6', german: 'G6' } });
    const borne = ruled(start, { type: 'move', unit: 'rifle', hex: 'G6' }, { type: 'move', unit: 'rifle', hex: 'E6' });
    expect(borne.view.quick?.flags?.german).toEqual({ hex: 'E6', bearer: 'rifle' });
    expect(ruled(borne, { type: 'remove', unit: 'rifle' }).view.quick?.flags?.german).toEqual({
      hex: 'E6',
      bearer: null,
    });
    expect(() => allowing(borne, 'load rifle lorry')).toThrow('only on foot');
  });

  it('the initiative is skipped for the Allies, or changed', () => {
    expect(ruled(quickUnrolled(units), { type: 'skip' }).time).toBe('1 allied.orders');
    expect(ruled(quickUnrolled(units).after('roll 3 1'), { type: 'change-roll', value: 4 }).time).toBe(
      '1 german.orders',
    );
  });

  it.each<[Override, string]>([
    [{ type: 'move', unit: 'rifle1', hex: 'D6' }, 'A dump fills D6'],
    [{ type: 'add-feature', feature: 'fuel', hex: 'C2' }, 'no room'],
    [{ type: 'set-tally', side: 'allied', tally: 6 }, 'no higher than 5'],
    [{ type: 'allow', order: { type: 'plot', unit: 'rifle1', hex: 'F9' } }, 'No plot'],
    [{ type: 'set-visibility', light: 'night', weather: 'fog' }, 'mission'],
  ])('%j is refused', (given, words) => {
    expect(() => ruled(field, given)).toThrow(words);
  });
});

it('any other game has neither view, and no tally', () => {
  const plain = battle('allied.fire', 'rifle D2');
  expect([plain.view.mission, plain.view.quick]).toEqual([null, null]);
  expect(() => ruled(plain, { type: 'set-tally', side: 'allied', tally: 1 })).toThrow('keep a tally');
});
