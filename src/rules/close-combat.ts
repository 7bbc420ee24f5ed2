import type { HexId } from '../hex/id.ts';
import { adjusted, moduleRefusal, whyAlone } from '../modules/rule-hooks.ts';
import type { Hex } from '../scenario/board.ts';
import { type Attack, columnAbove, shareOf } from './attack.ts';
import { whyTooWeak } from './combat.ts';
import { barrierRefusal, isCliff, NEVER, offRoadCost, whyClosed } from './ground.ts';
import { markersIn, placedOf, stackIn, unitOf } from './lookup.ts';
import { enterHex, whyLanded, whyNotAfford, whyNotFreeToMove } from './movement.ts';
import { whySpent } from './obstacles.ts';
import type { OrderOf } from './orders.ts';
import { firstRefusal, no, type Refusal } from './refusal.ts';
import type { Ruling } from './ruling.ts';
import type { Placed, Position, Unit } from './state.ts';
import { attackOn, targetOf } from './target.ts';
import { fullHex, roomIn } from './units.ts';

export type Storming = OrderOf<'overrun' | 'assault'>;

function hasCombinedArms(attackers: readonly Placed[]): boolean {
  const engineers = attackers.filter(({ type }) => type.kind === 'engineer');
  return attackers.some(({ type, hex }) => type.kind === 'infantry' && engineers.some((sapper) => sapper.hex === hex));
}

/** 11.3, by units that may only be imagined where they are. The hex holds an enemy. */
export function closeAttackBy(
  position: Position,
  manner: Storming['type'],
  attackers: readonly Placed[],
  hex: HexId,
): Attack {
  const shares = attackers.map(({ id, type }) => shareOf(id, type.attack, []));
  const { side } = attackers[0] as Placed;
  const target = targetOf(position, stackIn(position, hex), manner);
  const attack = adjusted(
    position,
    attackOn(target, manner, side, () => shares),
    attackers,
  );
  const shifts = manner === 'overrun' || hasCombinedArms(attackers);
  return shifts && attack.column ? { ...attack, column: columnAbove(attack.column), shifted: true } : attack;
}

/** The units are on the map. */
export function closeAttack(position: Position, { type, units, hex }: Storming): Attack {
  return closeAttackBy(
    position,
    type,
    units.map((id) => placedOf(position, id)),
    hex,
  );
}

function whyNotStorm(position: Position, unit: Placed, hex: HexId, manner: Storming['type']): Refusal | null {
  const { board } = position.scenario;
  const rule = manner === 'overrun' ? '11.1' : '11.2';
  const defender = stackIn(position, hex)[0];
  if (!defender || defender.side === unit.side) return no(rule, `There is no enemy in ${hex}.`);
  if (defender.status === 'afloat') return no('8.2', 'Units afloat are never assaulted or overrun.');
  if (board.distance(unit.hex, hex) !== 1) return no(rule, `${unit.name} is not next to ${hex}.`);
  if (isCliff(board.hex(unit.hex), board.hex(hex)))
    return no('4.2', `There is a cliff between ${unit.name} and ${hex}.`);
  if (position.state.thisPhase.stormed.includes(hex))
    return no('11.3', `${hex} has already suffered such an attack this turn.`);
  return moduleRefusal(position, (hooks) => hooks.whyNotStorm?.(position, unit, hex, manner));
}

/** 11.1: the hex straight beyond the one overrun, unless the map ends there. */
export function exitOf({ scenario: { board } }: Position, unit: Placed, hex: HexId): Hex | null {
  const beyond = board.hex(hex).around[board.hex(unit.hex).around.indexOf(hex)];
  return beyond ? board.hex(beyond) : null;
}

function overrunCost(position: Position, { type, hex: start }: Placed, hex: HexId, exit: Hex): number {
  const { board } = position.scenario;
  const through = board.hex(hex);
  return offRoadCost(position, type.kind, board.hex(start), through) + offRoadCost(position, type.kind, through, exit);
}

