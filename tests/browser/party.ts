import { type Browser, expect, type Page } from '@playwright/test';
import { Hosting } from './hosting.ts';
import { Screen } from './screen.ts';

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** A host, and the phones that join it. */
export class Party extends Hosting {
  readonly #phones: Screen[] = [];

  async phoneAt(browser: Browser, link: string): Promise<Screen> {
    const phone = new Screen(await (await browser.newContext(PHONE)).newPage());
    this.#phones.push(phone);
    await phone.page.goto(link);
    await expect(phone.panel).toBeVisible();
    phone.board = this.game.position.scenario.board;
    return phone;
  }

  override async end(): Promise<void> {
    for (const { page } of this.#phones) await page.context().close();
    await super.end();
  }
}

/** From the console's sheet of seats. */
export async function linkOf(page: Page, name: string): Promise<string> {
  await page.getByRole('dialog').getByRole('button', { name }).first().click();
  const card = page.getByRole('region', { name: `Link for ${name}` });
  await expect(card.getByRole('img')).toHaveAttribute('src', /^data:image/);
  return card.getByRole('link').innerText();
}

/** The main button ignores the second tap of a double tap, even when the first has changed its label. */
export async function tapAfresh(phone: Screen, name: string | RegExp): Promise<void> {
  await phone.button(name).waitFor();
  await phone.page.waitForTimeout(600);
  await phone.button(name).tap();
}
