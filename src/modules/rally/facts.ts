import * as z from 'zod';
import { dieSchema as die } from '../../rules/dice.ts';
import { event, order, procedure, unit } from '../../rules/shapes.ts';

// The night (15.7) and the bag (16.6) both rally by a die.

export const RALLY_EVENTS = [event('rally-tried', { die, unit, needs: die, rallied: z.boolean() })] as const;

/** Without `by`, the unit rallies itself. */
export const RALLY_ORDERS = [order('rally', { unit, by: unit.optional() })] as const;

export const RALLY_PROCEDURES = [procedure('rally', { unit, needs: die, rule: z.string() })] as const;