function whyNotDriveThrough(position: Position, unit: Placed, hex: HexId): Refusal | null {
  if (position.scenario.board.hex(hex).terrain !== 'clear' || markersIn(position, hex).length > 0) {
    return no('11.1', 'Only a clear hex with no marker or wreck can be overrun.');
  }
  const exit = exitOf(position, unit, hex);
  if (!exit) return no('11.1', `${unit.name} would drive off the map.`);
  const cost = overrunCost(position, unit, hex, exit);
  if (cost === NEVER) return barrierRefusal(position, unit, exit, 'terrain');
  return whyClosed(position, unit, hex, exit.id) ?? whyNotAfford(unit, cost, '11.1');
}

function whyNotJoinOverrun(position: Position, unit: Unit, hex: HexId): Refusal | null {
  const { kind, class: weapon } = unit.type;
  if (kind !== 'armour' || (weapon !== 'A' && weapon !== 'H'))
    return no('11.1', 'Only armour of class A or H overruns.');
  if (unit.done.savedOnRoad) return no('11.1', `${unit.name} has used the road rate this turn.`);
  const tank = unit as Placed;
  return (
    whyNotFreeToMove(unit) ?? whyNotStorm(position, tank, hex, 'overrun') ?? whyNotDriveThrough(position, tank, hex)
  );
}

function whyNotJoinAssault(position: Position, unit: Unit, hex: HexId): Refusal | null {
  if (unit.type.kind !== 'infantry' && unit.type.kind !== 'engineer')
    return no('11.2', 'Only infantry and engineers assault.');
  return whySpent(unit, '11.2') ?? whyLanded(unit) ?? whyNotStorm(position, unit as Placed, hex, 'assault');
}

/** 2.2: those who start in one hex all end in one. */
function whyCrowded(position: Position, { units, hex }: Storming): Refusal | null {
  const tanks = units.map((id) => placedOf(position, id));
  return firstRefusal(tanks, (tank) => {
    const exit = (exitOf(position, tank, hex) as Hex).id;
    const arriving = tanks.filter((other) => other.hex === tank.hex).length;
    return arriving > roomIn(position, exit) ? fullHex(position, exit) : null;
  });
}

/** Why these units could not attack together, whatever the odds came to. */
export function whyNotClose(position: Position, order: Storming): Refusal | null {
  const whyNotJoin = order.type === 'overrun' ? whyNotJoinOverrun : whyNotJoinAssault;
  const refusal = firstRefusal(order.units, (id) => whyNotJoin(position, unitOf(position, id), order.hex));
  const crowd = order.units.length > 1 ? whyAlone(position, order.type) : null;
  return refusal ?? crowd ?? (order.type === 'overrun' ? whyCrowded(position, order) : null);
}

function whyNotOrder(position: Position, order: Storming): Refusal | null {
  return whyNotClose(position, order) ?? whyTooWeak(closeAttack(position, order));
}

/** 11.1 */
export const overrun: Ruling<'overrun'> = {
  whyNot: whyNotOrder,
  outcome(position, order) {
    const { units, hex } = order;
    const drives = units.flatMap((id) => {
      const tank = placedOf(position, id);
      const exit = exitOf(position, tank, hex) as Hex;
      const cost = overrunCost(position, tank, hex, exit);
      return enterHex(position, tank, exit.id, { rule: '11.1', cost, halted: 'overrun' });
    });
    const isFirstClaim = (event: (typeof drives)[number]): boolean =>
      event.type !== 'objective-taken' || event === drives.find((it) => it.type === event.type && it.hex === event.hex);
    return {
      events: [{ type: 'overran', rule: '11.1', units, hex }, ...drives.filter(isFirstClaim)],
      next: [{ kind: 'attack', attack: closeAttack(position, order) }],
    };
  },
};

/** 11.2 */
export const assault: Ruling<'assault'> = {
  whyNot: whyNotOrder,
  outcome: (position, order) => ({
    events: [{ type: 'assaulted', rule: '11.2', units: order.units, hex: order.hex }],
    next: [{ kind: 'attack', attack: closeAttack(position, order) }],
  }),
};
