import { assault, exitOf, overrun } from '../../rules/close-combat.ts';
import { deploy } from '../../rules/deployment.ts';
import { directFire } from '../../rules/direct-fire.ts';
import { bridge, carpet, demolish, flail } from '../../rules/funnies.ts';
import { land } from '../../rules/landing.ts';
import { markerIn, passengerOf, stackIn } from '../../rules/lookup.ts';
import { enterHex, pointsLeft } from '../../rules/movement.ts';
import { naval } from '../../rules/naval.ts';
import { clearByHand } from '../../rules/obstacles.ts';
import { opportunityFire } from '../../rules/opportunity-fire.ts';
import { actorsOf, type Order, type OrderOf } from '../../rules/orders.ts';
import { assign } from '../../rules/planning.ts';
import { plot } from '../../rules/plots.ts';
import { RuleError } from '../../rules/refusal.ts';
import type { Outcome } from '../../rules/ruling.ts';
import { stage } from '../../rules/staging.ts';
import type { Position } from '../../rules/state.ts';
import { load, unload } from '../../rules/transport.ts';
import { has } from '../../rules/units.ts';
import { place } from '../../rules/works.ts';
import { eventsOf, insist, insistOnMap, insistOnRoom, standing, unitNamed } from './changes.ts';
import { atItsPrice, blasting, bombarding, pioneering, rallying, sapping, scouting } from './module-allowance.ts';

function shot(position: Position, order: OrderOf<'fire'>): Outcome {
  const [firer] = order.units.map((id) => standing(position, id));
  const targets = order.targets.map((id) => unitNamed(position, id));
  const areOne = targets.every(
    ({ side, hex, carrier }) => hex && hex === targets[0]?.hex && !carrier && side !== firer?.side,
  );
  insist(areOne, 'The targets must be enemies in one hex, and not passengers.');
  const [top] = position.state.pending;
  if (top?.kind !== 'opportunity') return directFire.outcome(position, order, undefined);
  insist(order.targets.join() === top.unit, 'Opportunity fire is at the mover alone.');
  return opportunityFire.outcome(position, order, top);
}

function storm(position: Position, order: OrderOf<'overrun' | 'assault'>): Outcome {
  const attackers = order.units.map((id) => standing(position, id));
  const [defender] = stackIn(position, order.hex);
  insist(defender?.status === 'ashore' && defender.side !== attackers[0]?.side, `No enemy stands in ${order.hex}.`);
  if (order.type === 'assault') return assault.outcome(position, order, undefined);
  for (const tank of attackers) {
    const exit = exitOf(position, tank, order.hex);
    insist(exit && exit.terrain !== 'sea', `${tank.name} has nowhere to drive through to.`);
    insistOnRoom(position, tank, exit.id);
  }
  const { events, next } = overrun.outcome(position, order, undefined);
  // Ground that armour cannot enter has no cost.
  return { next, events: events.map((it) => (it.type === 'moved' && it.cost === Infinity ? { ...it, cost: 0 } : it)) };
}

/** It goes straight to the end of its path, for all the points that it has left. */
function dash(position: Position, { unit: id, path }: OrderOf<'move'>): Outcome {
  const named = unitNamed(position, id);
  const unit = named.status === 'waiting' && !named.carrier ? named : standing(position, id);
  const hex = path.at(-1) as string;
  insistOnRoom(position, unit, hex);
  insist(position.scenario.board.hex(hex).terrain !== 'sea', `${hex} is sea.`);
  const events = enterHex(position, unit, hex, { rule: '4.1', cost: Math.max(pointsLeft(unit), 0) });
  return { events, next: [{ kind: 'opportunity', unit: id }] };
}

