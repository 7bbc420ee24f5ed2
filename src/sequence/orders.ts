import { activating, shipsOnAToken } from '../modules/bag/activation.ts';
import { barrage } from '../modules/bag/barrage.ts';
import { rally } from '../modules/bag/rally.ts';
import { blow, cut, lay } from '../modules/bocage/charges.ts';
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
export const ASSAULT = { assault, clear: clearByHand };

export const PATROL = { move: creep, spot, register, rally: rallyByNight, lay: layByNight, return: goHome };

const clearer = (position: Position, { unit }: OrderOf<'clear'>): Ruling<'clear'> =>
  has(unitOf(position, unit), 'flail') ? flail : clearByHand;

const clear: Ruling<'clear'> = {
  whyNot: (position, order, under) => clearer(position, order).whyNot(position, order, under),
  outcome: (position, order, under) => clearer(position, order).outcome(position, order, under),
};

const UNIT_ORDERS = Object.entries({ ...FIRE, ...MOVEMENT, ...ASSAULT, clear });

/** 16.3: on a token, a unit may do what it could in any phase. */
export const GERMAN_ACTIVATION: Rulings<unknown> = {
  ...Object.fromEntries(UNIT_ORDERS.map(([type, ruling]) => [type, activating(ruling as Ruling<OrderType>)])),
  rally,
  barrage,
};
export const ALLIED_ACTIVATION: Rulings<unknown> = { ...GERMAN_ACTIVATION, naval: shipsOnAToken };
