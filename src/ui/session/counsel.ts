import type { Advice } from '../../ai/advice.ts';
import type { Level } from '../../ai/levels.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import type { Table } from '../../table/table.ts';
import { Computer } from './computer.ts';

/** The computers at a table, as players or as advisers, and the reasons that they have given. */
export class Counsel {
  readonly #table: Table;
  readonly #computers: Partial<Record<Side, Computer>> = {};
  readonly #reasons = new WeakMap<GameEvent, string>();

  constructor(table: Table) {
    this.#table = table;
  }

  /** From that side's knowledge alone. */
  advise(level: Level, side: Side, answered: number): Promise<Advice> {
    const position = this.#table.positionFor(side);
    this.#computers[side] ??= new Computer(position);
    return this.#computers[side].decide(level, position, this.#table.settings.computerSeed, answered);
  }

  /** Notes why the order just given was, against the events that it brought about. */
  explain({ order, reason }: Advice): void {
    if (order.type === 'end' || order.type === 'pass') return;
    for (const event of this.#table.latestFor('referee')) this.#reasons.set(event, reason);
  }

  readonly reasonFor = (event: GameEvent): string | undefined => this.#reasons.get(event);

  dismiss(): void {
    for (const computer of Object.values(this.#computers)) computer.dismiss();
  }
}
