import { expect, test } from '@playwright/test';
import { verdictName } from '../../src/words/terms.ts';
import { finger, keys, mouse } from './inputs.ts';
import { Player } from './player.ts';
import { Screen } from './screen.ts';

const BRITISH_ORDERS = ['stage', 'naval', 'land', 'move', 'fire', 'end'];
const TABLET = { viewport: { width: 820, height: 1180 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

for (const { way, input, first, side, orders, device } of [
  { way: 'the British, by mouse', input: mouse, first: 'Play solo', orders: BRITISH_ORDERS },
  { way: 'the Germans, by mouse', input: mouse, first: 'Play solo', side: 'German', orders: ['fire', 'end'] },
  { way: 'two players, by mouse', input: mouse, first: 'Two players', orders: BRITISH_ORDERS },
  { way: 'the British, by keyboard alone', input: keys, first: 'Play solo', orders: BRITISH_ORDERS },
  { way: 'the British, by touch alone', input: finger, first: 'Play solo', orders: BRITISH_ORDERS, device: TABLET },
]) {
  test.describe(() => {
    test.use(device ?? {});

    test(`First Wave is played to its result: ${way}`, async ({ page }) => {
      const screen = new Screen(page);
      const { press } = input(screen);
      await screen.visit({ seed: 7 });
      await press(screen.button(first));
      if (side) await press(page.getByRole('radio', { name: side, exact: true }));
      await press(screen.button('Begin First Wave'));
      const given = await new Player(screen, input).playOut();

      const { scenario, state } = (await screen.game()).position;
      if (!state.result) throw new Error('the game has no result');
      await expect(page.getByRole('dialog', { name: verdictName(scenario, state.result) })).toBeVisible();
      expect(given.map(({ type }) => type)).toEqual(expect.arrayContaining(orders));

      await press(screen.button('Play another'));
      await expect(screen.button('Play solo')).toBeVisible();
      await expect(screen.button('Continue')).toHaveCount(0);
      expect(screen.errors).toEqual([]);
    });
  });
}
