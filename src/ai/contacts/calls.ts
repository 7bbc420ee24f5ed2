import type { HexId } from '../../hex/id.ts';
import {
  type AgencyNow,
  agenciesIn,
  gunsOf,
  standInFor,
  whyNoCall,
  whyNotAimedAt,
} from '../../modules/contacts/support.ts';
import { hexesUnder, salvoAttacks } from '../../modules/salvo.ts';
import { shareOn } from '../../rules/dice.ts';
import type { Position } from '../../rules/state.ts';
import type { Agency } from '../../scenario/contacts-schema.ts';
import { type Advice, advise, best, sum } from '../advice.ts';
import type { Outlook } from '../doctrine.ts';
import { enemiesAshore, hasFriendIn, hexesOf, placeName } from '../forces.ts';
import { harmOf } from '../worth.ts';

/** A way to use an agency, and what it is worth on the scale of `worthOf`. */
export interface Call {
  readonly value: number;
  readonly advice: Advice;
}

/** The harm that each point of attack must promise, when missions are scarce. */
const THRIFT = 0.025;

export function agenciesFor(position: Position, shell: Agency['shell']): AgencyNow[] {
  return agenciesIn(position).filter((agency) => agency.shell === shell && !whyNoCall(position, agency));
}

export function chanceOfAnswer({ needs }: Agency): number {
  return shareOn(needs);
}

export function endangersUs(position: Position, agency: Agency, hex: HexId): boolean {
  const struck = agency.attack > 0 ? hexesUnder(position, gunsOf(agency), hex) : [];
  return struck.some((it) => hasFriendIn(position, 'allied', it));
}

export function callFor(agency: Agency, hex: HexId, value: number, what: string): Call {
  return { value, advice: advise(agency, what, { type: 'barrage', battery: agency.id, hex }) };
}

export function bestCall(calls: readonly Call[]): Call | undefined {
  return best(calls, ({ value }) => value, 0);
}

/** From 1 down to 0 for an agency that has a mission for every turn left. */
export function scarcityOf({ scenario, state }: Position, { missions }: AgencyNow): number {
  return Math.max(1 - missions / (scenario.turns - state.turn + 1), 0);
}

function gainFrom(outlook: Outlook, agency: AgencyNow, hex: HexId): number {
  const { position } = outlook;
  const harm = sum(salvoAttacks(position, gunsOf(agency), hex), (attack) => harmOf(outlook, attack));
  return chanceOfAnswer(agency) * (harm - THRIFT * agency.attack * scarcityOf(position, agency));
}

/** 17.8: the best call for high explosive, with what a hand-off would add. No shell is let fall on a friend. */
export function bestShelling(outlook: Outlook): Call | undefined {
  const { position, side } = outlook;
  const held = hexesOf(enemiesAshore(position, side));
  const calls = agenciesFor(position, 'he').flatMap((agency) => {
    const standIn = standInFor(position, agency);
    // The splash reaches an enemy whose own hex nobody observes.
    const aims = new Set([...held, ...held.flatMap((hex) => hexesUnder(position, gunsOf(agency), hex))]);
    return [...aims]
      .filter((hex) => !whyNotAimedAt(position, agency, hex))
      .filter((hex) => !endangersUs(position, agency, hex) && !(standIn && endangersUs(position, standIn, hex)))
      .map((hex) => {
        const handedOn = standIn ? (1 - chanceOfAnswer(agency)) * gainFrom(outlook, standIn, hex) : 0;
        const why = held.includes(hex) ? 'the best target clear of our own men' : 'to catch the enemy round it';
        return callFor(
          agency,
          hex,
          gainFrom(outlook, agency, hex) + handedOn,
          `shell ${placeName(position, hex)}, ${why}`,
        );
      });
  });
  return bestCall(calls);
}
