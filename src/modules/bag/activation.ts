import type { GameEvent } from '../../rules/events.ts';
import { unitOf } from '../../rules/lookup.ts';
import { naval } from '../../rules/naval.ts';
import { actorsOf, type Order, type OrderType } from '../../rules/orders.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Outcome, Ruling } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { BAG_DRILL, isOnTheMove } from './drill.ts';
import { bagOf } from './tokens.ts';

/** The unit whose activation an order is: the carrier, where there is one. */
export function leaderOf(position: Position, order: Order): Unit {
  const unit = unitOf(position, actorsOf(order).at(-1) as string);
  return unit.carrier ? unitOf(position, unit.carrier) : unit;
}

/** The unit that has the token in hand, while it may still act. */
export function activeUnit({ state }: Position): Unit | undefined {
  return state.units.find(({ activation }) => activation?.stage === 'active');
}

export function withActivation(unit: Unit, { events, next }: Outcome): Outcome {
  const activated: GameEvent[] =
    unit.activation?.stage === 'active' ? [] : [{ type: 'activated', rule: '16.3', unit: unit.id }];
  return { events: [...activated, ...events], next };
}

function whyNotPlot(unit: Unit): Refusal | null {
  if (unit.dispersed) return no('16.5', `${unit.name} cannot plot while dispersed.`);
  return isOnTheMove(unit) ? no('16.4', `${unit.name} has moved, so it cannot plot.`) : null;
}

function whyNotTransport({ name, dispersed }: Unit): Refusal | null {
  return dispersed ? no('4.7', `${name} is dispersed, so it neither loads nor unloads.`) : null;
}

/** What the order of the phases, or 2.3, would have ruled out in a player turn. */
function whyNotOnAToken(position: Position, order: Order): Refusal | null {
  const leader = leaderOf(position, order);
  switch (order.type) {
    case 'plot':
      return whyNotPlot(leader);
    case 'demolish':
      return BAG_DRILL.whyNotFire(leader);
    case 'load':
    case 'unload':
      return whyNotTransport(leader) ?? whyNotTransport(unitOf(position, order.unit));
    default:
      return null;
  }
}

/** 16.3: a unit's first order takes the token. */
export function activating<Type extends OrderType>(ruling: Ruling<Type>): Ruling<Type> {
  return {
    whyNot: (position, order, under) => ruling.whyNot(position, order, under) ?? whyNotOnAToken(position, order),
    outcome: (position, order, under) =>
      withActivation(leaderOf(position, order), ruling.outcome(position, order, under)),
  };
}

export const TOKEN_TAKEN: Refusal = no('16.3', 'Another piece has this token.');

/** 16.11: both the ships' attacks come on one token. */
export const shipsOnAToken: Ruling<'naval'> = {
  whyNot(position, order, under) {
    const { acting, haveShipsFired } = bagOf(position);
    if (acting && acting !== 'ships') return TOKEN_TAKEN;
    const spent = haveShipsFired && !acting ? no('16.11', 'The ships have had their token in this round.') : null;
    return spent ?? naval.whyNot(position, order, under);
  },
  outcome: naval.outcome,
};
