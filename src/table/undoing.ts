import { hasNothingToDo } from '../game/choices.ts';
import { decision, type Game, type History, stepsOf } from '../game/game.ts';
import { eventsSeenBy, known, type Viewer } from '../game/knowledge.ts';
import { isDue } from '../game/legality.ts';
import { gameAt } from '../game/past.ts';
import type { Position } from '../rules/state.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { logOf } from '../words/log.ts';
import { counted, phaseName } from '../words/terms.ts';
import { answerBy } from './standing-orders.ts';
import type { Table } from './table.ts';
import { type Barrier, holdsFire } from './undo.ts';

/** A phase with nothing to do passes by itself, except that a side with a plot keeps one chance to cancel it. */
export function passesByItself(shown: Position, own: Position): boolean {
  const isLastChance = isDue(shown, 'move') && !shown.state.bag?.acting;
  return hasNothingToDo(shown) && !(isLastChance && own.state.units.some(({ plot }) => plot));
}

/** Undoes what a person did with one click: a chore as a whole, and never only a phase that passed by itself. */
export class Undoing {
  readonly #table: Table;
  /** The lengths that the game had whenever an order was given without asking. */
  readonly #unasked = new Set<number>();
  #isClicked = false;

  constructor(table: Table) {
    this.#table = table;
  }

  /** The next order comes of a person's click. */
  click(): void {
    this.#isClicked = true;
  }

  /** An order is about to be given. */
  note(): void {
    this.#unasked[this.#isClicked ? 'delete' : 'add'](this.#table.game.history.length);
    this.#isClicked = false;
  }

  /** Where the side's undo would go, or what bars it. */
  targetOf(side: Side): History | Barrier {
    const ways = this.#table.waysBack(side);
    for (let way = ways.next(); ; way = ways.next()) {
      if (way.done || this.#wasAsked(side, way.value)) return way.value;
    }
  }

  #wasAsked(side: Side, history: History): boolean {
    if (this.#unasked.has(history.length)) return false;
    const game = gameAt(this.#table.game, history);
    const own = known(game.position, side);
    if (decision(game)?.kind === 'orders') return !passesByItself(own, own);
    return answerBy(this.#table.settings.seats[side].standing, own) === null;
  }
}

/** What lies between two points of one game, in a sentence. */
export function whatFollowed(earlier: Game, later: Game, viewer: Viewer): string {
  const [{ state }, { scenario }] = [earlier.position, later.position];
  const steps = stepsOf(later).slice(earlier.history.length);
  const [step] = steps;
  if (step?.order?.type === 'end') return `The end of the ${phaseName(scenario, state.phase)} phase.`;
  if (step && holdsFire(step)) return 'Holding fire.';
  const seen = steps.flatMap(({ events }) => eventsSeenBy(events, viewer));
  const [first, ...rest] = logOf(seen, scenario).filter(({ weight }) => weight !== 'phase' && weight !== 'turn');
  return first
    ? `${first.text}${rest.length > 0 ? ` (And ${counted(rest.length, 'more line')} of the log.)` : ''}`
    : 'The last order.';
}
