import { expect, test } from '@playwright/test';
import { Battle, battle } from '../support/battle.ts';
import { Screen } from './screen.ts';

test('two players on two machines play by file, each seeing the other turn replayed', async ({ page, browser }) => {
  const [british, german] = [new Screen(page), new Screen(await browser.newPage())];
  await british.visit();
  await british.button('Two players').click();
  await page.getByRole('radio', { name: 'By file' }).check();
  await expect(page.getByRole('region', { name: 'Briefing' })).toContainText("holds both sides' secrets");
  await british.button(/^Begin/).click();
  await british.answer(() => british.button('Use the suggested plan').click());
  expect(await british.answer(() => british.button('End staging phase').click())).toBe('post');
  await expect(british.panel).toContainText("holds both sides' secrets");
  const first = await british.download(() => british.button('Download the file').click());
  expect(first.name).toMatch(/^first-wave-\w{4}-turn-1-for-german\.h-hour\.json$/);
  await british.pick(first.text);
  await expect(page.getByRole('main')).toContainText('a file that you sent');
  await british.button('Back to my game').click();
  expect(await british.asking()).toBe('post');

  await german.visit();
  await expect(german.button('Open a save')).toBeVisible();
  await german.pick(first.text);
  await expect(german.page.getByRole('heading')).toHaveText('First Wave: for the German player');
  await german.button('Watch the British turn').click();
  await expect(german.log).toContainText('put offshore');
  await german.button('Take my turn').click();
  while ((await german.asking()) !== 'post') {
    await german.answer(async () => {
      await german.button(/^End .* phase$/).click();
      if (await german.hasDialog()) await german.button('End the phase').click();
    });
  }
  const reply = await german.download(() => german.button('Download the file').click());

  await british.drop({ [reply.name]: reply.text });
  await british.button('Watch the German turn').click();
  await british.button('Take my turn').click();
  expect(await british.asking()).toMatch(/^allied orders/);
  await british.answer(async () => {
    await british.button('End fire phase').click();
    await british.button('End the phase').click();
  });
  const later = await british.asking();
  await british.drop({ [reply.name]: reply.text });
  await expect(page.getByText('You have opened that file before')).toBeVisible();
  expect(await british.asking()).toBe(later);
  await british.menu('Leave for the first screen');
  await expect(british.button('Your games (1)')).toBeVisible();
  expect([...british.errors, ...german.errors]).toEqual([]);
  await german.page.close();
});

test("a game at one screen goes on by file, and the replay keeps the sender's plot secret", async ({
  page,
  browser,
}) => {
  const screen = new Screen(page);
  const fight = battle('german.fire', 'werfer G1, panzer G9, rifle D4, tank A12');
  await screen.open(fight.after('plot werfer D4; end; move panzer H9; until allied.fire').game);
  await screen.menu('Play on by file');
  await page.getByRole('radio', { name: 'German' }).check();
  await screen.answer(() => page.getByRole('dialog').getByRole('button', { name: 'Play on by file' }).click());
  const { text } = await screen.download(() => screen.button('Download the file').click());

  const british = new Screen(await browser.newPage());
  await british.visit();
  await expect(british.button('Open a save')).toBeVisible();
  await british.pick(text);
  await british.button('Watch the German turn').click();
  await british.button('Pause').or(british.button('Take my turn')).waitFor();
  await british.page.reload();
  await british.button(/^Continue/).click();
  await british.button('Watch the German turn').click();
  await expect(british.button('Take my turn')).toBeVisible();
  await expect(british.log).toContainText('panzer moved from G9 to H9');
  await expect(british.log).not.toContainText('plotted');
  await british.button('Take my turn').click();
  expect(new Battle(await british.game()).asks).toBe('allied orders');
  await british.page.close();
});
