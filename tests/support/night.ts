import { computerOrder } from '../../src/ai/computer.ts';
import type { Bulletin } from '../../src/night/bulletin.ts';
import { type Dispatch, updated } from '../../src/night/dispatch.ts';
import type { Chair } from '../../src/night/messages.ts';
import { Night } from '../../src/night/night.ts';
import type { Override } from '../../src/rules/overrides.ts';
import { type Command, type HouseRules, nightFor } from '../../src/table/night-settings.ts';
import type { Table } from '../../src/table/table.ts';
import { Battle, order } from './battle.ts';
import { tableFor } from './table.ts';

const SIDES: Command[] = [
  { id: 'allied-1', side: 'allied', name: 'Left', formations: [] },
  { id: 'german-1', side: 'german', name: 'Coast', formations: [] },
];

/** The British are split, with the formation `right` apart. */
export const SPLIT: Command[] = [...SIDES, { id: 'allied-2', side: 'allied', name: 'Right', formations: ['right'] }];

/** With real dice and no animation, so that nothing happens but what a test does. */
export function refereedTable(fight: Battle, rules: Partial<HouseRules> = {}, commands = SIDES): Table {
  const table = tableFor(fight);
  table.arrange((settings) => {
    settings.night = nightFor(commands, { dice: 'real', speed: 'instant', ...rules });
  });
  return table;
}

/** A night with someone in every chair, each of whom gets JSON as a phone would. */
export class Evening {
  readonly table: Table;
  readonly night: Night;
  readonly heard: Record<Chair, Dispatch[]> = {};
  keep = async (): Promise<void> => {};

  constructor(table: Table) {
    this.table = table;
    this.night = new Night(table, {
      keep: () => this.keep(),
      think: async (level, side, answered) => computerOrder(level, table.positionFor(side), 1, answered),
    });
    for (const chair of this.night.chairs) {
      this.heard[chair] = [];
      this.night.join(chair, (dispatch) => this.heard[chair]?.push(JSON.parse(JSON.stringify(dispatch))));
    }
  }

  get battle(): Battle {
    return new Battle(this.table.game);
  }

  of(chair: Chair): Bulletin {
    return this.heard[chair]?.reduce<Bulletin | null>(updated, null) as Bulletin;
  }

  /** Until nothing more happens by itself. */
  async settle(): Promise<this> {
    for (let still = 0, game = this.table.game; still < 4; game = this.table.game) {
      await new Promise((resolve) => setTimeout(resolve, 1));
      still = game === this.table.game ? still + 1 : 0;
    }
    return this;
  }

  /** Gives the refusal's words, or null. */
  async send(chair: Chair, message: object): Promise<string | null> {
    await this.settle();
    const { refusal } = await this.night.send(chair, { token: this.of(chair).token, ...message });
    await this.settle();
    return refusal?.message ?? null;
  }

  give(chair: Chair, text: string): Promise<string | null> {
    return this.send(chair, { type: 'order', order: order(text) });
  }

  override(override: Override, reason = ''): Promise<string | null> {
    return this.send('referee', { type: 'override', override, reason });
  }
}
