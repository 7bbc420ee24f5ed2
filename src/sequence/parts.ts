import { setup } from 'xstate';
import { hooksOf } from '../modules/hooks.ts';
import { apply } from '../rules/apply.ts';
import type { Die } from '../rules/dice.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Order, OrderType } from '../rules/orders.ts';
import type { Procedure } from '../rules/procedures.ts';
import type { Outcome, Ruling } from '../rules/ruling.ts';
import { loseSight } from '../rules/spotting.ts';
import type { Position } from '../rules/state.ts';
import type { Decision } from './decision.ts';

/** The machine's context lasts for one order: it starts from the position, and gathers what happens. */
export interface Context {
  readonly position: Position;
  readonly pending: readonly Procedure[];
  readonly events: readonly GameEvent[];
}

/** 3.10: the referee's facts, the procedures that outlast them, and how the game goes on. */
export interface Intervention {
  readonly type: 'override';
  readonly outcome: Outcome;
  readonly pending: readonly Procedure[];
  readonly goOnBy: 'resume' | 'skip' | 'adjudicate';
}

export type MachineEvent = Order | Intervention | { readonly type: 'begin' };

export const sequence = setup({ types: { context: {} as Context, events: {} as MachineEvent } });

export type StateConfig = Parameters<typeof sequence.createStateConfig>[0];
type Action = ReturnType<typeof sequence.assign>;
type Guard = (given: { context: Context; event: MachineEvent }) => boolean;

export interface Transition {
  readonly guard?: Guard;
  readonly actions?: Action;
  readonly target: string;
}

/** The target for a state named by its path from the root, such as `allied.fire`. */
export const to = (path: string): string => `#game.${path}`;

function record(context: Context, pending: readonly Procedure[], { events, next = [] }: Outcome): Context {
  const position = apply(context.position, events);
  const upkeep = position === context.position ? [] : loseSight(position);
  const change = hooksOf(position.scenario).upkeep(context.position, {
    position: apply(position, upkeep),
    pending: next.concat(pending),
    events: events.concat(upkeep),
  });
  return { position: change.position, pending: change.pending, events: context.events.concat(change.events) };
}

/** A rule function, which may ask for the procedure under way and the die just rolled. */
type Rule<Under, Answer> = (position: Position, under: Under, die: Die) => Answer;

function consult<Under, Answer>(
  rule: Rule<Under, Answer>,
  { position, pending }: Context,
  event: MachineEvent,
): Answer {
  return rule(position, pending[0] as Under, (event as { value: Die }).value);
}

export function when<Under>(test: Rule<Under, boolean>): Guard {
  return ({ context, event }) => consult(test, context, event);
}

export function unless<Under>(test: Rule<Under, boolean>): Guard {
  return ({ context, event }) => !consult(test, context, event);
}

/** Records what a rule says follows. */
export function follow<Under>(rule: Rule<Under, Outcome>): Action {
  return sequence.assign(({ context, event }) => record(context, context.pending, consult(rule, context, event)));
}

export const takeOverride: Action = sequence.assign(({ context, event }) => {
  const { pending, outcome } = event as Intervention;
  return record(context, pending, outcome);
});

export function goesOnBy(way: Intervention['goOnBy']): Guard {
  return ({ event }) => (event as Intervention).goOnBy === way;
}

/** Ends the procedure under way with what a rule says follows, and goes back to whatever it interrupted. */
export function finish<Under>(rule: Rule<Under, Outcome> = () => ({ events: [] })): Transition {
  return {
    actions: sequence.assign(({ context, event }) =>
      record(context, context.pending.slice(1), consult(rule, context, event)),
    ),
    target: to('router'),
  };
}

/**
 * Carries the procedure under way a stage further without leaving its state, which is far cheaper than going round by
 * the router. The procedure that the rule hands on to is dropped if it `isIdle`.
 */
export function repeat<Under>(
  rule: Rule<Under, Outcome>,
  isIdle: (position: Position, next: Procedure) => boolean,
): Action {
  return sequence.assign(({ context, event }) => {
    const after = record(context, context.pending.slice(1), consult(rule, context, event));
    const next = after.pending[0];
    return next && isIdle(after.position, next) ? { ...after, pending: after.pending.slice(1) } : after;
  });
}

export type Rulings<Under> = { readonly [Type in OrderType]?: Ruling<Type, Under> };

/** The `meta` of every state in which the game can stop: whom it asks, and the rule for each order that it takes. */
export interface Asking<Under = Procedure | undefined> {
  decision(position: Position, under: Under): Decision;
  readonly orders: { readonly [Type in OrderType]?: Pick<Ruling<Type, Under>, 'whyNot'> };
}

/** A transition for each order, which records its outcome. */
export function obey<Under>(
  rulings: Rulings<Under>,
  then: { target: string; finishing?: boolean },
): Record<string, Transition> {
  const actions = sequence.assign(({ context, event }) => {
    const { position, pending } = context;
    const ruling = rulings[event.type as OrderType] as Ruling<OrderType, Under>;
    const given = [position, event as Order, pending[0] as Under] as const;
    const surprise = hooksOf(position.scenario).surprise(position, event as Order, () => ruling.whyNot(...given));
    const outcome = surprise ?? ruling.outcome(...given);
    return record(context, then.finishing ? pending.slice(1) : pending, outcome);
  });
  return Object.fromEntries(Object.keys(rulings).map((type) => [type, { actions, target: then.target }]));
}
