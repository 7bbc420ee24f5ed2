import * as z from 'zod';
import { moverIn } from '../game/choices.ts';
import { whyAlone } from '../modules/rule-hooks.ts';
import { type Attack, isAtLeast, withoutSpares } from '../rules/attack.ts';
import { idsOf } from '../rules/lookup.ts';
import { opportunityAttack, opportunityFirers } from '../rules/opportunity-fire.ts';
import type { Order } from '../rules/orders.ts';
import type { Placed, Position } from '../rules/state.ts';
import { COLUMNS } from '../scenario/vocabulary.ts';

/** How a side answers offers of opportunity fire. `odds` matters to `ask-at` and `fire-at`, which pass below it. */
export const standingOrderSchema = z.object({
  mode: z.enum(['ask', 'ask-at', 'fire-at', 'hold']),
  odds: z.enum(COLUMNS),
});

export type StandingOrder = z.output<typeof standingOrderSchema>;

export const ALWAYS_ASK: StandingOrder = { mode: 'ask', odds: '1-1' };

/** Every firer gives up a turn (10.4), so these are the fewest that get the best odds. */
export function thriftyFirers(position: Position, mover: Placed): Placed[] {
  const able = opportunityFirers(position, mover);
  const attackBy = (firers: Placed[]): Attack => opportunityAttack(position, firers, mover);
  if (!whyAlone(position, 'opportunity')) return withoutSpares(able, attackBy);
  return able.toSorted((a, b) => (attackBy([b]).strength ?? 0) - (attackBy([a]).strength ?? 0)).slice(0, 1);
}

/** The answer to the offer of opportunity fire in `position`, or null if the player must be asked. */
export function answerBy({ mode, odds }: StandingOrder, position: Position): Order | null {
  const mover = moverIn(position);
  if (!mover || mode === 'ask') return null;
  if (mode === 'hold') return { type: 'pass' };
  const firers = thriftyFirers(position, mover);
  if (!isAtLeast(opportunityAttack(position, firers, mover).column, odds)) return { type: 'pass' };
  return mode === 'fire-at' ? { type: 'fire', units: idsOf(firers), targets: [mover.id] } : null;
}
