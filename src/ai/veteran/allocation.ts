import type { Placed } from '../../rules/state.ts';
import { best, sum } from '../advice.ts';
import type { Mark } from './marks.ts';
import type { Blows } from './odds.ts';
import type { Offer } from './offers.ts';

/** The units that go against one mark, by fire and then by close combat. */
export interface Strike {
  readonly mark: Mark;
  readonly offers: readonly Offer[];
  /** Its value less its price. */
  readonly profit: number;
}

/** What blows against a mark are worth. */
export type Valuer = (mark: Mark, blows: Blows) => number;

/** The scarcities at which the side's units are tried, in stakes for each: dear units go to the best marks only. */
const SURCHARGES = [0, 0.12, 0.4];
const BETTER = 1e-6;

function blowsOf(offers: readonly Offer[]): Blows {
  const blows = { fire: 0, overrun: 0, assault: 0, combinedArms: false, hedges: { fire: 0, assault: 0 } };
  for (const { role, strength, unit, from, hedge } of offers) {
    blows[role] += strength;
    if (role !== 'overrun') blows.hedges[role] = Math.max(blows.hedges[role], hedge);
    if (role !== 'assault' || unit.type.kind !== 'engineer') continue;
    blows.combinedArms ||= offers.some(
      (it) => it.role === role && it.from === from && it.unit.type.kind === 'infantry',
    );
  }
  return blows;
}

function strikeOf(valuer: Valuer, mark: Mark, offers: readonly Offer[]): Strike {
  return { mark, offers, profit: valuer(mark, blowsOf(offers)) - sum(offers, ({ price }) => price) };
}

/** The best additions to a strike: for each role, the offers that give most for their price, in any number. */
export function reinforce(valuer: Valuer, strike: Strike, offers: readonly Offer[], surcharge: number): Strike {
  const ranked = offers.toSorted((a, b) => b.strength / (b.price + surcharge) - a.strength / (a.price + surcharge));
  const net = (it: Strike): number => it.profit - surcharge * it.offers.length;
  let found = strike;
  const tryRoles = (taken: readonly Offer[], [role, ...later]: readonly Offer['role'][]): void => {
    if (!role) {
      const tried = strikeOf(valuer, strike.mark, taken);
      if (net(tried) > net(found) + BETTER) found = tried;
      return;
    }
    let more = taken;
    tryRoles(more, later);
    for (const offer of ranked) {
      if (offer.role !== role || more.some(({ unit }) => unit === offer.unit)) continue;
      more = [...more, offer];
      tryRoles(more, later);
    }
  };
  tryRoles(strike.offers, ['assault', 'overrun', 'fire']);
  return found === strike ? strike : trimmed(valuer, found, surcharge);
}

/** Drops each unit that does not earn its price, the strongest first, so that it is free for something else. */
function trimmed(valuer: Valuer, strike: Strike, surcharge: number): Strike {
  return strike.offers
    .toSorted((a, b) => b.strength - a.strength)
    .reduce((kept, spare) => {
      const rest = kept.offers.filter((offer) => offer !== spare);
      const fewer = strikeOf(valuer, kept.mark, rest);
      return fewer.profit + surcharge > kept.profit ? fewer : kept;
    }, strike);
}

type Offers = ReadonlyMap<Mark, readonly Offer[]>;

/** Makes the most profitable addition to any strike, again and again. */
function fill(valuer: Valuer, offers: Offers, strikes: readonly Strike[], surcharge: number): readonly Strike[] {
  let made = strikes;
  const kept = new Map<Strike, Strike>();
  for (;;) {
    const busy = new Set<Placed>(made.flatMap((strike) => strike.offers.map(({ unit }) => unit)));
    const bids = made.map((old) => {
      const known = kept.get(old);
      const holds = known?.offers.every((offer) => old.offers.includes(offer) || !busy.has(offer.unit));
      const free = (): Offer[] => (offers.get(old.mark) ?? []).filter(({ unit }) => !busy.has(unit));
      const bid = known && holds ? known : reinforce(valuer, old, free(), surcharge);
      kept.set(old, bid);
      return { old, bid, gain: bid.profit - old.profit - surcharge * (bid.offers.length - old.offers.length) };
    });
    const winner = best(bids, ({ gain }) => gain, BETTER);
    if (!winner) return made;
    made = made.map((strike) => (strike === winner.old ? winner.bid : strike));
  }
}

const profitOf = (strikes: readonly Strike[]): number => sum(strikes, ({ profit }) => profit);

/** Tries each strike again without one of its units, in case another could stand in and free it for something else. */
function reshuffled(valuer: Valuer, offers: Offers, strikes: readonly Strike[]): readonly Strike[] {
  const all = [...offers.values()].flat();
  return strikes
    .flatMap(({ mark, offers: taken }) => taken.map((offer) => ({ mark, offer })))
    .filter(({ offer }) => all.some((other) => other.unit === offer.unit && other !== offer))
    .reduce((kept, { mark, offer }) => {
      const others = new Map(offers).set(mark, offers.get(mark)?.filter((it) => it !== offer) ?? []);
      const undone = kept.map((strike) => (strike.mark === mark ? { mark, offers: [], profit: 0 } : strike));
      const redone = fill(valuer, others, undone, 0);
      return profitOf(redone) > profitOf(kept) + BETTER ? redone : kept;
    }, strikes);
}

/** Shares a side's units out among the marks so that the strikes together profit most. Best strike first. */
export function allocate(valuer: Valuer, offers: Offers, stake: number): Strike[] {
  const none = [...offers.keys()].map((mark): Strike => ({ mark, offers: [], profit: 0 }));
  const surcharges = offers.size > 1 ? SURCHARGES : [0];
  const allocations = surcharges.map((surcharge) => {
    const first = fill(valuer, offers, none, surcharge * stake);
    return fill(valuer, offers, first, 0);
  });
  const strikes = reshuffled(valuer, offers, best(allocations, profitOf) ?? []);
  return strikes.filter((strike) => strike.offers.length > 0).sort((a, b) => b.profit - a.profit);
}
