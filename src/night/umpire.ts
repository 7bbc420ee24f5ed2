import type { Game, History } from '../game/game.ts';
import { whyNot } from '../game/legality.ts';
import type { Order } from '../rules/orders.ts';
import type { Override } from '../rules/overrides.ts';
import { no, type Refusal, RuleError } from '../rules/refusal.ts';
import { entriesAllowed } from '../scenario/limits.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Command, NightSettings } from '../table/night-settings.ts';
import type { Table } from '../table/table.ts';
import { overrideWords } from '../words/overrides.ts';
import type { Bulletin } from './bulletin.ts';
import { Chairs } from './chairs.ts';
import { positionOf } from './commands.ts';
import { Lectern } from './lectern.ts';
import {
  type Chair,
  isRefereeOnly,
  type Message,
  type PlayerMessage,
  type RefereeMessage,
  type Sketch,
} from './messages.ts';
import { Retractions } from './retractions.ts';

/** A refused order that a command has asked the referee to allow. */
export interface Appeal {
  readonly from: Chair;
  readonly order: Order;
  readonly refusal: Refusal;
}

function refuse(message: string): never {
  throw new RuleError(no('3.11', message));
}

function drawsThisRound(latest: History): number {
  let draws = 0;
  for (let link: History | null = latest; link; link = link.earlier) {
    if (link.step.events.some(({ type }) => type === 'turn-began')) break;
    if (link.step.events.some(({ type }) => type === 'token-drawn')) draws++;
  }
  return draws;
}

/** It tells each phase of a game from every other. Under the bag, each token is a phase. */
export function momentOf({ position: { state }, history }: Game): string {
  return `${state.turn} ${state.phase}${state.bag ? ` ${drawsThisRound(history)}` : ''}`;
}

const MOST_AHEAD = 500;

/** Hears each chair's messages, and does what that chair may do. It keeps no time, and tells nobody. */
export class Umpire extends Chairs {
  readonly #retractions: Retractions;
  /** No token outlives the program that gave it out. */
  readonly #run = crypto.getRandomValues(new Uint32Array(1)).join();
  readonly #heard = new Map<Chair, number>();
  readonly lectern: Lectern;
  edition = 0;
  appeals: readonly Appeal[] = [];
  sketch: Sketch = { ping: null, arrows: [], pointer: null };

  constructor(table: Table) {
    super(table);
    this.#retractions = new Retractions(table);
    this.lectern = new Lectern(table);
  }

