import { expect, it } from 'vitest';
import { Chance } from '../../src/ai/chance.ts';
import { randomOrder } from '../../src/ai/random.ts';
import { decision, newGame, type Order, parseScenario, type Scenario } from '../../src/index.ts';
import { positionOf } from '../../src/night/commands.ts';
import { Umpire } from '../../src/night/umpire.ts';
import type { Command } from '../../src/table/night-settings.ts';
import { addresseeOf, continues, postFrom } from '../../src/table/post.ts';
import { Battle } from '../support/battle.ts';
import { brawl, mission } from '../support/melee.ts';
import { quickUnrolled } from '../support/modules.ts';
import { Evening, refereedTable, SPLIT } from '../support/night.ts';
import { patrol } from '../support/solo.ts';
import { played, reachOf, reopen, tableFor } from '../support/table.ts';

/** Every other unit is of the formation `right`, which each side's second command leads. */
function split({ document }: Scenario): Battle {
  const units = document.units.map((unit, place) => (place % 2 ? { ...unit, formation: 'right' } : unit));
  return new Battle(newGame(parseScenario({ ...document, formations: [{ id: 'right', name: 'R' }], units })));
}

const FOUR: Command[] = [...SPLIT, { id: 'german-2', side: 'german', name: 'Inland', formations: ['right'] }];

it.each([
  ['a mission', mission()],
  ['a quick battle', brawl()],
])('with two commands a side, somebody is always asked in %s', (_, scenario) => {
  for (let seed = 1; seed <= 3; seed++) {
    const [umpire, chance] = [new Umpire(refereedTable(split(scenario), {}, FOUR)), new Chance(seed, 0)];
    const say = (chair: string, order: Order) =>
      umpire.hear(chair, { type: 'order', token: umpire.tokenOf(chair), order });
    for (let asked = decision(umpire.table.game); asked; asked = decision(umpire.table.game)) {
      const [unasked, seats] = [umpire.unaskedOrder(), FOUR.filter(({ id }) => umpire.askOf(id))];
      const command = seats[chance.between(0, Math.max(seats.length - 1, 0))];
      if (asked.seat === 'dice') say('referee', { type: 'roll', value: chance.between(1, asked.sides) });
      else if (unasked) umpire.submit(unasked);
      else if (command) say(command.id, randomOrder(positionOf(umpire.table.game, FOUR, command), chance));
      else {
        expect(umpire.askOf('referee')).not.toBeNull();
        say('referee', randomOrder(umpire.table.positionFor(asked.seat), chance));
      }
    }
    expect(umpire.table.game.position.state.result).not.toBeNull();
  }
});

it("a side's commands share its orders, and the turn ends when the last is used", async () => {
  const start = split(quickUnrolled('rifle1 B2, rifle2 B6, mg H12', { orders: 1 }).game.position.scenario);
  const it = await new Evening(refereedTable(start.after('roll 6 1'), {}, SPLIT)).settle();
  await it.give('allied-2', 'move rifle2 B7');
  expect([it.of('allied-1').ask, it.of('allied-2').ask?.kind]).toEqual([null, 'orders']);
  await it.give('allied-2', 'end');
  expect(it.battle.time).toBe('1 german.orders');
});

it('the lectern holds the initiative, and supposes any face of a table', async () => {
  const rolling = await new Evening(refereedTable(quickUnrolled('rifle B2, mg H12'), { isTeaching: true })).settle();
  await rolling.give('referee', 'roll 5');
  expect([rolling.of('referee').cue, rolling.of('audience').slide?.roll?.die]).toEqual(['after', 5]);

  const met = patrol('allied.movement', 'rifle D4').after('move rifle D5; roll 7');
  const it = await new Evening(refereedTable(met)).settle();
  const { length } = met.game.history;
  const suppose = (supposed: number) =>
    it.send('referee', { type: 'present', of: length, place: { length, supposed } });
  expect([await suppose(10), await suppose(11)]).toEqual([null, 'This die shows a whole number from 1 to 10.']);
  expect(it.of('audience').slide).toMatchObject({ roll: { die: 10 }, past: { fell: 7 } });
});

it.each([false, true])('undo never passes a contact or its table (take-backs: %s)', (takeBacks) => {
  const table = tableFor(patrol('allied.movement', 'rifle1 D4, rifle2 A1'), 1, 'regular');
  table.arrange((settings) => Object.assign(settings, { takeBacks }));
  expect(reachOf(played(table, 'move rifle1 D5'), 'allied')).toBe('0, then table');
  expect(reachOf(played(table, 'roll 1; move rifle2 A2'), 'allied')).toBe('1, then table');
});

it('by file, the side that holds it rolls, and its newcomers reach the other', () => {
  const table = tableFor(patrol('allied.movement', 'rifle D4'));
  const post = postFrom(table.game, 'allied');
  table.playBy(post);
  const sent = played(table, 'move rifle D5').game;
  expect(addresseeOf(sent, post)).toBe('allied');
  const { game } = reopen(played(table, 'roll 7; end; end'));
  expect([addresseeOf(game, post), continues(game, sent), new Battle(game).where('mg-1')]).toEqual([
    'german',
    true,
    'H12',
  ]);
});
