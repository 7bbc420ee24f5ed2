import { type Attack, type Modifier, withModifiers } from '../../rules/attack.ts';
import { findUnit, markerIn } from '../../rules/lookup.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import type { Counter, Scenario } from '../../scenario/scenario.ts';
import { isVehicle } from '../../scenario/vocabulary.ts';
import type { Drill, RuleHooks } from '../rule-hooks.ts';
import type { ContactMarker, Contacts } from './facts.ts';
import { contactsOf, isInForce, missionOf } from './mission.ts';
import { record } from './record.ts';

export const DUG_IN: Modifier = { reason: 'foxholes', value: 1 };
const WELL_LED: Modifier = { reason: 'leadership', value: -1 };

export function printedMarkers(scenario: Scenario): ContactMarker[] {
  return missionOf({ scenario }).markers.flatMap(({ hexes, grade, table }) =>
    hexes.map((hex) => ({ hex, grade, table })),
  );
}

function startingContacts(scenario: Scenario): Contacts {
  const { support, foxholes, bangalores } = missionOf({ scenario });
  return {
    markers: printedMarkers(scenario),
    inForce: [],
    support: support.map(({ id, missions }) => ({ id, missions, isBusy: false })),
    callsMade: 0,
    light: 'day',
    weather: 'clear',
    isRaining: false,
    smoke: [],
    flares: [],
    foxholes,
    bangalores,
  };
}

/** 17.9: what a unit of this type carries, if its ammunition is counted. */
export function loadOf(scenario: Scenario, { type }: Counter): number | undefined {
  const { ammunition } = missionOf({ scenario });
  return Object.hasOwn(ammunition, type.id) ? ammunition[type.id] : undefined;
}

function whyEmpty({ name, rounds }: Unit): Refusal | null {
  return rounds === 0 ? no('17.9', `${name} has no ammunition left.`) : null;
}

export const AMMUNITION_DRILL: Drill = { whyNotFire: whyEmpty, whyNotPlot: whyEmpty };

/** 17.6 and 17.13 */
function adjusted(position: Position, attack: Attack, attackers: readonly Placed[]): Attack {
  const { hex, targets, side } = attack;
  const isDugIn =
    contactsOf(position).foxholes.includes(hex) &&
    !markerIn(position, hex, 'fort') &&
    !targets.some((id) => isVehicle(findUnit(position, id)?.type.kind ?? 'infantry'));
  const isLed = side === 'allied' && attackers.length > 0 && isInForce(position, 'leadership');
  return withModifiers(attack, [isDugIn && DUG_IN, isLed && WELL_LED]);
}

export const CONTACTS_RULES: RuleHooks = {
  startingState: (scenario) => ({ contacts: startingContacts(scenario) }),
  unitFields(scenario, counter) {
    const rounds = loadOf(scenario, counter);
    return rounds === undefined ? {} : { rounds };
  },
  record,
  adjusted,
  // 17.1: the tables always have more.
  isBeaten: (_, side) => (side === 'german' ? false : undefined),
};
