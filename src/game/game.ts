import { hooksOf } from '../modules/hooks.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Order } from '../rules/orders.ts';
import { RuleError } from '../rules/refusal.ts';
import { type Position, startingPosition } from '../rules/state.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Decision, Seat } from '../sequence/decision.ts';
import { begin, step } from '../sequence/step.ts';
import { known } from './knowledge.ts';
import { decisionIn, readOrder, whyNot } from './legality.ts';

/** One decision and all that followed from it. A game's first step has no seat, and neither it nor an override an order. */
export interface Step {
  readonly seat: Seat | 'referee' | null;
  readonly order: Order | null;
  readonly events: readonly GameEvent[];
}

/** A linked list, so that playing an order costs the same however long the game has run. */
export interface History {
  readonly step: Step;
  readonly earlier: History | null;
  /** How many steps there are, with this one. */
  readonly length: number;
}

export function followedBy(earlier: History | null, step: Step): History {
  return { step, earlier, length: (earlier?.length ?? 0) + 1 };
}

/** An immutable value. */
export interface Game {
  readonly position: Position;
  readonly history: History;
}

export function newGame(scenario: Scenario): Game {
  const { position, events } = begin(startingPosition(scenario));
  return { position, history: followedBy(null, { seat: null, order: null, events }) };
}

/** Throws a RuleError for an illegal or malformed order. */
export function play(game: Game, given: Order): Game {
  const order = readOrder(given);
  const seat = decision(game)?.seat ?? null;
  const isBlind = seat && seat !== 'dice' && hooksOf(game.position.scenario).judgesOnKnowledge;
  const refusal = whyNot(isBlind ? known(game.position, seat) : game.position, order);
  if (refusal) throw new RuleError(refusal);
  const { position, events } = step(game.position, order);
  return { position, history: followedBy(game.history, { seat, order, events }) };
}

/** Null once the game is over. */
export function decision(game: Game): Decision | null {
  return decisionIn(game.position);
}

/** The history as it was after each step, the first first. */
export function linksOf(game: Game): History[] {
  const links: History[] = [];
  for (let link: History | null = game.history; link; link = link.earlier) links.push(link);
  return links.reverse();
}

/** The first step first. */
export function stepsOf(game: Game): Step[] {
  return linksOf(game).map(({ step }) => step);
}
