import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { decision, type Game, stepsOf } from '../../src/game/game.ts';
import { openGame, saveGame } from '../../src/game/save.ts';
import type { Board } from '../../src/scenario/board.ts';
import { centreOf } from '../../src/ui/board/geometry.ts';

interface Start {
  scenario?: string;
  side?: 'British' | 'American' | 'German' | 'both';
  seed?: number;
  speed?: 'normal' | 'fast' | 'instant';
  standing?: string;
  setup?: 'Historical' | 'Free';
  fog?: boolean;
}

/** The app as a player meets it. It reads the game from the browser's autosave, and changes it only by input. */
export class Screen {
  readonly page: Page;
  readonly errors: string[] = [];
  board?: Board;

  constructor(page: Page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  get panel() {
    return this.page.getByRole('complementary', { name: 'Orders' });
  }

  get map() {
    return this.page.getByRole('application');
  }

  get log() {
    return this.page.getByRole('log');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name });
  }

  async visit({ seed = 1, speed = 'instant' }: Start = {}) {
    await this.page.addInitScript((chosen) => {
      localStorage['h-hour.preferences'] ??= JSON.stringify({ speed: chosen });
    }, speed);
    await this.page.goto(`?seed=${seed}`);
  }

  async begin(start: Start = {}) {
    await this.visit(start);
    await this.choose(start);
  }

  /** From the first screen to the first decision. */
  async choose({ scenario = 'First Wave', side = 'British', standing, setup, fog }: Start) {
    await this.button(side === 'both' ? 'Two players' : 'Play solo').click();
    await this.page.getByRole('radio', { name: new RegExp(`^${scenario}`) }).check();
    if (side !== 'both') await this.page.getByRole('radio', { name: side, exact: true }).check();
    if (setup) await this.page.getByRole('radio', { name: setup, exact: true }).check();
    if (fog) await this.page.getByRole('radio', { name: 'On', exact: true }).check();
    if (standing) await this.page.getByRole('combobox', { name: 'Opportunity fire' }).selectOption(standing);
    await this.button(/^Begin/).click();
    await this.asking();
  }

  /** Opens a save through the first screen; one with no table is a game for two. */
  async open(game: Game | string, start: Start = {}) {
    await this.visit(start);
    await expect(this.button('Open a save')).toBeVisible();
    await this.pick(typeof game === 'string' ? game : saveGame(game));
    await this.asking();
  }

  /** Chooses a file, as Open a save would. */
  pick(text: string) {
    const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) };
    return this.page.locator('input[type=file]').setInputFiles(file);
  }

  /** Drops files, given by name, on the window. */
  async drop(files: Record<string, string>) {
    const dataTransfer = await this.page.evaluateHandle((texts) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await this.page.dispatchEvent('body', 'dragover', { dataTransfer });
    await expect(this.page.getByText('Drop the file anywhere')).toBeVisible();
    await this.page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  /** The file that some input downloads. */
  async download(input: () => Promise<unknown>) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), input()]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
  }

  /** True from the click that asks for one, though its code may still be on the way. */
  hasHexMenu() {
    return this.page.locator('.map[data-menu]').isVisible();
  }

  /** Waits for one whose code is still on the way. */
  async hasDialog() {
    const isComing = await this.page.locator('.veil').first().isVisible();
    if (isComing) await this.page.getByRole('dialog').first().waitFor();
    return isComing;
  }

  async menu(item: string | RegExp) {
    await this.button('Menu').click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** Waits until a person is asked something other than `after`: "allied orders 3", or "over". */
  async asking(after = '') {
    const found = await this.page.waitForFunction((old) => {
      const asking = document.querySelector('[data-asking]')?.getAttribute('data-asking');
      return asking && asking !== 'nobody' && asking !== old && asking;
    }, after);
    return (await found.jsonValue()) as string;
  }

  /** Does something that gives an order, and waits for the next decision. */
  async answer(input: () => Promise<unknown>) {
    const before = await this.asking();
    await input();
    return this.asking(before);
  }

  async game(): Promise<Game> {
    const [side, , token] = (await this.asking()).split(' ');
    for (;;) {
      const save = await this.page.evaluate(latestSave);
      const game = save ? openGame(save) : null;
      const { result } = game?.position.state ?? {};
      const answered = game && stepsOf(game).filter(({ seat }) => seat === side).length;
      if (game && (side === 'over' ? result : answered === Number(token) && decision(game)?.seat === side)) {
        this.board = game.position.scenario.board;
        return game;
      }
      await this.page.waitForTimeout(20);
    }
  }

  async camera() {
    await expect(this.map).not.toHaveAttribute('data-moving');
    const [x = 0, y = 0, zoom = 1] = ((await this.map.getAttribute('data-camera')) ?? '').split(' ').map(Number);
    return { x, y, zoom };
  }

  /** Where a hex is on the page, after showing the whole map if it was out of view. */
  async placeOf(hex: string): Promise<{ x: number; y: number }> {
    this.board ??= (await this.game()).position.scenario.board;
    const [{ x, y, zoom }, box] = [await this.camera(), await this.map.boundingBox()];
    const centre = centreOf(this.board.hex(hex));
    const [left, top] = [centre.x * zoom + x, centre.y * zoom + y];
    const isCovered =
      box && left > box.width - 230 && top > box.height - 150 && (await this.page.locator('.minimap').isVisible());
    if (box && !isCovered && left > 4 && top > 4 && left < box.width - 4 && top < box.height - 4) {
      return { x: Math.round(box.x + left), y: Math.round(box.y + top) };
    }
    await this.button('Show the whole map').click();
    await expect(this.map).not.toHaveAttribute('data-camera', `${x} ${y} ${zoom}`);
    return this.placeOf(hex);
  }

  async hover(hex: string) {
    const { x, y } = await this.placeOf(hex);
    await this.page.mouse.move(x, y);
  }

  async click(hex: string) {
    const { x, y } = await this.placeOf(hex);
    await this.page.mouse.click(x, y);
  }

  async tap(hex: string) {
    const { x, y } = await this.placeOf(hex);
    await this.page.touchscreen.tap(x, y);
  }

  /** Until the tiles round the view have had time to be painted too. */
  async rested() {
    await this.sharp();
    await this.page.waitForTimeout(1000);
  }

  async sharp() {
    await this.camera();
    await expect(this.page.locator('[data-terrain="painting"]')).toHaveCount(0);
  }
}

/** Runs in the page. */
function latestSave(): Promise<string | undefined> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('h-hour');
    opening.onsuccess = () => {
      const reading = opening.result.transaction('games').objectStore('games').getAll();
      reading.onsuccess = () => {
        opening.result.close();
        resolve(reading.result.sort((a, b) => b.playedAt - a.playedAt)[0]?.save);
      };
    };
  });
}
