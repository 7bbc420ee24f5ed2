import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { scenarioFor } from '../../src/campaign/muster.ts';
import { newProgress, withEntry } from '../../src/campaign/progress.ts';
import { readCampaignSave, writeCampaignSave } from '../../src/campaign/save.ts';
import { newGame } from '../../src/game/game.ts';
import { nextOrder } from '../../src/match/match.ts';
import { PERSON, settingsFor } from '../../src/table/settings.ts';
import { Table } from '../../src/table/table.ts';
import { fight, shippedCampaign } from '../support/campaign.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Screen } from './screen.ts';

const bulge = newProgress(shippedCampaign('bulge'));
const rosterOn = (page: Page) => page.getByRole('region', { name: 'The roster' });
const pointsOn = (page: Page) => rosterOn(page).getByRole('status');
const storyOn = (page: Page) => page.getByRole('region', { name: 'The story so far' }).getByRole('listitem');

/** Purple Heart Corner, cut down to one turn and at its last move, with two units lost and every position held. */
function nearlyWon(): string {
  const progress = withEntry(fight(bulge, 'allied'), { type: 'began' });
  const table = new Table(newGame(scenarioFor(progress)), settingsFor({ allied: PERSON, german: 'recruit' }, 1, 2));
  for (let { prompt } = table; prompt && table.game.position.state.phase !== 'allied.movement'; { prompt } = table) {
    table.submit(
      prompt.decision.seat,
      prompt.token,
      nextOrder(table, { allied: 'recruit', german: 'recruit' }, prompt),
    );
  }
  for (const unit of ['captain', 'mortars']) table.override({ type: 'remove', unit }, '');
  table.override({ type: 'last-turn' }, '');
  return writeCampaignSave({ progress, level: 'recruit', game: table.save() });
}

async function continueCampaign(screen: Screen) {
  await screen.button('Campaigns and missions').click();
  await screen.button('Continue').click();
}

test('one step between missions: the result, the points, and the next mission with the changed force', async ({
  page,
}) => {
  const screen = new Screen(page);
  await screen.visit();
  await screen.button('Open a save').waitFor();
  await screen.drop({ 'bulge.json': nearlyWon() });
  await expect(page.getByText(/^Under way: Turn 1/)).toBeVisible();

  // The game leads back to its campaign even when it is resumed from the first screen.
  await page.reload();
  await screen.button(/^Continue/).click();
  while ((await screen.asking()) !== 'over') {
    await screen.answer(async () => {
      await screen.panel.getByRole('button', { name: /^End/ }).click();
      const sure = page.getByRole('dialog').getByRole('button', { name: /^End/ });
      if ((await screen.hasDialog()) && (await sure.isVisible())) await sure.click();
    });
  }
  await screen.button('Back to the campaign').click();
  const news = page.getByRole('dialog', { name: 'Purple Heart Corner' });
  await expect(news).toContainText(/American victory.*Losses: Captain and Mortars\..*Objectives held × 1030/);
  const points = Number(await news.getByRole('cell').last().innerText());
  expect(points).toBeGreaterThanOrEqual(32);
  await expectNoSeriousFault(page, 'the debriefing');
  await screen.button('See to the roster').click();

  await screen.button('Spend for me').click();
  await expect(pointsOn(page)).not.toHaveText(`${points} points`);
  await screen.button('Undo').click();
  await expect(pointsOn(page)).toHaveText(`${points} points`);
  await screen.button(/^Replace Captain/).click();
  await expect(rosterOn(page).getByRole('listitem', { name: 'Captain' })).toContainText('Green');
  const left = await pointsOn(page).innerText();
  await expectNoSeriousFault(page, 'between missions');

  // Opening the finished game again does not count it again.
  await page.reload();
  await screen.button(/^Your games/).click();
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await screen.button('Back to the campaign').click();
  await expect(pointsOn(page)).toHaveText(left);
  await expect(storyOn(page)).toHaveCount(2);

  await screen.button('Begin the mission').click();
  await screen.button('Begin anyway').click();
  const { scenario } = (await screen.game()).position;
  const fielded = scenario.counters.filter(({ id }) => ['captain', 'mortars'].includes(id));
  expect(scenario.name).toBe('Cat and Mouse');
  expect(fielded.map(({ type }) => type.name)).toEqual(['Captain (green)']);

  await page.reload();
  await continueCampaign(screen);
  await screen.button('More for The Bulge').click();
  const { text } = await screen.download(() => page.getByRole('menuitem', { name: /^Download/ }).click());
  expect(readCampaignSave(text)).toMatchObject({
    progress: { mission: 2, isUnderWay: true },
    game: expect.stringContaining('Cat and Mouse'),
  });
  expect(screen.errors).toEqual([]);
});

