import type { Position } from '../../rules/state.ts';
import type { DieTable, HeadquartersEvent, Mission } from '../../scenario/contacts-schema.ts';
import type { Contacts } from './facts.ts';

/** For these, the caller has checked that the game has section 17. */
export function contactsOf({ state }: Position): Contacts {
  return state.contacts as Contacts;
}

export function missionOf({ scenario }: Pick<Position, 'scenario'>): Mission {
  return scenario.modules.contacts as Mission;
}

export function tableOf(position: Pick<Position, 'scenario'>, id: string): DieTable {
  return missionOf(position).tables.find((it) => it.id === id) as DieTable;
}

/** 17.6 */
export function isInForce({ state }: Position, happening: HeadquartersEvent): boolean {
  return state.contacts?.inForce.includes(happening) ?? false;
}
