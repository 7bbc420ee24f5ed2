import type { HexId } from '../../hex/id.ts';
import type { Die } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { ProcedureOf } from '../../rules/procedures.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Outcome, Ruling } from '../../rules/ruling.ts';
import { canShell, isSeenBy } from '../../rules/spotting.ts';
import type { Position } from '../../rules/state.ts';
import { isObserver } from '../../rules/units.ts';
import type { Agency } from '../../scenario/contacts-schema.ts';
import { type Guns, salvoOn } from '../salvo.ts';
import type { Contacts } from './facts.ts';
import { contactsOf, isInForce } from './mission.ts';
import { alliesIn } from './sites.ts';

export type AgencyNow = Agency & Contacts['support'][number];

const rule = '17.8';
const CALLS_A_TURN = 2;

/** Every agency, with the missions that it has now. */
export function agenciesIn({ scenario, state }: Position): AgencyNow[] {
  return (scenario.modules.contacts?.support ?? []).map((it, index) => ({
    isBusy: false,
    ...it,
    ...state.contacts?.support[index],
  }));
}

export function agencyOf(position: Position, id: string | undefined): AgencyNow | undefined {
  return agenciesIn(position).find((it) => it.id === id);
}

export function gunsOf({ name, attack, splash = false }: Agency): Guns {
  return { name, side: 'allied', attack, splashes: splash };
}

/** 17.6 and 17.8 */
export function callsLeft(position: Position): number {
  const allowed = isInForce(position, 'comm-trouble') ? 0 : CALLS_A_TURN - Number(isInForce(position, 'sitrep'));
  return Math.max(allowed - contactsOf(position).callsMade, 0);
}

function whyUnavailable(position: Position, { name, arm, missions, isBusy }: AgencyNow): Refusal | null {
  if (missions === 0) return no(rule, `${name}: no missions are left.`);
  if (isBusy) return no(rule, `${name}: already called on in this turn.`);
  return arm !== 'company' && isInForce(position, `no-${arm}`) ? no('17.6', `${name}: not available this turn.`) : null;
}

/** Why an agency cannot be called on now, whatever the target. */
export function whyNoCall(position: Position, agency: AgencyNow): Refusal | null {
  const refusal = whyUnavailable(position, agency);
  if (refusal || agency.arm === 'company' || callsLeft(position) > 0) return refusal;
  return isInForce(position, 'comm-trouble')
    ? no('17.6', 'The radio is out, so no fire can be called this turn.')
    : no(rule, 'The observers have made all their calls for this turn.');
}

export function whyNotAimedAt(position: Position, { name, shell, reach }: Agency, hex: HexId): Refusal | null {
  const { board } = position.scenario;
  if (reach) {
    const isNear = alliesIn(position).some((it) => isObserver(it) && board.distance(it.hex, hex) <= reach);
    return isNear ? null : no(rule, `${name}: ${hex} is more than ${reach} from any unit that could use them.`);
  }
  const isFound = shell === 'flare' || (shell === 'smoke' ? isSeenBy : canShell)(position, 'allied', hex);
  return isFound ? null : no('7.1', `None of your units observes ${hex}.`);
}

function fireMission(position: Position, agency: Agency, hex: HexId): Outcome {
  const { events, next } = agency.attack > 0 ? salvoOn(position, gunsOf(agency), hex, rule) : { events: [], next: [] };
  const air: Record<Agency['shell'], GameEvent[]> = {
    he: [],
    smoke: [{ type: 'smoke-laid', rule: '17.12', hex }],
    flare: [{ type: 'flare-lit', rule: '17.11', hex }],
  };
  return { events: [{ type: 'barrage-fired', rule, battery: agency.id, hex }, ...events, ...air[agency.shell]], next };
}

function callOn(position: Position, agency: Agency, hex: HexId, isHandOff: boolean): Outcome {
  const called: GameEvent[] =
    agency.arm === 'company' ? [] : [{ type: 'fire-called', rule, battery: agency.id, hex, isHandOff }];
  const { events, next }: Outcome =
    agency.needs > 1
      ? { events: [], next: [{ kind: 'call', battery: agency.id, hex }] }
      : fireMission(position, agency, hex);
  return { events: [...called, ...events], next };
}

/** 17.8: in the Allied fire phase, a `barrage` order is a call for fire. */
export const call: Ruling<'barrage'> = {
  whyNot(position, { battery, hex }) {
    const agency = agencyOf(position, battery);
    if (!agency) return no(rule, `There is no fire support called "${battery}".`);
    return whyNoCall(position, agency) ?? whyNotAimedAt(position, agency, hex);
  },
  outcome: (position, { battery, hex }) => callOn(position, agencyOf(position, battery) as Agency, hex, false),
};

/** The agency that would take over a call which this one does not answer. */
export function standInFor(position: Position, { handOff }: Agency): AgencyNow | undefined {
  const other = agencyOf(position, handOff);
  return other && !whyUnavailable(position, other) ? other : undefined;
}

export function answerCall(position: Position, { battery, hex }: ProcedureOf<'call'>, die: Die): Outcome {
  const agency = agencyOf(position, battery) as Agency;
  const [{ needs }, standIn] = [agency, standInFor(position, agency)];
  const answered = die >= needs;
  const { events = [], next } =
    (answered ? fireMission(position, agency, hex) : standIn && callOn(position, standIn, hex, true)) ?? {};
  return { events: [{ type: 'call-rolled', rule, die, battery, hex, needs, answered }, ...events], next };
}
