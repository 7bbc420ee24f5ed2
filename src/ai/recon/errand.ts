import type { HexId } from '../../hex/id.ts';
import type { Order } from '../../rules/orders.ts';
import type { Walker } from './walker.ts';

/** Something to do by night, from a post that the unit may have yet to reach. */
export interface Errand {
  readonly walker: Walker;
  readonly post: HexId;
  readonly order: Order;
  /** "spot into La Cour" */
  readonly what: string;
  /** Registering a hex that is known to hold Germans is worth 1. */
  readonly worth: number;
  /** The actions that it should take at the post. */
  readonly tries: number;
}
