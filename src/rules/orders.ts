import * as z from 'zod';
import { MODULE_ORDERS } from '../modules/facts.ts';
import { WORK_KINDS } from '../scenario/vocabulary.ts';
import { hex, order, unit } from './shapes.ts';

const units = z
  .array(unit)
  .min(1, 'name at least one unit')
  .refine((ids) => new Set(ids).size === ids.length, 'a unit is named twice');

export const orderSchema = z.discriminatedUnion(
  'type',
  [
    order('end', {}),
    order('pass', {}),
    order('roll', { value: z.int('a die shows a whole number').min(1, 'a die shows a number from 1 up') }),
    order('place', { marker: z.enum(WORK_KINDS), hex, defence: z.number().optional() }),
    order('lift', { marker: z.enum(WORK_KINDS), hex }),
    order('assign', { unit, turn: z.int(), hex }),
    order('withdraw', { unit }),
    order('deploy', { unit, hex }),
    order('stage', { unit, hex }),
    order('land', { unit, hex }),
    order('plot', { unit, hex }),
    order('demolish', { unit, hex }),
    order('bridge', { unit, hex }),
    order('lose', { unit }),
    order('carpet', { unit }),
    order('cancel', { unit }),
    order('clear', { unit, marker: z.enum(['mines', 'block']) }),
    order('move', { unit, path: z.array(hex).min(1, 'a path needs at least one hex') }),
    order('fire', { units, targets: units }),
    order('overrun', { units, hex }),
    order('assault', { units, hex }),
    order('naval', { hex, points: z.number() }),
    order('load', { unit, carrier: unit }),
    order('unload', { unit }),
    ...MODULE_ORDERS,
  ],
  'there is no such order',
);

export type Order = z.output<typeof orderSchema>;
export type OrderType = Order['type'];
export type OrderOf<Type extends OrderType> = Extract<Order, { type: Type }>;

/** The units that an order is given to. */
export function actorsOf(order: Order): string[] {
  if (order.type === 'load') return [order.unit, order.carrier];
  if (order.type === 'rally' && order.by !== undefined) return [order.unit, order.by];
  if ('units' in order) return order.units;
  return 'unit' in order ? [order.unit] : [];
}
