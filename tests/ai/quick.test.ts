import { describe, expect, it } from 'vitest';
import { computerOrder } from '../../src/ai/computer.ts';
import { play } from '../../src/index.ts';
import { QUICK_GAMES } from '../../src/scenario/quick-schema.ts';
import { Battle, order } from '../support/battle.ts';
import { duel } from '../support/duel.ts';
import { quick } from '../support/modules.ts';

describe.each(QUICK_GAMES)('%s', (game) => {
  it.each([
    ['regular', 'skirmish', 1],
    ['veteran', 'skirmish', 2],
    ['recruit', 'armour', 3],
  ] as const)("is won on the game's own terms by a %s against random, as a %s", (level, size, seed) => {
    expect(duel({ size, mat: 'grass', game, seed }, level, 'random').hasWonOnItsTerms).toBe(true);
  });
});

const orderIn = ({ game }: Battle) => computerOrder('veteran', game.position, 1, 0);

/** The first order that is not a move. */
function actionIn(fight: Battle): string {
  const next = orderIn(fight);
  return next.type === 'move' ? actionIn(new Battle(play(fight.game, next))) : next.type;
}

it('a medic heals, and the wounded use a kit', () => {
  expect(orderIn(quick('vickers D11 dispersed, medic E11, mg H1'))).toEqual(order('rally vickers by medic'));
  expect(orderIn(quick('vickers D11 dispersed, mg H1', { kits: ['E11'] }))).toEqual(order('move vickers E11'));
});

it('sets off fuel beside the enemy, and not beside its own', () => {
  const shoots = (others: string) => actionIn(quick(`vickers D11, ${others}`, { fuel: ['D6'] })) === 'shoot';
  expect([shoots('flak C6, pak D5, werfer E6'), shoots('sapper1 D5, sapper2 C6, mg H1')]).toEqual([true, false]);
});

it('keeps its barrage for a crowd', () => {
  const woods = { ground: 'woods D8 D7 C8 E8' };
  const calls = (enemies: string) => actionIn(quick(`rifle D11, ${enemies}`, {}, woods)) === 'bombard';
  expect([calls('grenadier D7'), calls('mg1 D7, mg2 D7, pak D7')]).toEqual([false, true]);
});
