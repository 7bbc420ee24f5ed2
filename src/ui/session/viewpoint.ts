import type { Viewer } from '../../game/knowledge.ts';
import { hasFog } from '../../rules/intelligence.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import type { Table } from '../../table/table.ts';
import { sidesAt, viewerAt } from './seating.ts';
import type { Ask, Snapshot } from './snapshot.ts';

/** What a screen may show of the game that it holds. `confiding` is the side that has a shared screen to itself. */
export class Viewpoint {
  readonly #table: Table;
  readonly people: readonly Side[];
  readonly isShared: boolean;
  /** Under fog of war, a shared screen shows one side's view until the other side must decide. */
  readonly takesTurnsToLook: boolean;

  constructor(table: Table) {
    this.#table = table;
    this.people = sidesAt(table.settings);
    this.isShared = this.people.length > 1;
    this.takesTurnsToLook = this.isShared && hasFog(table.game.position.scenario);
  }

  viewerWhile(confiding: Side | null): Viewer {
    const { fog, result } = this.#table.game.position.state;
    // 13.9: the fog lifts when the game ends.
    if (fog && result) return 'referee';
    return confiding ?? viewerAt(this.#table.settings);
  }

  seenWhile(confiding: Side | null): Pick<Snapshot, 'position' | 'events' | 'confiding'> {
    const viewer = this.viewerWhile(confiding);
    return { position: this.#table.positionFor(viewer), events: this.#table.eventsFor(viewer), confiding };
  }

  /** In company, even the highlights must not show which units have plotted. A shot on offer has to be a real one. */
  askOf(ask: Omit<Ask, 'position'>, confiding: Side | null): Ask {
    const own = this.#table.positionFor(ask.side);
    const { state } =
      ask.kind === 'orders' && !own.state.fog ? this.#table.positionFor(this.viewerWhile(confiding)) : own;
    return { ...ask, position: { scenario: own.scenario, state } };
  }

  /** At a shared screen, whoever gave the last order may undo it. */
  undoerWhile(confiding: Side | null): Side {
    if (confiding && this.takesTurnsToLook) return confiding;
    const { seat } = this.#table.game.history.step;
    return this.people.find((side) => side === seat) ?? (this.people[0] as Side);
  }
}
