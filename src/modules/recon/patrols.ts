import type { Die } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import { idsOf, isPlaced, unitOf } from '../../rules/lookup.ts';
import { move } from '../../rules/movement.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Outcome, Ruling } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { eliminate, whyNotAshore } from '../../rules/units.ts';
import { lay } from '../bocage/charges.ts';
import { whyNoNeedToRally } from '../rally/rally.ts';
import { TO_THE_BRITISH } from './chips.ts';
import { action, reconOf } from './clock.ts';
import { goesOutByNight, isPatrol } from './rule-hooks.ts';
import { watchFor } from './watch.ts';

/** 15.7 */
export const NEEDS_TO_RALLY: Die = 3;

function whyPinned({ name, dispersed }: Unit): Refusal | null {
  return dispersed ? no('15.7', `${name} is dispersed, and must rally first.`) : null;
}

export function whyNotOut(unit: Unit): Refusal | null {
  return whyNotAshore(unit) ?? whyPinned(unit);
}

/** 15.2 and 15.5 */
export const creep: Ruling<'move'> = {
  whyNot: (position, order, under) => whyPinned(unitOf(position, order.unit)) ?? move.whyNot(position, order, under),
  outcome: (_, { unit, path }) => action([{ kind: 'move', unit, path }, watchFor(unit, 'moving')]),
};

/** 15.10 */
export const layByNight: Ruling<'lay'> = {
  whyNot: lay.whyNot,
  outcome: (position, order, under) =>
    action([watchFor(order.unit, 'still')], lay.outcome(position, order, under).events),
};

/** 15.7 */
export const rallyByNight: Ruling<'rally'> = {
  whyNot(position, order) {
    const unit = unitOf(position, order.unit);
    if (order.by !== undefined || !goesOutByNight(unit))
      return no('15.7', 'By night only patrols and engineers rally, by themselves.');
    return whyNoNeedToRally(unit, '15.7');
  },
  outcome: (_, { unit }) => action([{ kind: 'rally', unit, needs: NEEDS_TO_RALLY, rule: '15.7' }]),
};

/** 15.9: in one of the hexes by which it could set out. */
export function isHome({ hex, enter }: Unit): boolean {
  return hex !== null && (enter?.includes(hex) ?? false);
}

function returned({ id }: Unit): GameEvent {
  return { type: 'patrol-returned', rule: '15.9', ...TO_THE_BRITISH, unit: id };
}

/** 15.9: it takes no time. */
export const goHome: Ruling<'return'> = {
  whyNot(position, order) {
    const unit = unitOf(position, order.unit);
    if (!isPatrol(unit)) return no('15.9', `${unit.name} is not a patrol.`);
    const away = isHome(unit) ? null : no('15.9', `${unit.name} must first get back to ${unit.enter?.join(' or ')}.`);
    return whyNotAshore(unit) ?? away;
  },
  outcome: (position, { unit }) => ({ events: [returned(unitOf(position, unit))] }),
};

/** 15.9: those that dawn would find still out. */
export function patrolsStillOut({ state }: Position): Unit[] {
  return state.units.filter((unit) => isPatrol(unit) && isPlaced(unit) && !isHome(unit));
}

/** 15.9: a patrol still out is lost with all that it carried. The others' chips become the units that they stand for. */
export function breakDawn(position: Position): Outcome {
  const { units } = position.state;
  const { chips, registrations } = reconOf(position);
  const lost = patrolsStillOut(position);
  const isBack = ({ patrol }: { patrol: string }): boolean => !idsOf(lost).includes(patrol);
  const ends = units
    .filter((unit) => isPatrol(unit) && unit.status !== 'eliminated' && unit.status !== 'returned')
    .flatMap((unit) =>
      isPlaced(unit) && lost.includes(unit) ? eliminate(position, unit, 'missing', '15.9') : returned(unit),
    );
  const marked = chips.filter(isBack).map(({ hex }) => hex);
  const found = units.filter(({ side, hex }) => side === 'german' && hex !== null && marked.includes(hex));
  const hexes = [...new Set(registrations.filter(isBack).map(({ hex }) => hex))];
  const recovered = idsOf(units.filter((unit) => unit.dispersed && goesOutByNight(unit) && !isPatrol(unit)));
  return {
    events: [
      ...ends,
      { type: 'player-turn-ended', rule: '15.9', side: 'allied', recovered },
      { type: 'dawn-broke', rule: '15.9' },
      { type: 'patrols-reported', rule: '15.9', ...TO_THE_BRITISH, units: idsOf(found), hexes },
    ],
  };
}
