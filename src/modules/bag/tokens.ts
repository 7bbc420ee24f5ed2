import type { Outcome } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Battery } from '../../scenario/module-schema.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import type { Bag, Token } from './facts.ts';

export function hasBag({ state }: Position): boolean {
  return state.bag !== undefined;
}

/** The caller has checked that the game has one. */
export function bagOf({ state }: Position): Bag {
  return state.bag as Bag;
}

export type BatteryNow = Battery & Bag['batteries'][number];

/** Every off-map battery, with the rounds that it has now. */
export function batteriesIn({ scenario, state }: Position): BatteryNow[] {
  return (scenario.modules.bag?.batteries ?? []).map((it, index) => ({
    hasFired: false,
    ...it,
    ...state.bag?.batteries[index],
  }));
}

export function hasYetToAct({ activation }: Unit): boolean {
  return activation?.stage === 'ready' || activation?.stage === 'waiting';
}

/** 16.1: on land or free to come on, and not carried. */
function hasToken({ state }: Position, unit: Unit): boolean {
  const isAtHand =
    unit.status === 'ashore' || (unit.status === 'waiting' && !!unit.enter && (unit.turn ?? 1) <= state.turn);
  return isAtHand && !unit.carrier && hasYetToAct(unit);
}

/** 16.11: the ships have a token in odd rounds. */
function haveShipsAToken(position: Position): boolean {
  const { scenario, state } = position;
  return scenario.options.navalPoints > 0 && state.turn % 2 === 1 && !bagOf(position).haveShipsFired;
}

/** 16.1: a side's tokens still in the bag. Null for a side that this position cannot count. */
export function tokensOf(position: Position, side: Side): number | null {
  const { drawn, acting, skipped, uncounted } = bagOf(position);
  if (uncounted.includes(side)) return null;
  const units = position.state.units.filter((unit) => unit.side === side && hasToken(position, unit));
  const guns = batteriesIn(position).filter((it) => it.side === side && it.rounds > 0 && !it.hasFired);
  const pieces = units.length + guns.length + Number(side === 'allied' && haveShipsAToken(position));
  return Math.max(pieces - skipped[side] - Number(drawn === side && !acting), 0);
}

/** 16.2: what each face of the draw's die stands for. The timer is never drawn first. */
export function tokensInOrder(position: Position): Token[] {
  const of = (side: Side): Token[] => Array.from({ length: tokensOf(position, side) ?? 0 }, () => side);
  return [...of('allied'), ...of('german'), ...(bagOf(position).isFirstDraw ? [] : (['timer'] as const))];
}

export function isBagEmpty(position: Position): boolean {
  return tokensInOrder(position).every((token) => token === 'timer');
}

/** One token alone is drawn with no die. */
export function tokenAt(position: Position, face = 1): Token {
  const tokens = tokensInOrder(position);
  return tokens[tokens.length > 1 ? face - 1 : 0] ?? 'timer';
}

export function drawToken(position: Position, _: unknown, face?: number): Outcome {
  return { events: [{ type: 'token-drawn', rule: '16.2', token: tokenAt(position, face) }] };
}
