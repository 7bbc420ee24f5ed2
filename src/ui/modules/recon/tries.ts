import { choicesOf } from '../../../game/choices.ts';
import { whyNot } from '../../../game/legality.ts';
import { reconOf } from '../../../modules/recon/clock.ts';
import { patrolsStillOut } from '../../../modules/recon/patrols.ts';
import { needsToRegister, needsToSpot } from '../../../modules/recon/scouting.ts';
import type { GameEvent } from '../../../rules/events.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import type { Offer } from '../../orders/offers.ts';
import type { Command } from '../../panel/commands.ts';
import type { Play } from '../../play/play.ts';
import type { Errand } from '../../session/snapshot.ts';
import { chanceOn } from '../odds.ts';
import { isTimeShort } from './homeward.ts';

export type Try = OrderOf<'spot' | 'register'>;

/** Hardly any try fails this often running. */
const MOST_TRIES = 10;

function chanceOf(position: Position, order: Try): string {
  return chanceOn((order.type === 'spot' ? needsToSpot : needsToRegister)(position, order));
}

export function tryOffers(position: Position, patrol: Unit, type: Try['type']): Offer[] {
  return ([...choicesOf(position, patrol, [type])] as Try[]).map((order) => {
    const label = `${type === 'spot' ? 'Spot into' : 'Register'} ${order.hex}, ${chanceOf(position, order)}`;
    return { hex: order.hex, look: 'place', tag: null, label, order, action: { order } };
  });
}

/** The last action, if it was a try that failed. */
function failedTry(events: readonly GameEvent[]): Try | null {
  const tried = events[events.findLastIndex(({ type }) => type === 'time-passed') + 1];
  if (tried?.type === 'spotting-tried' && !tried.spotted) return { type: 'spot', unit: tried.unit, hex: tried.hex };
  const isUnranged = tried?.type === 'registration-tried' && !tried.registered;
  return isUnranged ? { type: 'register', unit: tried.unit, hex: tried.hex } : null;
}

/** Tries until it succeeds, the patrol is dispersed, or it is time to make for home. */
function keepTrying(start: Position, order: Try): Errand[] {
  const failures = (position: Position): number =>
    reconOf(position)[order.type === 'spot' ? 'looks' : 'rangings'].length;
  return Array.from({ length: MOST_TRIES }, (_, tries) => (position) => {
    const isCalledOff = tries > 0 && isTimeShort(position, patrolsStillOut(position));
    return failures(position) === failures(start) + tries && !isCalledOff ? order : null;
  });
}

/** The buttons that follow a failed try, while its patrol is still picked. */
export function triesAgain({ snapshot, draft, act }: Play, position: Position): Command[] {
  const order = failedTry(snapshot.events);
  if (!order || draft.tool || draft.units[0] !== order.unit || whyNot(position, order)) return [];
  return [
    { label: `Try ${order.hex} again: ${chanceOf(position, order)}`, shortcut: 'f', run: () => act({ order }) },
    { label: 'Keep trying', isChore: true, run: () => act({ errands: keepTrying(position, order) }) },
  ];
}
