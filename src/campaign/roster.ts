import type { Campaign } from './campaign.ts';
import type { Experience, Member } from './schema.ts';

/** A unit of the force as it stands between missions. */
export interface Serving extends Member {
  readonly isLost: boolean;
  /** Since the last mission. */
  readonly isPromoted: boolean;
}

/** In the order of the campaign's file. */
export type Roster = readonly Serving[];

export interface Purchase {
  /** What the unit becomes: a replacement is green. */
  readonly experience: Experience;
  readonly price: number;
}

export function startingRoster({ force }: Campaign): Roster {
  return force.units.map((member) => ({ ...member, isLost: false, isPromoted: false }));
}

/** 17.19: the one thing that points can buy for this unit now, if there is any. */
export function purchaseFor({ prices }: Campaign, unit: Serving): Purchase | null {
  if (unit.isLost) return { experience: 'green', price: unit.price ?? prices.replacement };
  if (unit.isPromoted || unit.experience === 'veteran') return null;
  const experience = unit.experience === 'green' ? 'line' : 'veteran';
  return { experience, price: prices[experience] };
}

export function withPurchase(roster: Roster, unit: Serving, { experience }: Purchase): Roster {
  return roster.map((it) => (it === unit ? { ...it, experience, isLost: false, isPromoted: !it.isLost } : it));
}

export function withLosses(roster: Roster, lost: readonly string[]): Roster {
  return roster.map((it) => ({ ...it, isLost: it.isLost || lost.includes(it.id), isPromoted: false }));
}

export function strengthOf(roster: Roster): number {
  return roster.filter(({ isLost }) => !isLost).length;
}

/** 17.20: the lost units that are replaced for nothing. */
export function draftFor({ force }: Campaign, roster: Roster): string[] {
  const short = Math.max(force.least - strengthOf(roster), 0);
  return roster.flatMap(({ id, isLost }) => (isLost ? id : [])).slice(0, short);
}

export function withDraft(roster: Roster, drafted: readonly string[]): Roster {
  return roster.map((it) => (drafted.includes(it.id) ? { ...it, experience: 'green', isLost: false } : it));
}
