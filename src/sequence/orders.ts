import { activating, shipsOnAToken } from '../modules/bag/activation.ts';
import { barrage } from '../modules/bag/barrage.ts';
import { rally } from '../modules/bag/rally.ts';
import { blow, cut, lay } from '../modules/bocage/charges.ts';
import { breach, mark } from '../modules/contacts/pioneering.ts';
import { heal } from '../modules/quick/aid.ts';
import { bombard } from '../modules/quick/barrage.ts';
import { shoot } from '../modules/quick/dumps.ts';
import { board } from '../modules/quick/flags.ts';
import { ordering } from '../modules/quick/turns.ts';
import { creep, goHome, layByNight, rallyByNight } from '../modules/recon/patrols.ts';
import { plotOrFire } from '../modules/recon/registered-fire.ts';
import { register, spot } from '../modules/recon/scouting.ts';
import { assault, overrun } from '../rules/close-combat.ts';
import { directFire } from '../rules/direct-fire.ts';
import { bridge, carpet, demolish, flail } from '../rules/funnies.ts';
import { unitOf } from '../rules/lookup.ts';
import { move } from '../rules/movement.ts';
import { clearByHand } from '../rules/obstacles.ts';
import type { OrderOf, OrderType } from '../rules/orders.ts';
import type { Ruling } from '../rules/ruling.ts';
import type { Position } from '../rules/state.ts';
import { load, unload } from '../rules/transport.ts';
import { has } from '../rules/units.ts';
import type { Rulings } from './parts.ts';

// The orders that each kind of phase takes, with the rule for each.

export const FIRE = { fire: directFire, plot: plotOrFire, demolish };
export const MOVEMENT = { move, load, unload, overrun, clear: flail, bridge, carpet, lay, cut, blow };
export const ASSAULT = { assault, clear: clearByHand, breach, mark };

export const PATROL = { move: creep, spot, register, rally: rallyByNight, lay: layByNight, return: goHome };

const clearer = (position: Position, { unit }: OrderOf<'clear'>): Ruling<'clear'> =>
  has(unitOf(position, unit), 'flail') ? flail : clearByHand;

const clear: Ruling<'clear'> = {
  whyNot: (position, order, under) => clearer(position, order).whyNot(position, order, under),
  outcome: (position, order, under) => clearer(position, order).outcome(position, order, under),
};

function each(rulings: Rulings<unknown>, wrap: (ruling: Ruling<OrderType>) => Ruling<OrderType>): Rulings<unknown> {
  return Object.fromEntries(Object.entries(rulings).map(([type, ruling]) => [type, wrap(ruling as Ruling<OrderType>)]));
}

/** 16.3: on a token, a unit may do what it could in any phase. */
export const GERMAN_ACTIVATION: Rulings<unknown> = {
  ...each({ ...FIRE, ...MOVEMENT, assault, clear }, activating),
  rally,
  barrage,
};
export const ALLIED_ACTIVATION: Rulings<unknown> = { ...GERMAN_ACTIVATION, naval: shipsOnAToken };

/** 18.3 */
export const QUICK = each(
  { move, load: board, unload, fire: directFire, overrun, assault, shoot, bombard, rally: heal },
  ordering,
);