function placement(position: Position, order: OrderOf<'deploy' | 'stage' | 'assign' | 'land' | 'bridge'>): Outcome {
  const unit = order.type === 'bridge' ? standing(position, order.unit) : unitNamed(position, order.unit);
  const { terrain, onShoreline } = position.scenario.board.hex(order.hex);
  insist(unit.status !== 'eliminated' && !unit.carrier, `${unit.name} cannot be placed by itself.`);
  insistOnRoom(position, unit, order.hex);
  const wantsSea = order.type === 'stage' || order.type === 'assign';
  insist((terrain === 'sea') === wantsSea, `${order.hex} is ${wantsSea ? 'not ' : ''}sea.`);
  if (order.type === 'land')
    insist(unit.status === 'afloat' && onShoreline, 'Only a boat lands, and on the shoreline.');
  if (order.type === 'assign')
    insist(unit.status === 'waiting' && order.turn > position.state.turn, 'That wave has gone.');
  return { deploy, stage, assign, land, bridge }[order.type].outcome(position, order as never, undefined);
}

function effectOf(position: Position, order: Order): Outcome {
  switch (order.type) {
    case 'move':
      return dash(position, order);
    case 'fire':
      return shot(position, order);
    case 'overrun':
    case 'assault':
      return storm(position, order);
    case 'deploy':
    case 'stage':
    case 'assign':
    case 'land':
    case 'bridge':
      return placement(position, order);
    case 'naval':
      insist(order.points > 0 && order.points <= 1000, 'The ships fire from 1 to 1,000 points.');
      return naval.outcome(position, order, undefined);
    case 'place':
      eventsOf(position, { ...order, type: 'add-marker' });
      return place.outcome(position, order, undefined);
    case 'load': {
      const [passenger, carrier] = [standing(position, order.unit), standing(position, order.carrier)];
      insist(has(carrier, 'carrier') && !passengerOf(position, carrier), `${carrier.name} has no seat free.`);
      insist(!has(passenger, 'carrier') && passenger.hex === carrier.hex, 'The passenger must be beside the carrier.');
      return load.outcome(position, order, undefined);
    }
    case 'unload':
      standing(position, unitNamed(position, order.unit).carrier ?? '');
      return unload.outcome(position, order, undefined);
    case 'clear': {
      const unit = standing(position, order.unit);
      insist(markerIn(position, unit.hex, order.marker), `${unit.hex} has no ${order.marker} to clear.`);
      return (has(unit, 'flail') && order.marker === 'mines' ? flail : clearByHand).outcome(position, order, undefined);
    }
    case 'plot':
    case 'demolish':
    case 'carpet':
      standing(position, order.unit);
      return { plot, demolish, carpet }[order.type].outcome(position, order as never, undefined);
    case 'lay':
    case 'cut':
    case 'blow':
      return sapping(position, order);
    case 'spot':
    case 'register':
    case 'return':
      return scouting(position, order);
    case 'rally':
      return rallying(position, order);
    case 'barrage':
      return bombarding(position, order);
    case 'breach':
    case 'mark':
      return pioneering(position, order);
    case 'shoot':
    case 'bombard':
      return blasting(position, order);
    default:
      insist(false, 'That order has no effect to allow.');
  }
}

/**
 * 3.10: what a refused order would have brought about, with an attack below 1-4 made at 1-4. Throws a RuleError for an
 * order that can have no effect at all.
 */
export function allowed(position: Position, order: Order): Outcome {
  const [top] = position.state.pending;
  const isShot = top?.kind === 'opportunity' && order.type === 'fire';
  insist(!top || isShot, 'What is under way must be finished first.');
  for (const hex of 'path' in order ? order.path : 'hex' in order ? [order.hex] : []) insistOnMap(position, hex);
  const sides = new Set(actorsOf(order).map((id) => unitNamed(position, id).side));
  insist(sides.size <= 1, 'An order is for one side.');
  const { events, next = [] } = atItsPrice(position, order, effectOf(position, order));
  return {
    events,
    next: next.map((it) =>
      'attack' in it ? { ...it, attack: { ...it.attack, column: it.attack.column ?? '1-4' } } : it,
    ),
  };
}

export function canBeAllowed(position: Position, order: Order): boolean {
  try {
    allowed(position, order);
    return true;
  } catch (error) {
    if (error instanceof RuleError) return false;
    throw error;
  }
}
