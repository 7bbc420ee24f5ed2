import type { Advice } from '../../ai/advice.ts';
import type { Level } from '../../ai/levels.ts';
import type { GameEvent } from '../../rules/events.ts';
import { hasFog } from '../../rules/intelligence.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { peopleIn } from '../../table/settings.ts';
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
    const { game, settings } = this.#table;
    // Under fog of war, an opponent's reasons would tell what it knows and where it is going.
    const { seat } = game.history.step;
    if (hasFog(game.position.scenario) && peopleIn(settings).some((side) => side !== seat)) return;
    for (const viewer of [...SIDES, 'audience', 'referee'] as const)
      for (const event of this.#table.latestFor(viewer)) this.#reasons.set(event, reason);
  }

  readonly reasonFor = (event: GameEvent): string | undefined => this.#reasons.get(event);

  dismiss(): void {
    for (const computer of Object.values(this.#computers)) computer.dismiss();
  }
}
