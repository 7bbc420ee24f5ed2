import type { Locator } from '@playwright/test';
import { computerOrder } from '../../src/ai/computer.ts';
import type { Level } from '../../src/ai/levels.ts';
import { type Game, stepsOf } from '../../src/game/game.ts';
import { known } from '../../src/game/knowledge.ts';
import { batteriesIn } from '../../src/modules/bag/tokens.ts';
import { unitOf } from '../../src/rules/lookup.ts';
import type { Order } from '../../src/rules/orders.ts';
import type { Side } from '../../src/scenario/vocabulary.ts';
import { between } from '../../src/words/terms.ts';
import { type Input, mouse } from './inputs.ts';
import type { Screen } from './screen.ts';

const TOOLS = { lay: /^Lay a charge/, spot: /^Spot/, register: /^Register/ };

const ENDINGS = /^(End .* phase|End the turn|Skip this token|Draw the next token|Wait for dawn)$/;

/** Gives orders as a player would: on the canvas, and by the buttons that this brings up. */
export class Player {
  readonly #screen: Screen;
  readonly #input: Input;

  constructor(screen: Screen, input: (screen: Screen) => Input = mouse) {
    this.#screen = screen;
    this.#input = input(screen);
  }

  async #pressIfThere(control: Locator) {
    if (await control.isVisible()) await this.#input.press(control);
  }

  #press(name: string | RegExp) {
    return this.#input.press(this.#screen.panel.getByRole('button', { name }));
  }

  async #choose(game: Game, hex: string | null, item: RegExp) {
    await this.#input.hex(game.position.scenario.board, hex ?? '', true);
    if (await this.#screen.hasHexMenu()) {
      await this.#input.press(this.#screen.page.getByRole('menuitem', { name: item }).first());
    }
  }

  async #pick(game: Game, id: string) {
    const { panel } = this.#screen;
    const { hex, name } = unitOf(game.position, id);
    const letGo = panel.getByRole('button', { name: 'Let go' });
    const isPicked = () =>
      panel
        .getByRole('region', { name, exact: true })
        .filter({ has: this.#screen.button('Let go') })
        .isVisible();
    if (await isPicked()) return;
    await this.#pressIfThere(letGo);
    if (hex) await this.#input.hex(game.position.scenario.board, hex, false);
    if (!(await isPicked())) await this.#input.press(panel.locator(`button[data-unit="${id}"]`).first());
  }

  /** Ticks before it unticks, so that an attack is never left empty. */
  async #tick(attribute: string, wanted: string[]) {
    for (const shouldBe of [true, false]) {
      for (const box of await this.#screen.panel.locator(`input[${attribute}]`).all()) {
        const isWanted = wanted.includes((await box.getAttribute(attribute)) ?? '');
        if (isWanted === shouldBe && (await box.isChecked()) !== shouldBe) await this.#input.press(box);
      }
    }
  }

  async #attack(game: Game, order: Extract<Order, { units: string[] }>) {
    if (game.position.state.pending.length === 0) {
      const hex = order.type === 'fire' ? unitOf(game.position, order.targets[0] ?? '').hex : order.hex;
      await this.#pick(game, order.units[0] ?? '');
      await this.#choose(game, hex, /^(Fire at|Overrun|Assault)/);
    }
    if (order.type === 'fire') await this.#tick('data-target', order.targets);
    await this.#tick('data-unit', order.units);
    await this.#press(/^(Fire|Overrun|Assault) at \d-\d$/);
  }

  async #deed(game: Game, unit: string, name: string | RegExp) {
    await this.#pick(game, unit);
    await this.#press(name);
  }

  async #confirm(name: string | RegExp) {
    if (await this.#screen.hasDialog())
      await this.#pressIfThere(this.#screen.page.getByRole('dialog').getByRole('button', { name }));
  }

  /** At a shared screen only. */
  async #showPlots() {
    await this.#input.press(this.#screen.button('Menu'));
    await this.#input.press(this.#screen.page.getByRole('menuitem', { name: 'Show my plots' }));
    await this.#confirm('Show my secrets');
  }

  async give(game: Game, order: Order) {
    const unit = (id: string) => unitOf(game.position, id);
    switch (order.type) {
      case 'end':
        await this.#press(ENDINGS);
        return this.#confirm(ENDINGS);
      case 'pass':
        return this.#press(/^(Hold fire|Stand fast)$/);
      case 'lose':
        return this.#choose(game, unit(order.unit).hex, new RegExp(`^Lose ${unit(order.unit).name}$`));
      case 'deploy':
      case 'stage':
      case 'land':
      case 'demolish':
      case 'bridge':
        await this.#pick(game, order.unit);
        return this.#choose(game, order.hex, /^(Deploy|Wait|Aim|Demolish|Lay a bridge)/);
      case 'move':
        await this.#pick(game, order.unit);
        return this.#choose(game, order.path.at(-1) ?? '', /^Move to/);
      case 'fire':
      case 'overrun':
      case 'assault':
        return this.#attack(game, order);
      case 'naval':
        await this.#pressIfThere(this.#screen.button(/^Naval gunfire:/));
        await this.#choose(game, order.hex, /^Naval/);
        await this.#input.slide(this.#screen.page.getByRole('slider'), order.points);
        return this.#press(/^Fire \d+ points? at/);
      case 'plot':
        await this.#deed(game, order.unit, 'Plot indirect fire');
        await this.#confirm('Show my secrets');
        await this.#choose(game, order.hex, /^(Plot fire|Fire) on/);
        return this.#press(/^(Plot|Fire) on/);
      case 'cancel':
        await this.#showPlots();
        return this.#deed(game, order.unit, 'Cancel the plot');
      case 'load':
        return this.#deed(game, order.unit, `Load ${unit(order.unit).name} into ${unit(order.carrier).name}`);
      case 'unload':
        return this.#deed(game, unit(order.unit).carrier ?? '', /^Unload/);
      case 'carpet':
        return this.#deed(game, order.unit, 'Lay a carpet');
      case 'clear':
        return this.#deed(game, order.unit, new RegExp(`^(Flail|Clear) the ${order.marker}`));
      case 'lay':
      case 'spot':
      case 'register':
        await this.#deed(game, order.unit, TOOLS[order.type]);
        return this.#choose(game, order.hex, TOOLS[order.type]);
      case 'cut':
        return this.#deed(game, order.unit, new RegExp(`^Cut the charge .*\\b${order.hex}\\b`));
      case 'blow':
        return this.#deed(game, order.unit, `Blow the charge ${between(order.hexside)}`);
      case 'return':
        return this.#deed(game, order.unit, 'Report in');
      case 'shoot':
        await this.#pick(game, order.unit);
        await this.#choose(game, order.hex, /^Shoot/);
        return this.#press(/^Fire on/);
      case 'bombard':
        await this.#deed(game, order.unit, 'Call the barrage');
        await this.#choose(game, order.hex, /^The barrage/);
        return this.#press(/^Fire on/);
      case 'rally':
        if (game.position.state.quick)
          return this.#deed(game, order.by ?? '', new RegExp(`^Heal ${unit(order.unit).name}$`));
        return order.by
          ? this.#deed(game, order.by, `Rally ${order.by === order.unit ? 'himself' : unit(order.unit).name}`)
          : this.#deed(game, order.unit, /^(Try to rally|Rally) \(/);
      case 'cover':
        return this.#press('Take cover');
      case 'barrage': {
        const { name } = batteriesIn(game.position).find(({ id }) => id === order.battery) ?? {};
        await this.#input.press(this.#screen.panel.locator('footer').getByRole('button', { name, exact: true }));
        await this.#choose(game, order.hex, /^(Fire|Shell)/);
        return this.#press(/^Fire on/);
      }
      case 'roll':
        throw new Error('the app rolls the dice');
    }
  }

  /** Answers each decision as the computer would, to the result or until enough. Returns the orders recorded. */
  async playOut(
    watch: (game: Game, order: Order) => Promise<void> = async () => {},
    {
      level = 'recruit',
      isEnough = () => false,
    }: { level?: Level; isEnough?(given: Order[], game: Game): boolean } = {},
  ): Promise<Order[]> {
    const given: Order[] = [];
    let game = await this.#screen.game();
    while (!game.position.state.result && !isEnough(given, game)) {
      const [side, , token] = (await this.#screen.asking()).split(' ');
      const order = computerOrder(level, known(game.position, side as Side), 1, Number(token));
      const step = stepsOf(game).length;
      await watch(game, order);
      await this.#screen.answer(() => this.give(game, order));
      game = await this.#screen.game();
      given.push(stepsOf(game)[step]?.order as Order);
    }
    return given;
  }
}
