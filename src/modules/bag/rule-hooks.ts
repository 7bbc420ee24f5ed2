import { type Attack, type Factor, type Manner, type Modifier, withFactor, withModifiers } from '../../rules/attack.ts';
import { findUnit } from '../../rules/lookup.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Placed, Position } from '../../rules/state.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Ability } from '../../scenario/vocabulary.ts';
import type { RuleHooks } from '../rule-hooks.ts';
import { isOnTheMove } from './drill.ts';
import type { Bag } from './facts.ts';
import { READY, record } from './record.ts';

export const ON_THE_MOVE: Modifier = { reason: 'on-the-move', value: 1 };
export const SHAKEN: Modifier = { reason: 'shaken', value: 1 };
export const ELITE: Modifier = { reason: 'elite', value: -1 };
export const IN_COVER: Factor = { reason: 'in-cover', times: 0.5 };

/** 16.9: what is no help against a sniper. */
const COVER: readonly Modifier['reason'][] = ['town', 'woods', 'marsh', 'stream', 'hedge'];

/** 16.4, 16.5, 16.7 and 16.9. In close combat only being elite counts. */
function adjusted(position: Position, attack: Attack, attackers: readonly Placed[]): Attack {
  const { manner, targets, modifiers } = attack;
  const areAll = (ability: Ability): boolean =>
    attackers.length > 0 && attackers.every(({ type }) => type.abilities.includes(ability));
  if (manner === 'assault' || manner === 'overrun') return withModifiers(attack, [areAll('elite') && ELITE]);
  const aimed = areAll('sniper')
    ? { ...attack, modifiers: modifiers.filter((it) => !COVER.includes(it.reason)) }
    : attack;
  const isDown = targets.every((id) => findUnit(position, id)?.activation?.stage === 'in-cover');
  return withModifiers(isDown ? withFactor(aimed, IN_COVER) : aimed, [
    manner === 'direct' && attackers.some(isOnTheMove) && ON_THE_MOVE,
    attackers.some(({ dispersed }) => dispersed) && SHAKEN,
    areAll('elite') && ELITE,
  ]);
}

function whyAlone(_: Position, manner: Manner): Refusal | null {
  return manner === 'opportunity' ? null : no('16.3', 'A token activates one unit, so it attacks alone.');
}

function startingBag({ modules }: Scenario): Bag {
  return {
    drawn: null,
    isFirstDraw: true,
    acting: null,
    skipped: { allied: 0, german: 0 },
    batteries: (modules.bag?.batteries ?? []).map(({ id, rounds }) => ({ id, rounds, hasFired: false })),
    haveShipsFired: false,
    uncounted: [],
  };
}

export const BAG_RULES: RuleHooks = {
  startingState: (scenario) => ({ bag: startingBag(scenario) }),
  unitFields: () => ({ activation: READY }),
  record,
  whyAlone,
  adjusted,
};
