import { expect } from '@playwright/test';
import { blankDesign } from '../../src/design/design.ts';
import { boardOf } from '../../src/design/sketch.ts';
import type { Screen } from './screen.ts';

/** Works the editor as a referee would: by its buttons and fields, and with the mouse on the map. */
export class Designer {
  readonly #screen: Screen;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  get panel() {
    return this.#screen.page.getByRole('complementary', { name: 'Design' });
  }

  get problems() {
    return this.#screen.page.getByRole('region', { name: 'Problems' });
  }

  async begin(columns: number, rows: number) {
    await this.#screen.button('Design a scenario').click();
    await this.#screen.button('Start with a bare beach').click();
    await this.fill({ 'Hexes across': columns, Rows: rows });
    await this.press('Resize');
    this.#screen.board = boardOf(blankDesign(columns, rows));
    await this.#screen.sharp();
  }

  part(name: string) {
    return this.panel.getByRole('tab', { name }).click();
  }

  press(name: string | RegExp) {
    return this.panel.getByRole('button', { name, exact: true }).first().click();
  }

  async fill(fields: Record<string, string | number>, within = this.panel) {
    for (const [label, value] of Object.entries(fields)) {
      const field = within.getByLabel(label, { exact: true }).first();
      const isList = await field.evaluate(({ tagName }) => tagName === 'SELECT');
      await (isList ? field.selectOption({ label: String(value) }) : field.fill(String(value)));
    }
  }

  /** Each stroke is a hex to click, or hexes to drag through: `D1 D5, E2`. */
  async draw(tool: string | RegExp | null, strokes: string) {
    const { mouse } = this.#screen.page;
    if (tool) await this.press(tool);
    for (const stroke of strokes.split(', ')) {
      for (const [step, hex] of stroke.split(' ').entries()) {
        await this.#screen.hover(hex);
        if (step === 0) await mouse.down();
      }
      await mouse.up();
    }
  }

  kept() {
    return expect(this.#screen.page.locator('[data-keeping]')).toHaveAttribute('data-keeping', 'kept');
  }

  export() {
    return this.#screen.download(async () => {
      await this.#screen.button('Files and print').click();
      await this.#screen.page.getByRole('menuitem', { name: 'Export the scenario' }).click();
    });
  }
}
