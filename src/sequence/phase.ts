import { cancel } from '../rules/plots.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Outcome } from '../rules/ruling.ts';
import type { Position } from '../rules/state.ts';
import { type Phase, type Side, sideOf } from '../scenario/vocabulary.ts';
import { type Asking, follow, obey, type Rulings, type StateConfig, type Transition, to, unless } from './parts.ts';

interface PhaseRules {
  /** It is skipped, or ends by itself, when this is false (3.4). */
  readonly onlyWhile?: (position: Position) => boolean;
  readonly opening?: (position: Position, side: Side) => Outcome;
  readonly orders: Rulings<unknown>;
  /** What refuses the `end` order; nothing, unless given. */
  readonly whyNotEnd?: (position: Position) => Refusal | null;
  readonly closing?: (position: Position, side: Side) => Outcome;
  readonly next: string | Transition[];
}

const nothing = (): Outcome => ({ events: [] });

/** A phase opens, takes its side's orders until `end`, and closes. */
export function phase(name: Phase, rules: PhaseRules): StateConfig {
  const { onlyWhile, opening = nothing, whyNotEnd = () => null, closing = nothing, next } = rules;
  const side = sideOf(name);
  const orders = { ...rules.orders, cancel };
  const meta: Asking = {
    decision: () => ({ seat: side, kind: 'orders' }),
    orders: { ...orders, end: { whyNot: whyNotEnd } },
  };
  const open = (position: Position): Outcome => {
    const { events, next } = opening(position, side);
    return { events: [{ type: 'phase-began', rule: '3.2', phase: name }, ...events], next };
  };
  const skip = onlyWhile ? [{ guard: unless(onlyWhile), target: 'closed' }] : [];
  const close = { actions: follow((position) => closing(position, side)), target: 'closed' };
  return {
    initial: 'opening',
    states: {
      opening: { always: [...skip, { actions: follow(open), target: to('router') }] },
      orders: {
        always: skip,
        meta,
        on: {
          ...obey(orders, { target: to('router') }),
          end: close,
        },
      },
      skipped: { always: close },
      closed: { always: typeof next === 'string' ? to(next) : next },
    },
  };
}
