import { reachIn } from '../game/choices.ts';
import { whyNot } from '../game/legality.ts';
import { targetsWith } from '../rules/direct-fire.ts';
import { idsOf, isPlaced, unitOf } from '../rules/lookup.ts';
import { type Order, orderSchema } from '../rules/orders.ts';
import type { Position } from '../rules/state.ts';
import type { Pattern } from './schema.ts';

const isSameSet = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((it) => b.includes(it));

/** 6.1: naming one unit of a town or fort names them all. */
function wholeTarget(position: Position, ids: readonly string[]): string[] {
  return idsOf(targetsWith(position, ids.map((id) => unitOf(position, id)).filter(isPlaced)));
}

export function fits(order: Order, pattern: Pattern, position: Position): boolean {
  const { hex, units, targets, path, ...plain } = pattern;
  const given: Partial<Record<string, unknown>> = order;
  const place = order.type === 'move' ? order.path.at(-1) : given.hex;
  return (
    Object.entries(plain).every(([field, value]) => given[field] === value) &&
    (!hex || hex.some((it) => it === place)) &&
    (!path || String(given.path) === String(path)) &&
    (!units || ('units' in order && isSameSet(units, order.units))) &&
    (!targets ||
      ('targets' in order && isSameSet(wholeTarget(position, targets), wholeTarget(position, order.targets))))
  );
}

/** The first order that a pattern stands for, if it is legal now. A move takes the cheapest way. */
export function orderFor(pattern: Pattern, position: Position): Order | null {
  const [hex] = pattern.hex ?? [];
  const routes = pattern.type === 'move' && pattern.unit ? reachIn(position, unitOf(position, pattern.unit)) : [];
  const { data: order } = orderSchema.safeParse({
    path: routes.find((route) => route.hex === hex)?.path,
    ...pattern,
    hex,
  });
  return order && !whyNot(position, order) ? order : null;
}
