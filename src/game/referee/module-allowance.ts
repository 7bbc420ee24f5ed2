import { withActivation } from '../../modules/bag/activation.ts';
import { barrage } from '../../modules/bag/barrage.ts';
import { rally } from '../../modules/bag/rally.ts';
import { batteriesIn } from '../../modules/bag/tokens.ts';
import { blow, cut, lay } from '../../modules/bocage/charges.ts';
import { action } from '../../modules/recon/clock.ts';
import { goHome, layByNight, rallyByNight } from '../../modules/recon/patrols.ts';
import { isNight, isPatrol } from '../../modules/recon/rule-hooks.ts';
import { register, spot } from '../../modules/recon/scouting.ts';
import { watchFor } from '../../modules/recon/watch.ts';
import { unitOf } from '../../rules/lookup.ts';
import { actorsOf, type Order, type OrderOf } from '../../rules/orders.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position } from '../../rules/state.ts';
import { enemyOf } from '../../scenario/vocabulary.ts';
import { insist, standing } from './changes.ts';
import { hasCharge, hexsideNamed, insistOnRoomForCharge } from './module-changes.ts';

export function sapping(position: Position, order: OrderOf<'lay' | 'cut' | 'blow'>): Outcome {
  const { side, hex } = standing(position, order.unit);
  const hexside = hexsideNamed(position, order.type === 'blow' ? order.hexside : `${hex}-${order.hex}`);
  if (order.type === 'lay') {
    insistOnRoomForCharge(position, side, hexside);
    return (isNight(position) ? layByNight : lay).outcome(position, order, undefined);
  }
  insist(hasCharge(position, order.type === 'cut' ? enemyOf(side) : side, hexside), `${hexside} has no such charge.`);
  return order.type === 'cut'
    ? cut.outcome(position, order, undefined)
    : blow.outcome(position, { ...order, hexside }, undefined);
}

export function scouting(position: Position, order: OrderOf<'spot' | 'register' | 'return'>): Outcome {
  insist(isNight(position) && isPatrol(standing(position, order.unit)), 'Only a patrol does that, and by night.');
  return { spot, register, return: goHome }[order.type].outcome(position, order as never, undefined);
}

export function rallying(position: Position, order: OrderOf<'rally'>): Outcome {
  const { name, side, dispersed, activation } = standing(position, order.unit);
  const isCommanded = order.by !== undefined && standing(position, order.by);
  insist(dispersed || (isCommanded && activation?.stage === 'in-cover'), `${name} has no need to rally.`);
  if (isNight(position) && !isCommanded) return rallyByNight.outcome(position, order, undefined);
  insist(position.state.bag?.drawn === side, "A rally needs its side's token.");
  return rally.outcome(position, order, undefined);
}

export function bombarding(position: Position, order: OrderOf<'barrage'>): Outcome {
  const battery = batteriesIn(position).find(({ id }) => id === order.battery);
  insist(battery, `There is no battery "${order.battery}".`);
  insist(position.state.bag?.drawn === battery.side, "A battery needs its side's token.");
  return barrage.outcome(position, order, undefined);
}

/** What an allowed order costs all the same: by night a move takes its time, and on a token whoever acts is activated. */
export function atItsPrice(position: Position, order: Order, outcome: Outcome): Outcome {
  if (isNight(position) && order.type === 'move') return action([watchFor(order.unit, 'moving')], outcome.events);
  const { bag, pending } = position.state;
  if (pending.length > 0 || order.type === 'rally') return outcome;
  return actorsOf(order)
    .map((id) => unitOf(position, id))
    .map((unit) => (unit.carrier ? unitOf(position, unit.carrier) : unit))
    .filter(({ side }) => side === bag?.drawn)
    .reduce((sofar, unit) => withActivation(unit, sofar), outcome);
}
