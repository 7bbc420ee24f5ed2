import type { HexId } from '../hex/id.ts';
import { drillOf } from '../modules/rule-hooks.ts';
import type { Ability } from '../scenario/vocabulary.ts';
import type { Cause, GameEvent } from './events.ts';
import { passengerOf, stackIn, wrecksIn } from './lookup.ts';
import { no, type Refusal } from './refusal.ts';
import type { Placed, Position, Unit } from './state.ts';

export function has(unit: Unit, ability: Ability): boolean {
  return unit.type.abilities.includes(ability);
}

/** 2.2: places free in a hex once the units `leaving` are out of it; negative if it is overstacked. */
export function roomIn(position: Position, hex: HexId, leaving?: Unit): number {
  const stack = stackIn(position, hex);
  const own = leaving?.hex === hex && leaving.carrier === null ? 1 : 0;
  return position.scenario.options.stacking - (stack.length - own) - wrecksIn(position, hex);
}

export function fullHex({ scenario }: Position, hex: HexId): Refusal {
  return no('2.2', `${hex} is full: a hex holds ${scenario.options.stacking} units, counting wrecks.`);
}

/** "Crab 1 and 3 more" */
export function nameAndMore([first, ...others]: readonly Unit[]): string {
  return `${first?.name}${others.length > 0 ? ` and ${others.length} more` : ''}`;
}

/** 2.4 */
export function isObserver(unit: Unit): unit is Placed {
  return unit.status === 'ashore' && !unit.dispersed && unit.carrier === null && unit.type.kind !== 'truck';
}

/** 3.11 */
export function whyNotLed({ name, ledBy }: Unit): Refusal | null {
  return ledBy === undefined ? null : no('3.11', `${name} belongs to another command: ${ledBy}.`);
}

export function isLed({ ledBy }: Unit): boolean {
  return ledBy === undefined;
}

/** 2.3 and 10.4: what keeps a unit from acting wherever it is. */
export function whyNotFit(unit: Unit): Refusal | null {
  const drill = drillOf(unit);
  if (drill?.whyNotFit) return drill.whyNotFit(unit) ?? whyNotLed(unit);
  if (unit.dispersed) return no('2.3', `${unit.name} is dispersed until the end of its side's turn.`);
  if (unit.forfeit) return no('10.4', `${unit.name} took opportunity fire, which costs its next turn.`);
  return whyNotLed(unit);
}

/** 2.5 */
export function whyNotAshore(unit: Unit): Refusal | null {
  if (unit.status === 'eliminated') return no('2.5', `${unit.name} has been eliminated.`);
  if (unit.status === 'returned') return no('15.9', `${unit.name} has left the field, and takes no further part.`);
  if (unit.status === 'waiting') return no('2.5', `${unit.name} has not arrived yet.`);
  if (unit.status === 'afloat') return no('2.5', `${unit.name} is afloat, and can only land.`);
  return null;
}

export function whyNotAct(unit: Unit): Refusal | null {
  const carried = unit.carrier === null ? null : no('2.5', `${unit.name} is being carried, and can only unload.`);
  return whyNotAshore(unit) ?? carried ?? whyNotFit(unit);
}

/** 3.5 and 7.2: firing, or waiting to, takes a unit's whole turn. */
export function whyCommitted(unit: Unit): Refusal | null {
  if (unit.plot) return no('7.2', `${unit.name} has fire plotted, and must wait for it to fall.`);
  if (unit.done.fired === 'cancelled') return no('7.2', `${unit.name} cancelled its plot, which counts as firing.`);
  return unit.done.fired ? no('3.5', `${unit.name} has fired this turn.`) : null;
}

/** 4.7: a carrier's passenger shares its fate. */
export function withPassenger(position: Position, unit: Unit): Unit[] {
  const passenger = passengerOf(position, unit);
  return passenger ? [unit, passenger] : [unit];
}

export function eliminate(position: Position, unit: Placed, cause: Cause, rule: string, hex = unit.hex): GameEvent[] {
  return withPassenger(position, unit).map(({ id }) => ({ type: 'eliminated', rule, unit: id, hex, cause }));
}
