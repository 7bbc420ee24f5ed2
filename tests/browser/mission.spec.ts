import { expect, test } from '@playwright/test';
import { type Game, stepsOf } from '../../src/game/game.ts';
import { saveGame } from '../../src/game/save.ts';
import { sortie } from '../support/sortie.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Screen } from './screen.ts';

const eventsIn = (game: Game) => stepsOf(game).flatMap(({ events }) => events);

test('a move stops at a contact, and the log names the table and the roll that bring the enemy', async ({ page }) => {
  const screen = new Screen(page);
  const save = JSON.parse(saveGame(sortie('allied.movement', 'tank B6').game));
  save.scenario.map.mat = 'snow';
  await screen.open(JSON.stringify(save), { speed: 'fast' });
  await screen.sharp();
  await screen.button('Tables').last().click();
  await expect(page.getByRole('table', { name: 'The ridge' })).toContainText(/1–10.*MG nest.*in foxholes.*100%/);
  await expectNoSeriousFault(page, 'the tables');
  await screen.button('Close').click();

  await screen.click('B6');
  await screen.hover('E6');
  await expect(page.getByText('It comes upon contact A in E6, and stops in D6.')).toBeVisible();
  await screen.answer(() => screen.click('E6'));

  const game = await screen.game();
  const [face] = eventsIn(game).flatMap((event) => (event.type === 'table-rolled' ? event.face : []));
  await expect(screen.log).toContainText(`The ridge, ${face} on a d10: MG nest.`);
  await expect(screen.panel.getByRole('group').filter({ hasText: 'Contact A in E6' })).toContainText('appeared in H12');
  await expect(page.getByRole('region', { name: 'Die roll' })).toBeHidden();
  expect(game.position.state.units.flatMap(({ id, hex }) => (hex ? `${id} ${hex}` : []))).toEqual([
    'tank D6',
    'mg-1 H12',
  ]);
  await expectNoSeriousFault(page, 'a contact');
  expect(screen.errors).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('a call for fire shows its chance and its odds, and spends a call', async ({ page }) => {
    const screen = new Screen(page);
    const support = [
      { id: 'guns', name: 'Corps guns', arm: 'artillery', attack: 16, splash: true, missions: 2, needs: 2 },
    ];
    await screen.open(sortie('allied.fire', 'rifle B6, mg G6', { support }).game, { speed: 'fast' });
    await screen.button('Fire support: 2 calls').tap();
    await expect(screen.button(/^Corps guns/)).toContainText(/2 missions.*2 or more: 83%.*Best target: G6, at 4-1/);
    await expectNoSeriousFault(page, 'the fire support');
    await screen.button(/^Corps guns/).tap();
    await screen.tap('G6');
    await expect(page.getByRole('region', { name: 'Shellfire' })).toContainText('4-1');
    await screen.answer(() => screen.button('Fire on G6: 83%').tap());

    await expect(screen.log).toContainText('Corps guns fired on G6');
    expect((await screen.game()).position.state.contacts).toMatchObject({ callsMade: 1, support: [{ missions: 1 }] });
    expect(screen.errors).toEqual([]);
  });
});

test('a Bangalore waits for the assault phase, shows its chance, and cuts the wire', async ({ page }) => {
  const screen = new Screen(page);
  await screen.open(sortie('allied.movement', 'sapper B2', {}, { wire: 'B2-C2' }).game, { speed: 'fast' });
  await screen.click('B2');
  await screen.button('Fire a Bangalore').click();
  await expect(page.getByRole('alert')).toContainText('Bangalores are fired in your own assault phase.');
  await screen.answer(() => screen.button('End movement phase').click());

  await screen.click('B2');
  await screen.hover('C2');
  await expect(page.getByText('It cuts the wire on 3 or more.')).toBeVisible();
  await expect(screen.button('Fire a Bangalore towards C2, 67%')).toBeVisible();
  await screen.answer(() => screen.click('C2'));

  await expect(screen.log).toContainText('ran a Bangalore under the wire between B2 and C2.');
  expect((await screen.game()).position.scenario.board.wire.size).toBe(0);
  await expect(page.getByRole('region', { name: 'The mission' })).toContainText('1 Bangalore');
  expect(screen.errors).toEqual([]);
});
