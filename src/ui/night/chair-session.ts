import type { Advice } from '../../ai/advice.ts';
import { Chance } from '../../ai/chance.ts';
import { STRONGEST } from '../../ai/levels.ts';
import { known } from '../../game/knowledge.ts';
import { whyNot } from '../../game/legality.ts';
import type { Seated } from '../../night/bulletin.ts';
import { asLedBy } from '../../night/commands.ts';
import type { Message } from '../../night/messages.ts';
import type { Order } from '../../rules/orders.ts';
import type { Refusal } from '../../rules/refusal.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { anySeed } from '../../table/dice.ts';
import type { StandingOrder } from '../../table/standing-orders.ts';
import { announce } from '../kit/Toast.tsx';
import { Computer } from '../session/computer.ts';
import { orderIn, takeErrand } from '../session/errands.ts';
import type { PlaySession } from '../session/play-session.ts';
import type { Ask, Errand } from '../session/snapshot.ts';
import { Follower, type Following } from './follower.ts';

const SECOND_THOUGHTS_MS = 1500;

/** A command's place at a refereed game, or the referee's. It checks an order before it sends it. */
export class ChairSession extends Follower implements PlaySession {
  readonly isShared = false;
  readonly isSolo = false;
  isResultSeen = false;
  readonly #seed = anySeed();
  /** The screen tells decisions apart by number. A token comes back after an interrupt, and so does its number. */
  readonly #numbers = new Map<string, number>();
  readonly #advisers: Partial<Record<Side, Computer>> = {};
  #chore: { readonly phase: string; readonly errands: Errand[]; isBegun: boolean } | null = null;
  #isSending = false;
  #missedAt = 0;

  get command(): Seated | undefined {
    const { chair, commands } = this.snapshot().bulletin;
    return commands.find(({ id }) => id === chair);
  }

  get people(): readonly Side[] {
    return this.command ? [this.command.side] : SIDES;
  }

  override follow(): () => void {
    const stop = super.follow();
    return () => {
      stop();
      for (const side of SIDES) {
        this.#advisers[side]?.dismiss();
        delete this.#advisers[side];
      }
    };
  }

  /** Gives the reply's text; or null, having said why, if the message was refused. */
  async send(message: Message): Promise<string | null> {
    const reply = await this.link.send(message);
    if (reply.refusal) announce(reply.refusal.message);
    return reply.refusal ? null : (reply.text ?? '');
  }

  /** Sends something that answers what is on show now. One goes at a time, so a double tap gives one order. */
  async answer(message: (token: string) => Message): Promise<string | null> {
    if (this.#isSending) return null;
    this.#isSending = true;
    const text = await this.send(message(this.snapshot().bulletin.token));
    this.#isSending = false;
    if (text === null) this.#chore = null;
    this.publish(this.heard());
    return text;
  }

  give(ask: Ask, order: Order): Refusal | null {
    const refusal = whyNot(ask.position, order);
    // A finger already on its way to a shot that has just gone must not take the next.
    const isTooSoon = ask.kind === 'opportunity-fire' && Date.now() < this.#missedAt + SECOND_THOUGHTS_MS;
    if (!refusal && !isTooSoon && this.#isCurrent(ask)) void this.answer((token) => ({ type: 'order', token, order }));
    return refusal;
  }

  holdForThisMove(ask: Ask): void {
    if (this.#isCurrent(ask)) void this.answer((token) => ({ type: 'hold', token }));
  }

  doChore(ask: Ask, errands: readonly Errand[]): void {
    if (!this.#isCurrent(ask)) return;
    this.#chore = { phase: phaseIn(this.snapshot()), errands: [...errands], isBegun: false };
    this.publish(this.heard());
  }

  setStandingOrder(side: Side, standing: StandingOrder): void {
    void this.send({ type: 'standing', side, standing });
  }

  undo(): Promise<string | null> {
    return this.answer((token) => ({ type: 'undo', token }));
  }

  redo(): Promise<string | null> {
    return this.answer((token) => ({ type: 'redo', token }));
  }

  suggest({ side, position, answered }: Ask): Promise<Advice> {
    this.#advisers[side] ??= new Computer(position);
    return this.#advisers[side].decide(STRONGEST, position, this.#seed, answered);
  }

  chanceFor({ answered }: Ask): Chance {
    return new Chance(this.#seed, answered);
  }

  briefingFor(side: Side): string | undefined {
    return this.snapshot().position.scenario.briefing[side];
  }

  protected override heard(): Following {
    const now = super.heard();
    if (this.#chore?.phase !== phaseIn(now)) this.#chore = null;
    const ask = this.link.snapshot().isOpen ? this.#askIn(now) : null;
    this.#tellOfLosses(now, ask);
    const isDoingChore = ask?.kind === 'orders' && this.#goOnWithChore(ask);
    const shown = isDoingChore ? null : ask;
    return { ...now, ask: shown, undoing: shown && now.bulletin.undoing, trouble: now.bulletin.trouble };
  }

  /** Says when a shot or an appeal has gone without this chair's doing. */
  #tellOfLosses({ bulletin }: Following, ask: Ask | null): void {
    const last = this.snapshot();
    if (!this.command || this.#isSending || bulletin === last.bulletin) return;
    if (last.ask?.kind === 'opportunity-fire' && last.ask.token !== ask?.token && !bulletin.rules.isPaused) {
      this.#missedAt = Date.now();
      announce('That shot has gone: time ran out, or someone else answered.');
    }
    if (last.ask?.kind === 'take-cover' && last.ask.token !== ask?.token && !bulletin.rules.isPaused) {
      announce('That has been settled: time ran out, or someone else answered.');
    }
    if (last.bulletin.appeals.length > bulletin.appeals.length) {
      const isAllowed = bulletin.events.slice(last.events.length).some(({ type }) => type === 'overridden');
      announce(isAllowed ? 'The referee allowed it.' : 'The rule stands.');
    }
  }

  #isCurrent({ token }: Ask): boolean {
    return token === this.snapshot().ask?.token;
  }

  /** The referee sees everything, but a side's order is judged on what that side knows. */
  #askIn({ bulletin, position }: Following): Ask | null {
    const { ask, token: text, commands } = bulletin;
    if (!ask) return null;
    const token = this.#numbers.get(text) ?? this.#numbers.size;
    this.#numbers.set(text, token);
    const last = this.snapshot();
    if (last.ask?.token === token && last.position === position) return last.ask;
    const { command } = this;
    return {
      ...ask,
      token,
      answered: token,
      position: command ? asLedBy(position, commands, command) : known(position, ask.side),
    };
  }

  /** False once there is no errand left to run. */
  #goOnWithChore({ position }: Ask): boolean {
    const chore = this.#chore;
    if (!chore || this.#isSending) return chore !== null;
    const answer = takeErrand(chore.errands, position);
    if (answer) {
      const { token } = this.link.snapshot().bulletin ?? this.snapshot().bulletin;
      void this.answer(() => ({ type: 'order', token, order: orderIn(answer), isChore: chore.isBegun }));
      chore.isBegun = true;
      return true;
    }
    this.#chore = null;
    return false;
  }
}

function phaseIn({ bulletin: { edition, state } }: Following): string {
  return [edition, state.turn, state.phase].join();
}
