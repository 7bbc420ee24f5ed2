import { expect, type Page, test } from '@playwright/test';
import { newGame } from '../../src/game/game.ts';
import type { Lesson } from '../../src/lesson/lesson.ts';
import { orderFor } from '../../src/lesson/patterns.ts';
import { atScene, chosen, onward, ordered, type Place, stepAt } from '../../src/lesson/tutor.ts';
import type { Order } from '../../src/rules/orders.ts';
import { playedOn } from '../support/played-on.ts';
import { BEYOND, COURSE } from '../support/pupil.ts';
import { shipped } from '../support/shipped.ts';
import { expectNoSeriousFault } from './axe.ts';
import { Player } from './player.ts';
import { Screen } from './screen.ts';

const lecternOf = (page: Page) => page.getByRole('region', { name: 'Lesson', exact: true });

async function learning(page: Page) {
  const screen = new Screen(page);
  await screen.visit();
  await screen.button(/^Learn/).click();
  return screen;
}

/** Follows a lesson with a tutor of its own, and gives each of its orders by clicks. */
async function study(screen: Screen, lesson: Lesson) {
  const [lectern, player] = [lecternOf(screen.page), new Player(screen)];
  const press = (name: string | RegExp) => lectern.getByRole('button', { name, exact: true }).click();
  let orders: NonNullable<ReturnType<typeof stepAt>['watch']> = [];
  for (let place: Place | null = atScene(lesson, 0); place; ) {
    const { cue, game }: Place = place;
    if (cue.kind === 'automatic' || (cue.kind === 'roll' && !cue.isAwaited)) {
      place = onward(place);
      continue;
    }
    await expect(lectern).toHaveAttribute('data-cue', cue.kind);
    screen.board = game.position.scenario.board;
    if (cue.kind === 'order') {
      const { puzzle, do: wanted } = stepAt(place);
      if (orders.length === 0) orders = puzzle ? [...puzzle.solution] : wanted ? [wanted] : [];
      const whole = orderFor(orders.shift() ?? { type: 'end' }, game.position) as Order;
      // A path that is not the cheapest is led a hex at a time.
      const isLed = whole.type === 'move' && puzzle?.solution.some(({ path }) => path);
      for (const order of isLed ? whole.path.map((hex) => ({ ...whole, path: [hex] })) : [whole]) {
        const before = await screen.asking();
        await player.give(place.game, order);
        await expect(screen.panel).not.toHaveAttribute('data-asking', before);
        place = ordered(place, order);
      }
    } else if (cue.kind === 'choose') {
      const choice = cue.choices.find(({ right }) => right) ?? cue.choices[0];
      await press(choice?.text ?? '');
      place = choice ? chosen(place, choice) : null;
    } else {
      await press(/^(Next|Watch|Roll the die)$/);
      place = onward(place);
    }
  }
}

test('a learner stumbles through the landing lesson, and it is remembered', async ({ page }) => {
  const [screen, lectern] = [await learning(page), lecternOf(page)];
  const next = () => screen.button(/^Next$/).click();
  await expectNoSeriousFault(page, 'the lessons');
  await screen.button(/Staging, drift and DD tanks/).click();
  screen.board = COURSE[2]?.scenes[0]?.game.position.scenario.board;

  await screen.click('B8');
  await expect(lectern).toContainText('For now, use the ringed one, B3.');
  await screen.click('A3');
  await expect(page.getByRole('alert')).toContainText('Rule 8.1');
  await expectNoSeriousFault(page, 'a lesson');
  await screen.click('B3');
  await next();
  await screen.click('B6');
  await next();
  await screen.button('End staging phase').click();
  await next();
  await screen.click('C3');
  await expect(lectern).toContainText('what would a 6 bring?');
  await screen.button('One east: C4').click();
  await expect(lectern).toContainText('That needs a 4 or 5.');
  await screen.button('Two east: C5').click();
  await screen.button('Roll the die').click();
  await expect(screen.log).toContainText('Riflemen aimed at C3 and drifted to C4.');

  await page.keyboard.press('PageUp');
  await expect(lectern).toContainText('You aim at a beach hex');
  await page.keyboard.press('PageUp');
  await expect(lectern).toContainText('The wave is in place.');
  while (!(await lectern.getByText('These steel obstacles').isVisible())) await page.keyboard.press('PageDown');

  await page.reload();
  await screen.button(/^Learn/).click();
  await screen.button(/Staging, drift and DD tanks Begun/).click();
  await next();
  const landAt = async (sea: string, beach: string) => {
    for (const hex of [sea, sea]) await screen.answer(() => screen.click(hex));
    await screen.answer(() => screen.button('End staging phase').click());
    await screen.click(beach);
  };
  await landAt('B5', 'C5');
  await expect(lectern).toContainText('The tide put it on a block.');
  await screen.button('Try again').click();
  await landAt('B4', 'C4');
  await expect(screen.panel.getByRole('region', { name: 'B Company' })).toBeVisible();
  await screen.click('C4');
  await expect(lectern).toContainText('No die could have hurt you.');
  await next();
  await page.getByRole('dialog').getByRole('button', { name: 'All lessons' }).click();
  await page.reload();
  await screen.button(/^Learn/).click();
  await expect(screen.button(/Staging, drift and DD tanks Done/)).toBeVisible();
  expect(screen.errors).toEqual([]);
});