test('two tabs cannot spend the same points, and another attempt can be given up', async ({ page, context }) => {
  const [first, second] = [new Screen(page), new Screen(await context.newPage())];
  await first.visit();
  await first.button('Open a save').waitFor();
  await first.pick(writeCampaignSave({ progress: fight(bulge, 'german', 'captain mortars', 7), level: 'recruit' }));
  await expect(first.button('Try again')).toBeVisible();
  await second.visit();
  await continueCampaign(second);
  await expect(pointsOn(second.page)).toHaveText('7 points');

  await first.button(/^Replace Captain/).click();
  await expect(pointsOn(page)).toHaveText('1 point');
  await second.button(/^Replace Mortars/).dispatchEvent('click');
  await expect(pointsOn(second.page)).toHaveText('1 point');
  await expect(rosterOn(second.page).getByRole('listitem', { name: 'Mortars' })).toContainText('Lost');
  await second.button('Give it up and go on').click();
  await expect(second.page.getByRole('heading', { name: 'Purple Heart Corner' })).toBeVisible();
  expect([...first.errors, ...second.errors]).toEqual([]);
});

test('a campaign outlives its deleted game, refuses a newer file, and can be deleted', async ({ page }) => {
  const screen = new Screen(page);
  await screen.visit();
  await screen.button('Campaigns and missions').click();
  await screen.button('Begin The Bulge').waitFor();
  await expectNoSeriousFault(page, 'the list of campaigns');
  await screen.button('Begin The Bulge').click();
  await page.getByRole('radio', { name: 'Veteran' }).check();
  await screen.button('Take command').click();
  await screen.button('Begin the mission').click();
  await screen.game();

  await page.reload();
  await screen.button(/^Your games/).click();
  await expect(page.getByText('American, against the veteran computer')).toBeVisible();
  await screen.button(/^More for/).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await screen.button('Undo').waitFor();
  await screen.button('Back').click();
  await continueCampaign(screen);
  await expect(page.getByText('Its game is no longer kept')).toBeVisible();
  await screen.button('Begin the mission').click();
  await screen.asking();
  await screen.menu('Back to the campaign');

  await screen.button('Continue the mission').waitFor();
  await screen.pick(readFileSync('tests/fixtures/campaign-1.json', 'utf8').replace('"format":1', '"format":2'));
  await expect(page.getByRole('alert')).toContainText('made by a newer H-Hour');
  await screen.button('Dismiss').click();
  await screen.button('More for The Bulge').click();
  await page.getByRole('menuitem', { name: /^Delete/ }).click();
  await screen.button('Delete it').click();
  await screen.button('Begin The Bulge').waitFor();
  await expect(page.getByRole('heading', { name: 'Your campaigns' })).toBeHidden();
  expect(screen.errors).toEqual([]);
});

test('a mission is played singly, solo or refereed', async ({ page }) => {
  const screen = new Screen(page);
  const card = page.getByRole('listitem', { name: 'Hill 629' });
  await screen.visit();
  await screen.button('Campaigns and missions').click();
  await card.getByRole('button', { name: 'Play solo' }).click();
  await screen.button('Begin Hill 629').click();
  expect((await screen.game()).position.scenario.document).toEqual(bulge.campaign.missions[4]?.scenario.document);
  await screen.menu('Back to the missions');
  await card.getByRole('button', { name: 'Referee' }).click();
  await screen.button('Begin Hill 629').click();
  await expect(screen.map).toBeVisible();
  expect(screen.errors).toEqual([]);
});
