import { type History, stepsOf } from '../game/game.ts';
import { unitOf } from '../rules/lookup.ts';
import { actorsOf } from '../rules/orders.ts';
import { no, RuleError } from '../rules/refusal.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Command } from '../table/night-settings.ts';
import type { Table } from '../table/table.ts';
import type { Barrier } from '../table/undo.ts';
import { Undoing, whatFollowed } from '../table/undoing.ts';
import { leaderOf } from './commands.ts';
import type { Chair } from './messages.ts';

/** Undo at a refereed table, where a command may take back only its own orders. Without a command, it is the referee. */
export class Retractions extends Undoing {
  readonly #table: Table;
  #undoneBy: Chair | undefined;

  constructor(table: Table) {
    super(table);
    this.#table = table;
  }

  waysOf(chair: Chair, command: Command | undefined): { barrier: Barrier | null; canRedo: boolean } {
    const target = this.#targetOf(command);
    return {
      barrier: typeof target === 'string' ? target : null,
      canRedo: this.#table.canRedo && this.#undoneBy === chair,
    };
  }

  /** Says what it undid. Throws a RuleError. */
  undo(chair: Chair, command: Command | undefined): string {
    const [later, target] = [this.#table.game, this.#targetOf(command)];
    if (typeof target === 'string') throw new RuleError(no('3.4', 'That order can no longer be undone.'));
    this.#table.undo(this.#sideOf(command), target);
    this.#undoneBy = chair;
    return whatFollowed(this.#table.game, later, command?.side ?? 'referee');
  }

  redo(chair: Chair, command: Command | undefined): string {
    const earlier = this.#table.game;
    if (!this.waysOf(chair, command).canRedo) throw new RuleError(no('3.4', 'There is nothing to redo.'));
    this.#table.redo();
    return whatFollowed(earlier, this.#table.game, command?.side ?? 'referee');
  }

  #sideOf(command: Command | undefined): Side {
    return command?.side ?? (this.#table.game.history.step.seat === 'german' ? 'german' : 'allied');
  }

  #targetOf(command: Command | undefined): History | Barrier {
    const { game, settings } = this.#table;
    const target = this.targetOf(this.#sideOf(command));
    const comrades = settings.night?.commands.filter(({ side }) => side === command?.side) ?? [];
    if (typeof target === 'string' || comrades.length < 2) return target;
    const isOwn = stepsOf(game)
      .slice(target.length)
      .map(({ order }) => (order ? actorsOf(order) : []))
      .every(
        (ids) => ids.length > 0 && ids.every((id) => leaderOf(comrades, unitOf(game.position, id))?.id === command?.id),
      );
    return isOwn ? target : 'comrade';
  }
}
