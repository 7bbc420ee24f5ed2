import type { Advice } from '../../ai/advice.ts';
import { whyNot } from '../../game/legality.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/state.ts';
import type { Errand } from './snapshot.ts';

export function orderIn(answer: Order | Advice): Order {
  return 'order' in answer ? answer.order : answer;
}

/** Takes errands off the list until one comes to a legal order. */
export function takeErrand(errands: Errand[], position: Position): Order | Advice | null {
  for (let errand = errands.shift(); errand; errand = errands.shift()) {
    const answer = errand(position);
    if (answer && !whyNot(position, orderIn(answer))) return answer;
  }
  return null;
}
