import { apply } from '../../rules/apply.ts';
import { closeAttack, type Storming, whyNotClose } from '../../rules/close-combat.ts';
import { idsOf, isPlaced } from '../../rules/lookup.ts';
import { enterHex } from '../../rules/movement.ts';
import { type Route, routesOf } from '../../rules/reach.ts';
import type { Placed } from '../../rules/state.ts';
import { type Advice, advise, best, firstAdvice } from '../advice.ts';
import { meritOfPath } from '../bocage/hedges.ts';
import { enemiesAshore, enemiesIn, hexesOf, isAuxiliary } from '../forces.ts';
import { harmOf } from '../worth.ts';
import type { Plan } from './plan.ts';
import { adviseAttack, bestPool, type Pool, poolOf, THRIFT } from './pool.ts';

const WORTH_A_DETOUR = 0.6;

/** The overruns or assaults that would pay, from where the units stand now. */
export function stormings(plan: Plan, type: Storming['type']): Pool[] {
  const { position, side, units, doctrine } = plan;
  // An overrun ends a tank's move, whereas an assault costs nothing.
  const price = type === 'overrun' ? doctrine.overrun : THRIFT;
  const { board } = position.scenario;
  return hexesOf(enemiesAshore(position, side)).flatMap((hex) => {
    const orderFor = (stormers: readonly Placed[]): Storming => ({ type, units: idsOf(stormers), hex });
    const able: Placed[] = [];
    for (const unit of units.filter(isPlaced)) {
      if (board.distance(unit.hex, hex) === 1 && !whyNotClose(position, orderFor([...able, unit]))) able.push(unit);
    }
    const attackBy = (stormers: readonly Placed[]): Pool['attack'] => closeAttack(position, orderFor(stormers));
    return poolOf(plan, able, attackBy, () => price) ?? [];
  });
}

function storm(plan: Plan, type: Storming['type']): Advice | null {
  const pool = bestPool(stormings(plan, type));
  return pool && adviseAttack(plan.position, pool, type, { type, units: idsOf(pool.units), hex: pool.attack.hex });
}

export function overrun(plan: Plan): Advice | null {
  return storm(plan, 'overrun');
}

/** The profit of a lone overrun from the end of a route, which must leave the points for it and keep off the roads. */
function profitAfter(plan: Plan, tank: Placed, { hex, cost, path }: Route): number {
  const { position, side, doctrine } = plan;
  const { board } = position.scenario;
  const victims = board.hex(hex).neighbours.filter((near) => enemiesIn(position, side, near).length > 0);
  const byRoad = path.some((step, index) => board.hex(path[index - 1] ?? tank.hex).roadTo.includes(step));
  if (victims.length === 0 || byRoad) return 0;
  const arrives = meritOfPath(position, tank, path, (end) => Number(end === hex));
  const there = apply(position, enterHex(position, tank, hex, { rule: '4.1', cost }));
  const profits = victims
    .map((victim): Storming => ({ type: 'overrun', units: [tank.id], hex: victim }))
    .filter((order) => !whyNotClose(there, order))
    .map((order) => harmOf(plan, closeAttack(there, order)) - doctrine.overrun);
  return arrives * Math.max(0, ...profits);
}

/** A tank that is not needed at an obstacle drives up to a victim in the open. */
export function lineUpOverrun(plan: Plan): Advice | null {
  const { position, units, goals } = plan;
  const tanks = units.filter(isPlaced).filter((unit) => unit.type.kind === 'armour' && !isAuxiliary(unit));
  return firstAdvice(tanks, (tank) => {
    if (tank.done.moved || goals.get(tank)?.task === 'breach') return null;
    const route = best(routesOf(position, tank), (it) => profitAfter(plan, tank, it), WORTH_A_DETOUR);
    return route ? advise(tank, 'line up an overrun', { type: 'move', unit: tank.id, path: route.path }) : null;
  });
}

export function assault(plan: Plan): Advice | null {
  return storm(plan, 'assault');
}
