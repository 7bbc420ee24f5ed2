import { leaderOf, withActivation } from '../../modules/bag/activation.ts';
import { barrage } from '../../modules/bag/barrage.ts';
import { rally } from '../../modules/bag/rally.ts';
import { batteriesIn } from '../../modules/bag/tokens.ts';
import { blow, cut, lay } from '../../modules/bocage/charges.ts';
import { breach, hasWireTo, mark } from '../../modules/contacts/pioneering.ts';
import { agencyOf, call } from '../../modules/contacts/support.ts';
import { heal } from '../../modules/quick/aid.ts';
import { bombard } from '../../modules/quick/barrage.ts';
import { isQuick } from '../../modules/quick/battle.ts';
import { dumpsToShoot, shoot } from '../../modules/quick/dumps.ts';
import { bearsFlag } from '../../modules/quick/flags.ts';
import { withOrder } from '../../modules/quick/turns.ts';
import { action } from '../../modules/recon/clock.ts';
import { goHome, layByNight, rallyByNight } from '../../modules/recon/patrols.ts';
import { isNight, isPatrol } from '../../modules/recon/rule-hooks.ts';
import { register, spot } from '../../modules/recon/scouting.ts';
import { watchFor } from '../../modules/recon/watch.ts';
import { markerIn, unitOf } from '../../rules/lookup.ts';
import { actorsOf, type Order, type OrderOf } from '../../rules/orders.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position } from '../../rules/state.ts';
import { enemyOf } from '../../scenario/vocabulary.ts';
import { insist, standing } from './changes.ts';
import { IN_A_MISSION, IN_A_QUICK_BATTLE } from './field-changes.ts';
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
  if (isQuick(position)) {
    insist(isCommanded, 'It needs somebody to heal it.');
    return heal.outcome(position, order, undefined);
  }
  if (isNight(position) && !isCommanded) return rallyByNight.outcome(position, order, undefined);
  insist(position.state.bag?.drawn === side, "A rally needs its side's token.");
  return rally.outcome(position, order, undefined);
}

export function bombarding(position: Position, order: OrderOf<'barrage'>): Outcome {
  if (agencyOf(position, order.battery)) return call.outcome(position, order, undefined);
  const battery = batteriesIn(position).find(({ id }) => id === order.battery);
  insist(battery, `There is no battery "${order.battery}".`);
  insist(position.state.bag?.drawn === battery.side, "A battery needs its side's token.");
  return barrage.outcome(position, order, undefined);
}

export function pioneering(position: Position, order: OrderOf<'breach' | 'mark'>): Outcome {
  const { id, name, hex } = standing(position, order.unit);
  insist(position.state.contacts, IN_A_MISSION);
  insist(position.scenario.board.distance(hex, order.hex) === 1, `${name} is not next to ${order.hex}.`);
  if (order.type === 'mark') {
    insist(markerIn(position, order.hex, 'mines'), `There are no mines in ${order.hex}.`);
    return mark.outcome(position, order, undefined);
  }
  insist(hasWireTo(position, id, order.hex), `There is no wire on the way into ${order.hex}.`);
  return breach.outcome(position, order, undefined);
}

export function blasting(position: Position, order: OrderOf<'shoot' | 'bombard'>): Outcome {
  const { side } = standing(position, order.unit);
  insist(isQuick(position), IN_A_QUICK_BATTLE);
  if (order.type === 'bombard') return bombard.outcome(position, order, undefined);
  insist(dumpsToShoot(position, side).includes(order.hex), `${order.hex} has no dump to shoot at.`);
  return shoot.outcome(position, order, undefined);
}

/** 18.3 and 18.6: it takes one of its side's orders, if any is left, and draws no opportunity fire. */
function inAQuickBattle(position: Position, order: Order, { events, next }: Outcome): Outcome {
  insist(order.type !== 'plot', 'No plot ever falls in a quick battle.');
  insist(order.type !== 'load' || !bearsFlag(position, unitOf(position, order.unit)), 'The flag goes only on foot.');
  const outcome = { events, next: next?.filter(({ kind }) => kind !== 'opportunity') };
  const leader = actorsOf(order).length > 0 && leaderOf(position, order);
  return leader && position.state.phase === `${leader.side}.orders` ? withOrder(leader, outcome) : outcome;
}

/** What an allowed order costs all the same: by night a move takes its time, and on a token whoever acts is activated. */
export function atItsPrice(position: Position, order: Order, outcome: Outcome): Outcome {
  if (isQuick(position)) return inAQuickBattle(position, order, outcome);
  if (isNight(position) && order.type === 'move') return action([watchFor(order.unit, 'moving')], outcome.events);
  const { bag, pending } = position.state;
  if (pending.length > 0 || order.type === 'rally') return outcome;
  return actorsOf(order)
    .map((id) => unitOf(position, id))
    .map((unit) => (unit.carrier ? unitOf(position, unit.carrier) : unit))
    .filter(({ side }) => side === bag?.drawn)
    .reduce((sofar, unit) => withActivation(unit, sofar), outcome);
}
