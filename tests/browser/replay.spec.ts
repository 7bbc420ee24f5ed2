import { expect, type Page, test } from '@playwright/test';
import { stepsOf } from '../../src/game/game.ts';
import { tableFor as matchTable, playOut } from '../../src/match/match.ts';
import { PERSON, settingsFor } from '../../src/table/settings.ts';
import { Table } from '../../src/table/table.ts';
import { battle, coast } from '../support/battle.ts';
import { shipped } from '../support/shipped.ts';
import { tableFor } from '../support/table.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Screen } from './screen.ts';

const MATCH = { allied: 'regular', german: 'regular', seed: 2 } as const;
const { game: whole } = playOut(matchTable(shipped('first-wave'), MATCH, 0), MATCH).table;
const finished = new Table(whole, settingsFor({ allied: PERSON, german: 'recruit' }, 1, 2)).save();

const panelOf = (page: Page) => page.getByRole('complementary', { name: 'Replay' });

async function replayOfFinished(page: Page) {
  const screen = new Screen(page);
  await screen.open(finished);
  await page.getByRole('dialog').getByRole('button', { name: 'Replay' }).click();
  await expect(panelOf(page)).toHaveAttribute('data-frame', '0');
  return screen;
}

test('a finished game steps both ways by order, phase and turn, and jumps to its key moments', async ({ page }) => {
  const screen = await replayOfFinished(page);
  const [panel, bar] = [panelOf(page), page.getByRole('banner')];
  await screen.button('Next step').click();
  await expect(screen.log).toContainText('put offshore');
  await page.keyboard.press('ArrowLeft');
  await expect(screen.log).not.toContainText('put offshore');
  await screen.button(/^Turn 3$/).click();
  await screen.button('Previous turn').click();
  await expect(bar).toContainText('Turn 2 of 5');
  const opening = await panel.getAttribute('data-frame');
  await screen.button('Next phase').click();
  await expect(panel).not.toHaveAttribute('data-frame', opening ?? '');
  await screen.button('Previous phase').click();
  await expect(panel).toHaveAttribute('data-frame', opening ?? '');

  await screen.button('The wave of turn 1 ran in').click();
  await expect(panel.getByRole('heading', { level: 2 })).toHaveText('British landing');
  await screen.button('Next step').click();
  await expect(panel.getByRole('region', { name: 'Die roll' })).toBeVisible();
  await expectNoSeriousFault(page, 'the replay');
  await screen.button('Play').click();
  await expect(panel.getByRole('heading', { level: 2 })).toHaveText(/victory|Draw/, { timeout: 90_000 });
  expect(screen.errors).toEqual([]);
});

test('a turn is retried as a new game, and the first is kept', async ({ page }) => {
  const screen = await replayOfFinished(page);
  await screen.button(/^Turn 3$/).click();
  await screen.button('Retry from here').click();
  const branch = await screen.game();
  const shared = stepsOf(whole).findIndex(({ events }) =>
    events.some((it) => it.type === 'turn-began' && it.turn === 3),
  );
  expect(branch.position.state.turn).toBe(3);
  expect(stepsOf(branch).slice(0, shared + 1)).toEqual(stepsOf(whole).slice(0, shared + 1));
  await screen.menu('Leave for the first screen');
  await screen.button('Your games').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['First Wave (retry from turn 3)', 'First Wave']);
});

test("a game under way replays from the player's own knowledge, and asks before it shows more", async ({ page }) => {
  const screen = new Screen(page);
  const plotted = battle('german.fire', 'werfer G1, rifle D4').after('plot werfer D4; until allied.movement');
  await screen.open(tableFor(plotted, 1, 'recruit').save());
  const asked = await screen.asking();
  await screen.menu('Replay');
  await expect(panelOf(page)).toBeVisible();
  await page.keyboard.press('End');
  await expect(screen.log).toContainText('British movement');
  await expect(screen.log).not.toContainText('plotted');
  await screen.button('All revealed').click();
  await screen.button('Show them').click();
  await expect(screen.log).toContainText('plotted fire on D4');
  await page.goBack();
  expect(await screen.asking()).toBe(asked);
  await expect(screen.log).not.toContainText('plotted');
});

test('the after-action report opens from the result, and goes back to the game', async ({ page }) => {
  const screen = new Screen(page);
  await screen.open(finished);
  await screen.button('After-action report').click();
  await expect(page.getByRole('main', { name: 'After-action report' })).toContainText('Luck');
  await expectNoSeriousFault(page, 'the report');
  await screen.button('Back').click();
  expect(await screen.asking()).toBe('over');
  expect(screen.errors).toEqual([]);
});

test('a clicker steps through a landing: the chances before each die, the result after, and another face', async ({
  page,
}) => {
  const screen = new Screen(page);
  await screen.open(
    coast('allied.landing', 'dd A4, rifle A9, pak F4').after('land dd B4; roll 1; roll 1; fire pak at dd; roll 1').game,
  );
  await screen.menu('Replay');
  await screen.button('Explain').click();
  const region = (name: string) => panelOf(page).getByRole('region', { name, exact: true });
  const click = () => page.keyboard.press('PageDown');
  await expect(region('Next')).toContainText('will run in, aiming at B4');
  await click();
  await expect(region('Chances')).toContainText(/It swims in83%.*It sinks17%/);
  await click();
  await screen.button('Suppose a 6').click();
  await expect(panelOf(page)).toContainText(/What if: .*foundered/);
  await click();
  await expect(region('Chances')).toContainText('As aimed: B433%');
  await expect(screen.log).not.toContainText('foundered');

  await screen.button(/^Sequence$/).click();
  await expect(page.locator('.diagram [aria-current="step"]')).toHaveText([/^British landing.*A landing/, 'drift']);
  await screen.button('Explain').click();
  await click();
  await click();
  await expect(region('Chances')).toContainText('12, against 4: 3-1.');
  await expectNoSeriousFault(page, 'an explanation');
  await click();
  await expect(region('Die roll').locator('tr.lit .lit')).toHaveText('X');
  await page.keyboard.press('PageUp');
  await expect(region('Chances')).toBeVisible();
  expect(screen.errors).toEqual([]);
});
