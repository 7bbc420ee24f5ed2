import { choicesOf } from '../../game/choices.ts';
import { whyNot } from '../../game/legality.ts';
import { needsToRally } from '../../modules/bag/rally.ts';
import { isResting } from '../../modules/bag/rounds.ts';
import { hasYetToAct } from '../../modules/bag/tokens.ts';
import { shareOn } from '../../rules/dice.ts';
import { isPlaced, unitOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import { type Advice, advise, best, firstAdvice } from '../advice.ts';
import { worthOf } from '../worth.ts';
import { fireOn } from './danger.ts';
import type { Situation, Use } from './situation.ts';
import { bestUse } from './uses.ts';

/** The share of the fire that a dispersed unit is under which it would be spared by rallying. */
const SPARED = 0.5;

function recoveryOf({ position, temper, roundsLeft }: Situation, unit: Unit): number {
  return unit.dispersed && roundsLeft > 0 ? temper.dispersal * worthOf(position, unit) : 0;
}

function reliefOf(situation: Situation, unit: Unit): number {
  return recoveryOf(situation, unit) + (unit.dispersed && isPlaced(unit) ? SPARED * fireOn(situation, unit) : 0);
}

/** 16.5: what a unit gives up by acting at all. */
export function restOf(situation: Situation, unit: Unit): number {
  return isResting(situation.position, unit) ? situation.temper.rest * recoveryOf(situation, unit) : 0;
}

/** 16.6 */
export function selfRally(situation: Situation, unit: Unit): Use | undefined {
  const order = { type: 'rally', unit: unit.id } as const;
  if (!unit.dispersed || whyNot(situation.position, order)) return undefined;
  const needs = needsToRally(unit);
  const chance = shareOn(needs);
  return {
    value: chance * reliefOf(situation, unit),
    advice: advise(unit, `try to rally, on ${needs} or more`, order),
  };
}

/** The unit with its activation in hand, as after getting up. */
function asReady(situation: Situation, unit: Unit): [Situation, Unit] {
  const ready = { ...unit, activation: unit.activation && { ...unit.activation, stage: 'ready' as const } };
  const goal = situation.goals.get(unit);
  return [{ ...situation, goals: new Map(goal ? [[ready, goal]] : []) }, ready];
}

/** 16.8: a rally takes no token, but his second costs a commander his own activation. */
export function command(situation: Situation): Advice | null {
  const { position, units } = situation;
  const gainFor = (unit: Unit): number => {
    const isDown = unit.activation?.stage === 'in-cover' && isPlaced(unit);
    const gettingUp = isDown
      ? (bestUse(...asReady(situation, unit))?.value ?? 0) - SPARED * fireOn(situation, unit)
      : 0;
    return reliefOf(situation, unit) + gettingUp;
  };
  return firstAdvice(
    units.filter((unit) => has(unit, 'commander')),
    (commander) => {
      const rallies = [...choicesOf(position, commander, ['rally'])].flatMap((order) =>
        order.type === 'rally' && order.by ? { order, unit: unitOf(position, order.unit) } : [],
      );
      if (rallies.length === 0) return null;
      const isLast = hasYetToAct(commander) && commander.activation?.rallies === 1;
      const price = isLast ? (bestUse(situation, commander)?.value ?? 0) : 0;
      const found = best(rallies, ({ unit }) => gainFor(unit), price);
      if (!found) return null;
      const { order, unit } = found;
      if (unit === commander) return advise(commander, 'rally himself', order);
      return advise(commander, unit.dispersed ? `rally ${unit.name}` : `get ${unit.name} up from cover`, order);
    },
  );
}
