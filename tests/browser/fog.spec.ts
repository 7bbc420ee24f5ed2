import { expect, test } from '@playwright/test';
import { computerOrder } from '../../src/ai/computer.ts';
import { known } from '../../src/game/knowledge.ts';
import { writeSave } from '../../src/game/save.ts';
import { PERSON, settingsFor } from '../../src/table/settings.ts';
import { order } from '../support/battle.ts';
import { foggy, WALL } from '../support/fog.ts';
import { Player } from './player.ts';
import { Screen } from './screen.ts';

test('solo under fog, a move halts on a sighting and leaves a ghost, and the log tells nothing more', async ({
  page,
}) => {
  const screen = new Screen(page);
  const player = new Player(screen);
  const { game } = foggy('allied.movement', 'tank D4, opel D10, werfer F6', { ground: WALL, markers: 'mines G10' });
  await screen.open(writeSave(game, settingsFor({ allied: PERSON, german: 'recruit' }, 1, 1)));
  await screen.hover('D10');
  await expect(page.locator('.inspector li')).toHaveCount(0);

  await screen.click('D4');
  await screen.answer(() => screen.click('D8'));
  await expect(screen.log).toContainText('opel opel sighted in D10.');
  await expect(screen.log).toContainText('tank tank halted in D6 on sighting the enemy');
  await expect(screen.button('Undo')).toHaveAttribute('aria-disabled', 'true');

  await screen.answer(async () => player.give(await screen.game(), order('move tank D5')));
  await screen.hover('D10');
  await expect(page.locator('.inspector')).toContainText('opel opel, last seen here on turn 1');
  await expect(page.locator('.play')).not.toContainText(/werfer|F6|G10/);
  expect(screen.errors).toEqual([]);
});

test('two players under fog each see their own view, with a curtain between', async ({ page }) => {
  const screen = new Screen(page);
  const player = new Player(screen);
  const handOver = async (side: string) => {
    await expect(page.getByRole('heading')).toHaveText(`Hand over to the ${side} player`);
    await expect(page.locator('canvas')).toHaveCount(0);
    await screen.answer(() => screen.button(`I am the ${side} player`).click());
  };
  await screen.open(foggy('german.movement', 'tank D2, panzer D9', { ground: WALL }).game);
  await handOver('German');
  await screen.answer(async () => player.give(await screen.game(), order('move panzer D10')));
  await expect(screen.log).toContainText('moved from D9 to D10');
  await screen.answer(async () => player.give(await screen.game(), order('end')));

  await handOver('British');
  await expect(page.locator('.play')).not.toContainText(/panzer|D10/);
  await screen.click('D2');
  await expect(screen.panel).toContainText('tank tank');
  await page.reload();
  await expect(page.getByText('tank tank')).toHaveCount(0);
  expect(screen.errors).toEqual([]);
});

test('by file under fog, the replay of the enemy turn shows only what was seen', async ({ page, browser }) => {
  const [british, german] = [new Screen(page), new Screen(await browser.newPage())];
  await british.visit();
  await british.button('Two players').click();
  for (const name of ['By file', 'On']) await page.getByRole('radio', { name, exact: true }).check();
  await british.button(/^Begin/).click();
  await british.answer(() => british.button('Use the suggested plan').click());
  await british.answer(() => british.button('End staging phase').click());
  const first = await british.download(() => british.button('Download the file').click());

  await german.visit();
  await expect(german.button('Open a save')).toBeVisible();
  await german.pick(first.text);
  await german.button('Watch the British turn').click();
  await german.button('Take my turn').click();
  while ((await german.asking()) !== 'post') {
    const game = await german.game();
    await german.answer(() =>
      new Player(german).give(game, computerOrder('recruit', known(game.position, 'german'), 1, 0)),
    );
  }
  await expect(german.log).toContainText('WN36 gun fired');
  const reply = await german.download(() => german.button('Download the file').click());

  await british.drop({ [reply.name]: reply.text });
  await british.button('Watch the German turn').click();
  await british.button('Take my turn').click();
  await expect(british.log).toContainText('An unseen enemy fired');
  await expect(british.log).not.toContainText('WN36 gun');
  expect([...british.errors, ...german.errors]).toEqual([]);
});
