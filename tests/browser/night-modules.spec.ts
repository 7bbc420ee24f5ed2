import { expect, type Page, test } from '@playwright/test';
import { barrages } from '../../src/game/choices.ts';
import { reach } from '../../src/index.ts';
import { stackIn } from '../../src/rules/lookup.ts';
import { isFoot } from '../../src/scenario/vocabulary.ts';
import { expectNoSeriousFault } from './axe.ts';
import { linkOf, Party, tapAfresh } from './party.ts';
import { Screen } from './screen.ts';

let host: Party;
test.beforeEach(() => {
  host = new Party();
});
test.afterEach(() => host.end());

/** With real dice, as far as the sheet of seats. */
async function begin(page: Page, scenario: string) {
  const referee = new Screen(page);
  await page.goto(await host.start());
  await page.getByRole('radio', { name: new RegExp(`^${scenario}`) }).check();
  await page.getByRole('radio', { name: 'Real ones' }).check();
  await referee.button(`Begin ${scenario}`).click();
  await page.getByRole('dialog').waitFor();
  referee.board = host.game.position.scenario.board;
  return referee;
}

async function projectorOf(referee: Screen) {
  await referee.button('Close').click();
  const [projector] = await Promise.all([referee.page.waitForEvent('popup'), referee.button('Projector').click()]);
  return projector;
}

test('Hedgerow Company from a real bag, with a projector and a phone', async ({ page, browser }) => {
  const referee = await begin(page, 'Hedgerow Company');
  const phone = await host.phoneAt(browser, await linkOf(page, 'American'));
  const projector = await projectorOf(referee);
  const [draw, news] = [projector.getByRole('region', { name: 'The draw' }), projector.getByRole('complementary')];

  await test.step('the referee says which token came out', async () => {
    await expect(draw).toContainText('Who is next?');
    await expect(phone.panel).toContainText('The referee draws a token');
    await expect(referee.button('Call: The timer')).toBeDisabled();
    await expectNoSeriousFault(page, 'the draw');
    await referee.button('Call: German token').click();
    await expect(draw).toContainText('German token');
    await expect(projector.getByText(/^Round 1 of/)).toBeVisible();
  });

  await test.step('mortars fire, and their target takes cover by phone', async () => {
    const { position } = host.game;
    const isOnFoot = (hex: string) =>
      stackIn(position, hex).some(({ side, type }) => side === 'allied' && isFoot(type.kind));
    const { hex = '' } = barrages(position).find((it) => isOnFoot(it.hex)) ?? {};
    await referee.button(/cm mortars$/).click();
    await referee.click(hex);
    await referee.button(`Fire on ${hex}`).click();
    await expect(news).toContainText('Take cover?');
    await tapAfresh(phone, 'Take cover');
    await expect(news).toContainText('took cover');
    await referee.button('Call 6').click();
    await expect(projector.getByRole('img', { name: 'Die: 6' })).toBeVisible();
  });

  await test.step('a wrong call is changed, and the timer ends the round', async () => {
    await referee.button('Call: American token').waitFor();
    await page.keyboard.press('a');
    await expect(phone.panel).toContainText('American token');
    await referee.button('Rulings').click();
    await referee.button('Change it to: The timer').click();
    await expect(draw).toContainText('The round is over');
    await expect(phone.page.getByText(/^Round 2 of/)).toBeVisible();
  });

  await test.step('the referee strings wire, and gives a battery a shot', async () => {
    await referee.button('Override').click();
    await referee.click('C5');
    await referee.button('Wire between C5 and C6').click();
    await expect(phone.log).toContainText('The referee put wire between C5 and C6');
    await referee.button('Rulings').click();
    await referee
      .button(/^Give a shot to/)
      .first()
      .click();
    await expect(news).toContainText(/The referee left .* with \d shots/);
  });
  expect([...referee.errors, ...phone.errors]).toEqual([]);
});

test('a patrol sets out by phone, unseen by the room, and the sentries roll real dice', async ({ page, browser }) => {
  const referee = await begin(page, 'Night Patrol');
  const phone = await host.phoneAt(browser, await linkOf(page, 'British'));
  const projector = await projectorOf(referee);
  const clock = projector.getByRole('region', { name: 'The night' }).getByRole('status');
  await referee.button('End set-up phase').click();
  await phone.asking();
  const dusk = await clock.innerText();

  const { hex = '' } = reach(host.game, 'red').find(({ path }) => path.length === 1) ?? {};
  await phone.tap(hex);
  await phone.tap(hex);
  await expect(page.getByRole('region', { name: 'Call the die' })).toContainText('Roll 2 dice together');
  await page.keyboard.type('25');
  await expect(projector.getByRole('region', { name: 'Die roll' })).toContainText('Nothing stirs');
  await expect(phone.log).toContainText('The sentries rolled 2 and 5');
  await expect(clock).not.toHaveText(dusk);
  await expect(projector.getByRole('main')).not.toContainText('Red patrol');

  await referee.button('Rulings').click();
  await referee.button('+5 min').click();
  await expect(clock).toHaveText(dusk);
  await referee.button('Bring on the dawn').click();
  await expect(phone.log).toContainText('Red patrol reported in');
  expect([...referee.errors, ...phone.errors]).toEqual([]);
});
