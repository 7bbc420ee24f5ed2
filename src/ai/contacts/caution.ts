import type { HexId } from '../../hex/id.ts';
import { APPROACH } from '../../modules/contacts/module.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { unitsOf } from '../forces.ts';

/** In turns of travel: a little more than a whole move gains. */
const RASHNESS = 1.2;
/** In hexes. */
const AT_HAND = 3;

/** 17.2 */
export function isNearContact({ scenario, state }: Position, hex: HexId): boolean {
  return state.contacts?.markers.some((marker) => scenario.board.distance(marker.hex, hex) <= APPROACH) ?? false;
}

/** What a path costs a unit for the contacts on it, which are for riflemen to spring while there are any at hand. */
export function cautionFor(position: Position, { side, type, hex }: Unit): (path: readonly HexId[]) => number {
  const { scenario, state } = position;
  const hasEscort = (from: HexId): boolean =>
    unitsOf(position, side).some(
      (other) => other.type.kind === 'infantry' && scenario.board.distance(other.hex, from) <= AT_HAND,
    );
  if (!state.contacts || side === 'german' || type.kind === 'infantry' || !hex || !hasEscort(hex)) return () => 0;
  return (path) => (path.some((step) => isNearContact(position, step)) ? RASHNESS : 0);
}
