import { expect, test } from '@playwright/test';
import { stepsOf } from '../../src/game/game.ts';
import { whyItEnded } from '../../src/words/modules/quick-score.ts';
import { verdictName } from '../../src/words/terms.ts';
import { order } from '../support/battle.ts';
import { quick } from '../support/modules.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Player } from './player.ts';
import { Screen } from './screen.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const codeOf = async (screen: Screen) => (await screen.game()).position.scenario.modules.quick?.code;

test('a battle is begun in three clicks, and played to its result by clicks', async ({ page }) => {
  const screen = new Screen(page);
  await screen.visit({ seed: 3 });
  await screen.button('Quick battle').click();
  await page.getByRole('radio', { name: /^Demolition/ }).check();
  await expectNoSeriousFault(page, 'the choices');
  await screen.button('Begin Demolition').click();
  expect(await codeOf(screen)).toBe('skirmish-grass-demolition-1');
  await expect(screen.panel.getByText(/^Destroy the enemy supply dump/)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('region', { name: 'Die roll' })).toHaveCount(0);
  await expectNoSeriousFault(page, 'the first turn');

  await new Player(screen).playOut(undefined, { level: 'regular' });
  const { position } = await screen.game();
  if (!position.state.result) throw new Error('the game has no result');
  const result = page.getByRole('dialog', { name: verdictName(position.scenario, position.state.result) });
  await expect(result).toContainText(whyItEnded(position).text);
  await expect(result.getByRole('textbox')).toHaveValue(/#quick=skirmish-grass-demolition-1$/);
  await expectNoSeriousFault(page, 'the result');
  await screen.button('Play another').click();
  await expect(page.getByRole('radio', { name: /^Demolition/ })).toBeChecked();
  expect(screen.errors).toEqual([]);
});

test('a link makes the same battle again, and a bad one says what is wrong', async ({ page }) => {
  const screen = new Screen(page);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await screen.visit();
  await page.goto('./#quick=skirmish-mud-flag-1');
  await expect(page.getByRole('alert')).toContainText('"skirmish-mud-flag-1", names no battle');

  await page.getByRole('radio', { name: 'Snow' }).check();
  await screen.button('Shuffle').click();
  await screen.button('Copy the link').click();
  const link = await copied();
  expect(link).toMatch(/#quick=skirmish-snow-crossroads-\d+$/);

  await Promise.all([page.waitForEvent('load'), page.goto(link)]);
  await page.getByRole('radio', { name: 'Two at this screen' }).check();
  await screen.button(/^Begin/).click();
  expect(await codeOf(screen)).toBe(link.split('=')[1]);
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await screen.menu('Copy the link to this battle');
  await expect.poll(copied).toBe(link);
  await page.reload();
  await expect(screen.button(/^Continue/)).toBeVisible();
  expect(screen.errors).toEqual([]);
});

test('a healing, a shot at fuel and the barrage are given by clicks, and the turn ends by itself', async ({ page }) => {
  const screen = new Screen(page);
  const units = 'medic A2, rifle A3 dispersed, vickers C3, mg1 C7, mg2 E3, pak H12';
  await screen.open(quick(units, { fuel: ['C5', 'C6'] }).game);
  await screen.click('C3');
  await screen.hover('C5');
  await expect(page.locator('.inspector')).toContainText(/Enemy mg mg1 50%\slost.*It sets off the fuel in C6/);

  await screen.button('Let go').click();
  await screen.click('A3');
  await expect(screen.panel).toContainText('until a medic or an aid kit heals it');
  await screen.button('Call the barrage').click();
  await expect(screen.button('Call the barrage')).toHaveCount(0);
  await screen.button('Back').click();

  const player = new Player(screen);
  for (const text of ['rally rifle by medic', 'shoot vickers C5', 'bombard rifle E3']) {
    const game = await screen.game();
    await screen.answer(() => player.give(game, order(text)));
    expect(stepsOf(await screen.game())[stepsOf(game).length]?.order).toEqual(order(text));
  }
  expect(await screen.asking()).toMatch(/^german orders/);
  await expect(screen.panel).toContainText('The British turn');
  expect(screen.errors).toEqual([]);
});

test('a quick battle is offered no option that it cannot take, and can be refereed', async ({ page }) => {
  const screen = new Screen(page);
  const options = page.getByRole('group', { name: /^(Fog of war|The bag|Bocage|Set-up|Opportunity fire)$/ });
  await screen.visit();
  await screen.button('Play solo').click();
  for (const name of ['Free', 'Draw tokens']) await page.getByRole('radio', { name, exact: true }).check();
  await page.getByRole('radio', { name: /^Hold the Crossroads/ }).check();
  await expect(options).toHaveCount(0);
  await screen.button(/^Begin/).click();
  expect(Object.keys((await screen.game()).position.scenario.modules)).toEqual(['quick']);

  await screen.menu('Leave for the first screen');
  await screen.button('Quick battle').click();
  await page.getByRole('radio', { name: 'With a referee' }).check();
  await screen.button('Referee Hold the Crossroads').click();
  await expect(page.getByRole('heading', { name: 'Referee a game' })).toBeVisible();
  await expect(options).toHaveCount(0);
  await screen.button('Begin Hold the Crossroads').click();
  await expect(screen.panel.getByRole('heading', { name: /3 orders left/ })).toBeVisible();
  expect(screen.errors).toEqual([]);
});