test('the whole course is played by clicks, and leads into First Wave with hints', async ({ page }) => {
  const screen = await learning(page);
  await screen.button('Begin with lesson 1').click();
  for (const lesson of COURSE) {
    await expect(page.getByRole('heading', { name: lesson.name, exact: true })).toBeVisible();
    await study(screen, lesson);
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^(Next:|Play First Wave)/ })
      .click();
  }
  const hints = page.getByRole('list', { name: 'Hints' });
  await expect(page.getByRole('dialog')).toContainText('You have 5 turns, and win with 6 points.');
  await screen.button(/^Begin$/).click();
  await expect(hints).toContainText('Keep the boats away');
  await screen.answer(() => screen.button('Use the suggested plan').click());
  expect((await screen.game()).position.scenario.name).toBe('First Wave');
  await page.reload();
  await screen.button(/^Continue/).click();
  await expect(hints).toBeVisible();
  while (!(await screen.button('End movement phase').isVisible())) {
    await screen.answer(async () => {
      await screen.panel.locator('.panel-footer .primary').click();
      await page.waitForTimeout(200);
      if (await screen.hasDialog()) await page.keyboard.press('Enter');
    });
  }
  await screen.button('End movement phase').click();
  await expect(page.getByRole('dialog')).toContainText('nobody has moved');
  await screen.button('Go back').click();
  await screen.menu('Switch hints off');
  await expect(hints).toBeHidden();
  expect(screen.errors).toEqual([]);
});

for (const lesson of BEYOND) {
  test(`"${lesson.name}" is played by clicks, and leads into its battle with hints`, async ({ page }) => {
    const screen = await learning(page);
    await screen.button(lesson.summary ?? '').click();
    await study(screen, lesson);
    await screen.button(/^Play .*, with hints$/).click();
    await screen.button(/^Begin$/).click();
    const { modules } = (await screen.game()).position.scenario;
    expect(Object.keys(modules)).toEqual(
      expect.arrayContaining(Object.keys(lesson.scenes[0]?.game.position.scenario.modules ?? { none: 0 })),
    );
    await expect(page.getByRole('list', { name: 'Hints' })).toBeVisible();
    expect(screen.errors).toEqual([]);
  });
}

test("a scenario's lesson opens from the new-game screen", async ({ page }) => {
  const screen = new Screen(page);
  await screen.visit();
  await screen.button('Play solo').click();
  await expect(screen.button(/Take the lesson/)).toBeHidden();
  await page.getByRole('radio', { name: /^Night Patrol/ }).check();
  await screen.button(/Take the lesson/).click();
  await expect(page.getByRole('heading', { name: 'A night patrol' })).toBeVisible();
});

test('a teacher strings bookmarks into a lesson, and shares it by link and by file', async ({
  page,
  browser,
  baseURL,
}) => {
  const screen = new Screen(page);
  const bookmark = async (title: string, note: string) => {
    await page.getByLabel('Title').fill(title);
    await page.getByLabel('Notes').fill(note);
    await screen.button('Keep the bookmark').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  };
  await screen.open(playedOn(newGame(shipped('first-wave')), 40));
  await screen.menu('Bookmark this position');
  await page.getByLabel('Hexes to ring').fill('z99');
  await screen.button('Keep the bookmark').click();
  await expect(page.getByText('Z99 is off the map')).toBeVisible();
  await page.getByLabel('Hexes to ring').fill('d6');
  await bookmark('Ashore', 'Now <img src=x> the fort');
  await screen.menu(/^Replay/);
  await page.keyboard.press('ArrowRight');
  await screen.button('Bookmark this position').click();
  await bookmark('At sea', 'The first boat');

  await screen.visit();
  await screen.button(/^Learn/).click();
  await screen.button('More for My bookmarks').click();
  await page.getByRole('menuitem', { name: 'Arrange' }).click();
  await page.getByLabel('Name').fill('Tuesday');
  await screen.button('Move 2 earlier').click();
  await expectNoSeriousFault(page, 'arranging');
  await screen.button('Keep the changes').click();
  await screen.button('More for Tuesday').click();
  await page.getByRole('menuitem', { name: 'Share' }).click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#lesson=/);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const file = await screen.download(() => screen.button('Download the file').click());
  expect(file.name).toBe('tuesday.lesson.json');

  for (const way of ['link', 'file']) {
    const pupil = new Screen(await browser.newPage({ baseURL }));
    await pupil.page.goto(way === 'link' ? link : link.slice(0, -50));
    if (way === 'file') {
      await expect(pupil.page.getByText('it has been cut short')).toBeVisible();
      await pupil.pick(file.text);
    }
    await expect(lecternOf(pupil.page)).toContainText('The first boat');
    await pupil.page.keyboard.press('PageDown');
    await expect(lecternOf(pupil.page)).toContainText('Now <img src=x> the fort');
    await pupil.button('All lessons').click();
    await expect(pupil.button(/^Tuesday$/)).toBeVisible();
    expect(pupil.errors).toEqual([]);
    await pupil.page.close();
  }
});

test('the tools open from Learn, with no game', async ({ page }) => {
  const screen = await learning(page);
  await screen.button('Land a wave 1,000 times').click();
  await expect(page.getByRole('dialog')).toContainText('First Wave');
  await page.keyboard.press('Escape');
  await screen.button('Step through a battle').click();
  await expect(page.getByRole('region', { name: 'Next' })).toBeVisible();
  await page.keyboard.press('End');
  await screen.button(/^Moments$/).click();
  await screen.button('Show the whole log').click();
  for (const promised of [/DD tank \d swamped/, /strayed/, /Crab flailed/, /The fort in D6 was destroyed/])
    await expect(screen.log).toContainText(promised);
  await screen.button(/^Back$/).click();
  await expect(page.getByRole('heading', { name: 'Learn' })).toBeVisible();
  expect(screen.errors).toEqual([]);
});
