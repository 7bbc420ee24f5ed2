import { writeFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import type { Battle } from '../support/battle.ts';
import { quickUnrolled } from '../support/modules.ts';
import { refereedTable } from '../support/night.ts';
import { patrol } from '../support/solo.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Hosting } from './hosting.ts';
import { Screen } from './screen.ts';

let host: Hosting;
test.beforeEach(() => {
  host = new Hosting();
});
test.afterEach(() => host.end());

/** With real dice. */
async function hosted(page: Page, fight: Battle) {
  const [referee, file] = [new Screen(page), test.info().outputPath('game.json')];
  writeFileSync(file, refereedTable(fight).save());
  await page.goto(await host.start(file));
  referee.board = fight.game.position.scenario.board;
  const [projector] = await Promise.all([page.waitForEvent('popup'), referee.button('Projector').click()]);
  return { referee, projector, die: projector.getByRole('region', { name: 'Die roll' }) };
}

test("a mission's real d10 and d100 are called at the console, and seen on the projector", async ({ page }) => {
  const tables = [
    { id: 'wood', name: 'The wood', rows: [{ roll: '1-9', result: 'nest' }, { roll: 10, result: 'deep' }] },
    { id: 'deep', name: 'Deeper in', die: 100, rows: [{ roll: '1-60', result: 'nothing' }, { roll: '61-100', result: 'nest' }] },
  ];
  const { referee, projector, die } = await hosted(page, patrol('allied.movement', 'rifle D4', { tables }).after('move rifle D5'));

  await test.step('0 is a 10, and sends the roll on to a d100', async () => {
    await expect(projector.getByRole('status').first()).toHaveText('Roll a d10');
    await expect(die).toContainText('1–9Nest');
    await expectNoSeriousFault(page, 'a d10');
    await page.keyboard.press('0');
    await expect(referee.log.getByRole('img', { name: 'Die: 10 of 10' })).toBeVisible();
    await expect(die).toContainText('Deeper in');
  });

  await test.step('a d100 is two taps', async () => {
    for (const digit of ['7', '3']) await referee.button(new RegExp(`^${digit}$`)).click();
    await expect(die.getByRole('img', { name: 'Die: 73 of 100' })).toBeVisible();
    await expect(projector.getByRole('complementary')).toContainText('mg 1 appeared in H12');
  });

  await test.step('the referee changes the roll, and brings on the night', async () => {
    await referee.button('Rulings').click();
    await page.getByRole('radio', { name: 'Night' }).click();
    await expect(projector.getByText('Night: sight 2 hexes')).toBeVisible();
    await expectNoSeriousFault(page, 'the rulings');
    for (const digit of ['0', '5']) await referee.button(new RegExp(`^${digit}$`)).click();
    await expect(projector.getByRole('complementary')).toContainText('Deeper in, 5 on a d100: Nothing');
    await expect(projector.getByRole('complementary')).not.toContainText('appeared');
  });
  expect(referee.errors).toEqual([]);
});

test("a quick battle's initiative, fuel and tally", async ({ page }) => {
  const { referee, projector, die } = await hosted(page, quickUnrolled('rifle B2, mg H12'));
  await expect(die).toContainText('The British roll for the initiative');
  await referee.button('Call 4').waitFor();
  await page.keyboard.type('42');
  await expect(projector.getByRole('status').first()).toHaveText('3 orders left');

  await referee.button('Override').click();
  await referee.click('C5');
  await referee.button('Fuel dump').click();
  await expect(projector.getByRole('complementary')).toContainText('The referee put a fuel dump in C5');
  await referee.button('Rulings').click();
  await referee.button('Give a point to German').click();
  await expect(projector.getByRole('list', { name: 'The battle' })).toContainText(/German.*1 of 5/);
  expect(referee.errors).toEqual([]);
});
