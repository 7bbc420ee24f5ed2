import type { Modules } from '../scenario/module-schema.ts';
import { BAG_EVENTS, BAG_ORDERS, BAG_PROCEDURES } from './bag/facts.ts';
import { BOCAGE_EVENTS, BOCAGE_ORDERS, BOCAGE_PROCEDURES } from './bocage/facts.ts';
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
};

/** Is this the name of an event, an order, a procedure or a phase that none of the modules in play has? */
export function isOfModuleLeftOut(modules: Modules, name: string): boolean {
  const owners = (['bocage', 'recon', 'bag'] as const).filter((module) => NAMES[module].includes(name));
  return owners.length > 0 && !owners.some((module) => modules[module]);
}
