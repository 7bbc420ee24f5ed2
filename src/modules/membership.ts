import type { Modules } from '../scenario/module-schema.ts';
import { BAG_EVENTS, BAG_ORDERS, BAG_PROCEDURES } from './bag/facts.ts';
import { BOCAGE_EVENTS, BOCAGE_ORDERS, BOCAGE_PROCEDURES } from './bocage/facts.ts';
import { CONTACTS_EVENTS, CONTACTS_ORDERS, CONTACTS_PROCEDURES } from './contacts/facts.ts';
import { QUICK_EVENTS, QUICK_ORDERS, QUICK_PROCEDURES } from './quick/facts.ts';
import { RALLY_EVENTS, RALLY_ORDERS } from './rally/facts.ts';
import { RECON_EVENTS, RECON_ORDERS, RECON_PROCEDURES } from './recon/facts.ts';

type Named = { readonly value: string };

function namesOf(...schemas: readonly { readonly shape: { type: Named } | { kind: Named } }[]): string[] {
  return schemas.map(({ shape }) => ('type' in shape ? shape.type : shape.kind).value);
}

const RALLY = namesOf(...RALLY_EVENTS, ...RALLY_ORDERS).filter((name) => name !== 'rally');

const NAMES = {
  bocage: namesOf(...BOCAGE_EVENTS, ...BOCAGE_ORDERS, ...BOCAGE_PROCEDURES),
  recon: [...namesOf(...RECON_EVENTS, ...RECON_ORDERS, ...RECON_PROCEDURES), ...RALLY, 'allied.patrol'],
  bag: [
    ...namesOf(...BAG_EVENTS, ...BAG_ORDERS, ...BAG_PROCEDURES),
    ...RALLY,
    'bag.draw',
    'allied.activation',
    'german.activation',
  ],
  contacts: [
    ...namesOf(...CONTACTS_EVENTS, ...CONTACTS_ORDERS, ...CONTACTS_PROCEDURES),
    'barrage',
    'barrage-fired',
    'resupplied',
  ],
  quick: [
    ...namesOf(...QUICK_EVENTS, ...QUICK_ORDERS, ...QUICK_PROCEDURES),
    'quick.initiative',
    'allied.orders',
    'german.orders',
  ],
};

/** Is this the name of an event, an order, a procedure or a phase that none of the modules in play has? */
export function isOfModuleLeftOut(modules: Modules, name: string): boolean {
  const owners = (Object.keys(NAMES) as (keyof typeof NAMES)[]).filter((module) => NAMES[module].includes(name));
  return owners.length > 0 && !owners.some((module) => modules[module]);
}
