import { MINUTES_AN_ACTION, minutesLeft } from '../../../modules/recon/clock.ts';
import { isHome, patrolsStillOut } from '../../../modules/recon/patrols.ts';
import { isPlaced, unitOf } from '../../../rules/lookup.ts';
import { type Route, routesOf } from '../../../rules/reach.ts';
import { no } from '../../../rules/refusal.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import type { UnitId } from '../../../scenario/scenario.ts';
import { listed } from '../../../words/terms.ts';
import type { Deed } from '../../orders/deeds.ts';
import type { Errand } from '../../session/snapshot.ts';

/** Minutes in hand that a patrol should keep, for a hedge or a rally on the way. */
const MARGIN = 3 * MINUTES_AN_ACTION;

function wayHome(position: Position, patrol: Unit): Route | undefined {
  const move = 4 * position.scenario.board.hexes.length;
  const tireless = { ...patrol, dispersed: false, type: { ...patrol.type, move } };
  return routesOf(position, tireless).find(({ hex }) => patrol.enter?.includes(hex));
}

/** With no hedge or shot to hold it up. Infinite if there is no way. */
export function minutesHome(position: Position, patrol: Unit): number {
  if (!isPlaced(patrol) || isHome(patrol)) return 0;
  const cost = wayHome(position, patrol)?.cost ?? Number.POSITIVE_INFINITY;
  return Math.ceil(cost / patrol.type.move) * MINUTES_AN_ACTION;
}

/** The patrols share the clock, so their ways home add up. */
export function isTimeShort(position: Position, patrols: readonly Unit[]): boolean {
  const needed = patrols.reduce((sum, patrol) => sum + minutesHome(position, patrol), 0);
  return needed > 0 && minutesLeft(position) <= needed + MARGIN;
}

/** Moves by the quickest way and reports in. It stops if the patrol is dispersed. */
function headForHome(start: Position, id: UnitId): Errand[] {
  const leg: Errand = (position) => {
    const patrol = unitOf(position, id);
    if (!isPlaced(patrol)) return null;
    if (isHome(patrol)) return { type: 'return', unit: id };
    const [way, reach] = [wayHome(position, patrol)?.path ?? [], routesOf(position, patrol)];
    const path = way.flatMap((hex) => reach.filter((route) => route.hex === hex)).at(-1)?.path;
    return path ? { type: 'move', unit: id, path } : null;
  };
  return Array.from({ length: minutesLeft(start) / MINUTES_AN_ACTION + 1 }, () => leg);
}

/** The button for that, which says whom the time taken would strand. */
export function homewardDeed(position: Position, patrol: Unit): Deed {
  const [needed, left] = [minutesHome(position, patrol), minutesLeft(position)];
  const stranded = patrolsStillOut(position).filter((other) => {
    const its = minutesHome(position, other);
    return other.id !== patrol.id && its <= left && its > left - needed;
  });
  const cost = needed <= left && stranded.length > 0 ? `, stranding ${listed(stranded.map(({ name }) => name))}` : '';
  return {
    label: `Head for home${cost}`,
    action: { errands: headForHome(position, patrol.id) },
    refusal:
      needed > left
        ? no('15.9', `${patrol.name} cannot be home by dawn. It can still share its sightings with a patrol that can.`)
        : null,
  };
}
