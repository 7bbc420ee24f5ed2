import type { Die } from '../../rules/dice.ts';
import { placedOf, unitOf } from '../../rules/lookup.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Ruling } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { has, whyNotAshore, whyNotFit } from '../../rules/units.ts';
import { rallied, whyNoNeedToRally } from '../rally/rally.ts';
import { withActivation } from './activation.ts';
import { ralliesLeft } from './record.ts';

/** 16.8 */
export const COMMAND_RANGE = 3;

/** 16.6 */
export function needsToRally(unit: Unit): Die {
  return has(unit, 'elite') ? 3 : 4;
}

function whyNotRallyItself(unit: Unit): Refusal | null {
  const begun =
    unit.activation?.stage === 'active' ? no('16.6', `Rallying takes the whole of ${unit.name}'s activation.`) : null;
  return whyNoNeedToRally(unit, '16.6') ?? whyNotFit(unit) ?? begun;
}

function whyNotCommand(position: Position, commander: Unit, unit: Unit): Refusal | null {
  if (!has(commander, 'commander')) return no('16.8', `${commander.name} is not a commander.`);
  const refusal =
    whyNotAshore(commander) ??
    (unit.activation?.stage === 'in-cover' && !unit.carrier ? whyNotAshore(unit) : whyNoNeedToRally(unit, '16.8'));
  if (refusal) return refusal;
  if (ralliesLeft(commander) === 0) return no('16.8', 'A commander rallies twice a round, or once if he acts.');
  const away = position.scenario.board.distance(placedOf(position, commander.id).hex, placedOf(position, unit.id).hex);
  return away > COMMAND_RANGE
    ? no('16.8', `${unit.name} is ${away} hexes from ${commander.name}, who reaches ${COMMAND_RANGE}.`)
    : null;
}

/** 16.6 and 16.8. A commander's rally needs no die, and takes no token. */
export const rally: Ruling<'rally'> = {
  whyNot(position, { unit, by }) {
    const shaken = unitOf(position, unit);
    return by === undefined ? whyNotRallyItself(shaken) : whyNotCommand(position, unitOf(position, by), shaken);
  },
  outcome(position, { unit, by }) {
    const shaken = unitOf(position, unit);
    if (by !== undefined) {
      return { events: [{ type: 'commanded', rule: '16.8', unit, by }, ...rallied(position, shaken, '16.8')] };
    }
    return withActivation(shaken, {
      events: [],
      next: [{ kind: 'rally', unit, needs: needsToRally(shaken), rule: '16.6' }],
    });
  },
};
