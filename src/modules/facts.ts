import type * as z from 'zod';
import { BAG_EVENTS, BAG_ORDERS, BAG_PROCEDURES, type Bag } from './bag/facts.ts';
import { BOCAGE_EVENTS, BOCAGE_ORDERS, BOCAGE_PROCEDURES, type Charge } from './bocage/facts.ts';
import { CONTACTS_EVENTS, CONTACTS_ORDERS, CONTACTS_PROCEDURES, type Contacts } from './contacts/facts.ts';
import { QUICK_EVENTS, QUICK_ORDERS, QUICK_PROCEDURES, type Quick } from './quick/facts.ts';
import { RALLY_EVENTS, RALLY_ORDERS, RALLY_PROCEDURES } from './rally/facts.ts';
import { RECON_EVENTS, RECON_ORDERS, RECON_PROCEDURES, type Recon } from './recon/facts.ts';

export { type Activation, tokenSchema } from './bag/facts.ts';
export { MODULE_CHANGES } from './overrides.ts';
export type { Duty } from './quick/facts.ts';

/** What the modules add to the events, the orders, the procedures and the state. */
export const MODULE_EVENTS = [
  ...BOCAGE_EVENTS,
  ...RECON_EVENTS,
  ...BAG_EVENTS,
  ...RALLY_EVENTS,
  ...CONTACTS_EVENTS,
  ...QUICK_EVENTS,
] as const;
export const MODULE_ORDERS = [
  ...BOCAGE_ORDERS,
  ...RECON_ORDERS,
  ...BAG_ORDERS,
  ...RALLY_ORDERS,
  ...CONTACTS_ORDERS,
  ...QUICK_ORDERS,
] as const;
export const MODULE_PROCEDURES = [
  ...BOCAGE_PROCEDURES,
  ...RECON_PROCEDURES,
  ...BAG_PROCEDURES,
  ...RALLY_PROCEDURES,
  ...CONTACTS_PROCEDURES,
  ...QUICK_PROCEDURES,
] as const;

export type ModuleEvent = z.output<(typeof MODULE_EVENTS)[number]>;

/** Each is there only in a game that has its module. */
export interface ModuleState {
  /** 14.8: every charge laid so far. */
  readonly charges?: readonly Charge[];
  readonly recon?: Recon;
  readonly bag?: Bag;
  readonly contacts?: Contacts;
  readonly quick?: Quick;
}
