import { expect, test } from '@playwright/test';
import { decision, stepsOf } from '../../src/game/game.ts';
import { Battle } from '../support/battle.ts';
import { expectNoSeriousFault } from './axe.ts';
import { linkOf, Party, tapAfresh } from './party.ts';
import { Screen } from './screen.ts';

let host: Party;
test.beforeEach(() => {
  host = new Party();
});
test.afterEach(() => host.end());

test('a whole game night under fog: real dice, an override, a rewind, a reload and a killed host', async ({
  page,
  browser,
}) => {
  test.setTimeout(600_000);
  const referee = new Screen(page);
  await page.goto(await host.start());
  await page.getByRole('radio', { name: 'On', exact: true }).check();
  await page.getByRole('radio', { name: 'Real ones' }).check();
  await page.getByRole('textbox', { name: 'Name of British seat 1' }).fill('<b>Jig</b>');
  await referee.button('Begin First Wave').click();
  const allied = await host.phoneAt(browser, await linkOf(page, '<b>Jig</b>'));
  const german = await host.phoneAt(browser, await linkOf(page, 'German'));
  const seats = { allied, german };
  referee.board = allied.board;
  expect(host.printed).toMatch(/<b>Jig<\/b>: http:\/\/127\.0\.0\.1:\d+\/#key=.*[▀▄█]/s);
  await referee.button('Close').click();
  await referee.button('Room').click();
  await page.getByRole('radio', { name: 'None' }).click();
  await referee.button('Close').click();
  const [projector] = await Promise.all([page.waitForEvent('popup'), referee.button('Projector').click()]);
  const news = projector.getByRole('complementary');

  await test.step('the British stage by touch, and the Germans wait', async () => {
    await expect(allied.page.getByText('<b>Jig</b>', { exact: true })).toBeVisible();
    await expect(german.panel).toContainText('Waiting for the British side');
    await expectNoSeriousFault(allied.page, 'a phone');
    await allied.tap('B5');
    await allied.answer(() => allied.tap('B5'));
    await expect(news).toContainText('DD tank 1 put offshore in B5');
    await allied.answer(() => allied.button('Use the suggested plan').tap());
    await tapAfresh(allied, 'End staging phase');
  });

  await test.step('a gun that nobody sees fires, on real dice', async () => {
    await german.panel.getByRole('button', { name: /^Fire at DD tank 1/ }).tap();
    await german.button(/^Fire at \d/).tap();
    await referee.button('Call 1').waitFor();
    await page.keyboard.type('16');
    await expect(projector.getByRole('region', { name: 'Die roll' })).toContainText('Direct fire on DD tank 1');
    await expect(projector.getByRole('img', { name: 'Die: 6' })).toBeVisible();
    await expect(news).toContainText('An unseen enemy fired at DD tank 1');
    await expect(referee.log).toContainText('WN36 gun fired');
    for (const seen of [allied.log, news]) await expect(seen).not.toContainText('WN36 gun');
  });

  await test.step('the referee overrides, and then rewinds past it', async () => {
    await referee.button('Override').click();
    await referee.click('B5');
    await page.getByRole('textbox', { name: 'Reason' }).fill('Rough sea');
    await referee.button('Remove DD tank 1').click();
    await expect(allied.log).toContainText('The referee removed DD tank 1. “Rough sea”');
    await referee.button('Back to orders').click();
    await referee.menu('Replay, or rewind');
    await referee.button('Previous step').click();
    await referee.button('Rewind to here').click();
    await referee.button(/^Rewind$/).click();
    await expect(news).toContainText('The referee rewound the game');
    await expect(allied.log).not.toContainText('Rough sea');
    expect(new Battle(host.game).where('dd1')).toBe('B5 afloat');
  });

  await test.step('a phone is reloaded, and the host is killed', async () => {
    await german.page.reload();
    await german.asking();
    const steps = stepsOf(host.game);
    await host.kill();
    await expect(german.page.getByRole('alert')).toContainText('Out of touch with the host');
    await host.start();
    await german.asking();
    for (const { page: it } of [allied, referee]) await expect(it.getByText('Out of touch')).toHaveCount(0);
    expect(stepsOf(host.game)).toEqual(steps);
  });

  await test.step('the game is played out from the phones', async () => {
    for (let rolls = 0, game = host.game; decision(game); game = host.game) {
      const { seat } = decision(game) ?? {};
      const hasMoved = () => host.game.history.length > game.history.length;
      const phone = seat === 'dice' || !seat ? null : seats[seat];
      const control = phone ? phone.button('Suggest a move') : referee.button('Call 1');
      await expect.poll(async () => hasMoved() || (await control.isVisible()), { intervals: [30] }).toBe(true);
      if (hasMoved()) continue;
      if (phone) {
        await control.tap();
        await phone.button('Do it').tap();
        await expect.poll(hasMoved, { intervals: [30] }).toBe(true);
        continue;
      }
      // The disk is written before the console is told, so a key can be pressed too soon, and be refused as stale.
      const face = String(1 + ((rolls++ * 5) % 6));
      await expect(async () => {
        if (!hasMoved()) await page.keyboard.press(face);
        await expect.poll(hasMoved, { intervals: [30], timeout: 3000 }).toBe(true);
      }).toPass({ timeout: 20_000 });
    }
    await expect(projector.getByRole('heading', { level: 1 })).toHaveText(/victory|Draw/);
    for (const { page: it } of [allied, german, referee])
      await expect(it.getByRole('dialog')).toContainText(/victory|Draw/);
  });
  // The browser itself reports each try at reaching the killed host.
  const faults = [referee, allied, german].flatMap(({ errors }) => errors.filter((it) => !it.includes('WebSocket')));
  expect(faults).toEqual([]);
});

test('a split side has a Ready each, a seat appeals to the referee, and a revoked link stops working', async ({
  page,
  browser,
}) => {
  const referee = new Screen(page);
  await page.goto(await host.start());
  await page.getByRole('combobox', { name: 'British seats' }).selectOption('2');
  await referee.button('Begin First Wave').click();
  const [first, second] = [
    await host.phoneAt(browser, await linkOf(page, 'British 1')),
    await host.phoneAt(browser, await linkOf(page, 'British 2')),
  ];
  await referee.button('Revoke this link').click();
  await referee.button(/^Revoke$/).click();
  await expect(second.page.getByRole('main')).toContainText('withdrawn this link');
  await expect.poll(() => linkOf(page, 'British 2')).not.toBe(second.page.url());
  await second.page.goto(await linkOf(page, 'British 2'));
  await referee.button('Close').click();

  await first.tap('A5');
  await expect(first.page.getByRole('alert')).toContainText('not a sea hex that touches the shoreline');
  await expect(first.button('Ask the referee')).toHaveCount(0);
  await referee.button('Override').click();
  referee.board = first.board;
  await referee.click('B5');
  for (const count of [1, 2, 3]) {
    await page.getByRole('combobox', { name: 'What to put in B5' }).selectOption({ label: 'Rifle' });
    await referee.button('Put in B5').click();
    await expect(first.log).toContainText(new RegExp(`(added a unit in B5.*){${count}}`));
  }
  await referee.button('Back to orders').click();
  await first.tap('B5');
  await first.button('Ask the referee').tap();
  await expect(page.getByRole('region', { name: 'Appeal' })).toContainText('British 1 appeals');
  await referee.button('The rule stands').click();
  await expect(first.page.getByText('The rule stands.')).toBeVisible();

  await first.button('Use the suggested plan').tap();
  await tapAfresh(first, 'Ready');
  await expect(first.panel).toContainText('You are ready. Waiting for British 2.');
  await expect(page.getByRole('list', { name: 'Seats' })).toHaveText(/British 1 ready\s*British 2 deciding/);
  await second.button('Use the suggested plan').tap();
  await tapAfresh(second, 'Ready');
  await expect(first.panel).toContainText('Waiting for the German side');
  expect([referee, first, second].flatMap(({ errors }) => errors)).toEqual([]);
});