  /** A comrade's orders do not spoil it, so that the commands of a side can act at once. */
  tokenOf(chair: Chair): string {
    const { prompt } = this.table;
    const isAsked = chair === 'referee' || prompt?.decision.seat === this.commandAt(chair)?.side;
    const interrupt =
      prompt && isAsked && prompt.decision.kind !== 'orders' ? `${prompt.decision.seat}${prompt.token}` : '';
    return [this.#run, this.edition, momentOf(this.gameAt(chair)), this.#heard.get(chair) ?? 0, interrupt].join(' ');
  }

  undoingAt(chair: Chair): Bulletin['undoing'] {
    const isAhead = this.gameAt(chair) !== this.table.game;
    return isAhead ? { barrier: 'start', canRedo: false } : this.#retractions.waysOf(chair, this.commandAt(chair));
  }

  /** Answers the present decision. Throws a RuleError. */
  submit(order: Order): void {
    const { prompt } = this.table;
    if (!prompt) refuse('The game is over.');
    this.#changing(() => {
      this.#retractions.note();
      this.table.submit(prompt.decision.seat, prompt.token, order);
    });
  }

  /** Gives the text of the reply, if it has any. Throws a RuleError, having changed nothing. */
  hear(chair: Chair, message: Message): string | undefined {
    const command = this.commandAt(chair);
    if (chair !== 'referee' && !command) refuse('The audience only watches.');
    if (command && isRefereeOnly(message)) refuse('Only the referee may do that.');
    if ('token' in message && message.token !== this.tokenOf(chair))
      refuse('The game has moved on since you chose that.');
    const text = isRefereeOnly(message) ? this.#obeyReferee(message) : this.#obeyPlayer(chair, message);
    if ('token' in message) this.#heard.set(chair, (this.#heard.get(chair) ?? 0) + 1);
    return text;
  }

  #obeyPlayer(chair: Chair, message: PlayerMessage): string | undefined {
    const command = this.commandAt(chair);
    if (message.type === 'standing') {
      if (command && command.side !== message.side) refuse("That is the other side's standing order.");
      this.table.arrange(({ seats }) => Object.assign(seats[message.side].standing, message.standing));
    } else if (message.type === 'unready') {
      if (this.night.ready.includes(chair)) this.#arrange({ ready: this.night.ready.filter((id) => id !== chair) });
    } else if (command && !this.askOf(chair)) {
      refuse(this.night.isPaused ? 'The referee has paused the game.' : 'It is not your decision.');
    } else if (message.type === 'appeal') {
      const refusal = command && whyNot(positionOf(this.gameAt(chair), this.night.commands, command), message.order);
      if (!refusal || this.gameAt(chair) !== this.table.game) refuse('That is nothing for the referee to allow.');
      this.appeals = [
        ...this.appeals.filter(({ from }) => from !== chair),
        { from: chair, order: message.order, refusal },
      ];
    } else if (message.type === 'order') {
      this.#order(command, message.order, message.isChore);
    } else if (message.type === 'hold') {
      this.#hold(command);
    } else {
      if (this.gameAt(chair) !== this.table.game) refuse('There is nothing to undo.');
      const { type } = message;
      return this.#changing(() => this.#retractions[type === 'undo' ? 'undo' : 'redo'](chair, command));
    }
    return undefined;
  }

  #order(command: Command | undefined, order: Order, isChore = false): void {
    const game = command ? this.gameAt(command.id) : this.table.game;
    const refusal = command && whyNot(positionOf(game, this.night.commands, command), order);
    if (refusal) throw new RuleError(refusal);
    // A save that is any longer could not be opened again, and the referee needs room to end the game.
    if (command && game.history.length > 0.9 * entriesAllowed('steps')) refuse('The game has run too long.');
    const { ready, passed, ahead } = this.night;
    const isAhead = game !== this.table.game;
    const isLast = !isAhead && this.stillDeciding(game).length === 1;
    if (command && order.type === 'end' && !isLast) this.#arrange({ ready: [...ready, command.id] });
    else if (command && order.type === 'pass' && !isLast) this.#arrange({ passed: [...passed, command.id] });
    else if (isAhead) {
      if (ahead.length >= MOST_AHEAD) refuse('Wait for the British plan before you change more.');
      this.#arrange({ ahead: [...ahead, order] });
    } else {
      if (!isChore) this.#retractions.click();
      this.submit(order);
    }
  }

  /** It holds the whole side's fire, so from one of several commands it is only a pass. */
  #hold(command: Command | undefined): void {
    const isAlone = !command || this.night.commands.filter(({ side }) => side === command.side).length === 1;
    const side = this.table.prompt?.decision.seat as Side;
    this.#order(command, { type: 'pass' });
    if (isAlone && this.table.game.position.state.pending.length > 0) {
      this.table.arrange((settings) => Object.assign(settings, { holding: side }));
    }
  }

  #obeyReferee(message: RefereeMessage): string | undefined {
    const { board } = this.table.game.position.scenario;
    if (message.type === 'save') return this.table.save();
    if (message.type === 'override') this.#override(message.override, message.reason.trim());
    else if (message.type === 'house-rules') this.#arrange(message.rules);
    else if (message.type === 'present') this.lectern.present(message.of, message.place);
    else if (message.type === 'stop-presenting') this.lectern.stopPresenting();
    else if (message.type === 'go-on') this.lectern.goOn();
    else if (message.type === 'dismiss') this.appeals = this.appeals.filter(({ from }) => from !== message.from);
    else if (message.type === 'player')
      this.table.arrange(({ seats }) => Object.assign(seats[message.side], { player: message.player }));
    else {
      const sketch = { ...this.sketch, ...message.sketch };
      const hexes = [sketch.ping?.hex, sketch.pointer, ...sketch.arrows.flatMap(({ from, to }) => [from, to])];
      if (hexes.some((hex) => typeof hex === 'string' && !board.has(hex))) refuse('That is not on the map.');
      this.sketch = sketch;
    }
    return undefined;
  }

  #override(given: Override, reason: string): void {
    const { turn, phase } = this.table.game.position.state;
    this.#changing(() => {
      this.table.override(given, reason);
      if (['rewind', 'change-roll', 'change-draw'].includes(given.type)) this.edition++;
    });
    const entry = this.table.eventsFor('referee').findLast((event) => event.type === 'overridden');
    const text = entry ? overrideWords(entry.override, entry.reason, this.table.game.position.scenario) : '';
    this.#arrange({ ledger: [...this.night.ledger, { turn, phase, text }] });
    // The step that the referee chose must not go straight by again.
    const isCalled = this.table.prompt?.decision.seat === 'dice' && this.night.dice === 'real';
    if (given.type === 'rewind' && !isCalled && !this.askOf('referee')) this.#arrange({ isPaused: true });
    if (given.type === 'allow')
      this.appeals = this.appeals.filter(({ order }) => JSON.stringify(order) !== JSON.stringify(given.order));
  }

  /** Whatever changes the game ends the passes, and a new phase ends Ready and brings in what was ordered ahead. */
  #changing<Result>(change: () => Result): Result {
    const moment = (): string => `${this.edition} ${momentOf(this.table.game)}`;
    const before = moment();
    const { phase: was } = this.table.game.position.state;
    const result = change();
    if (this.night.passed.length > 0) this.#arrange({ passed: [] });
    if (moment() === before) return result;
    const { ready, ahead } = this.night;
    const { phase } = this.table.game.position.state;
    const isDue = was === 'allied.planning' && phase === 'german.setup';
    const isStillAhead = was === 'allied.planning' && phase === was;
    const germans = ready.filter((id) => this.commandAt(id)?.side === 'german');
    this.appeals = [];
    this.#arrange({ ahead: isStillAhead ? ahead : [], ready: isDue || isStillAhead ? germans : [] });
    for (const order of isDue ? ahead : []) if (!whyNot(this.table.positionFor('german'), order)) this.submit(order);
    return result;
  }

  #arrange(changes: Partial<NightSettings>): void {
    this.table.arrange((settings) => Object.assign(settings.night as NightSettings, changes));
  }
}
