import type { Locator } from '@playwright/test';
import type { Board } from '../../src/scenario/board.ts';
import type { Screen } from './screen.ts';

/** One way of working the app, with no help from the others. */
export interface Input {
  /** Chooses a hex on the canvas. `sure` is for an order, which a finger must confirm. */
  hex(board: Board, hex: string, sure: boolean): Promise<void>;
  press(control: Locator): Promise<void>;
  slide(slider: Locator, value: number): Promise<void>;
}

const THUMB = 16;

async function placeOn(slider: Locator, value: number) {
  const [box, max] = [await slider.boundingBox(), Number(await slider.getAttribute('max'))];
  const { width = 0, height = 0 } = box ?? {};
  return { position: { x: THUMB / 2 + ((width - THUMB) * (value - 1)) / Math.max(max - 1, 1), y: height / 2 } };
}

export function mouse(screen: Screen): Input {
  return {
    hex: (_, hex) => screen.click(hex),
    press: (control) => control.click(),
    slide: async (slider, value) => slider.click(await placeOn(slider, value)),
  };
}

export function finger(screen: Screen): Input {
  let taps = 0;
  return {
    async hex(_, hex, sure) {
      await screen.tap(hex);
      const asked = await screen.page.getByText('Tap again to confirm').isVisible();
      if (sure && asked && !(await screen.hasHexMenu())) await screen.tap(hex);
    },
    // Two quick taps on one spot would be a double tap, whose second half the app ignores.
    async press(control) {
      const { width = 0, height = 0 } = (await control.boundingBox()) ?? {};
      await control.tap({ position: { x: width * (taps++ % 2 ? 0.25 : 0.75), y: height / 2 } });
    },
    slide: async (slider, value) => slider.tap(await placeOn(slider, value)),
  };
}

export function keys({ page }: Screen): Input {
  const { keyboard } = page;
  const times = async (count: number, key: string) => {
    for (let left = count; left > 0; left--) await keyboard.press(key);
  };
  const goTo = async (control: Locator) => {
    const key = (await control.getAttribute('role')) === 'menuitem' ? 'ArrowDown' : 'Tab';
    for (let presses = 0; !(await control.evaluate((it) => it === document.activeElement)); presses++) {
      if (presses > 200) throw new Error(`${key} never reaches ${control}`);
      await keyboard.press(key);
    }
  };
  return {
    async hex(board, hex) {
      await keyboard.press('m');
      await keyboard.press('ArrowUp');
      const [from, to] = [board.hex(await page.locator('.inspector-ground b').innerText()), board.hex(hex)];
      await times(Math.abs(to.row - from.row), to.row < from.row ? 'ArrowUp' : 'ArrowDown');
      await times(Math.abs(to.column - from.column), to.column < from.column ? 'ArrowLeft' : 'ArrowRight');
      await keyboard.press('Enter');
    },
    async press(control) {
      const shortcut = await control.getAttribute('aria-keyshortcuts');
      if (shortcut) return keyboard.press(shortcut);
      await goTo(control);
      await keyboard.press('Space');
    },
    async slide(slider, value) {
      await goTo(slider);
      await keyboard.press('Home');
      await times(value - 1, 'ArrowRight');
    },
  };
}
