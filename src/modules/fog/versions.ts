import type { Attack } from '../../rules/attack.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { UnitId } from '../../scenario/scenario.ts';

/** 13.7: the target of an attack learns its odds, but not what each unseen firer added. */
export function attackWithout(attack: Attack, isHidden: (unit: UnitId) => boolean): Attack {
  return { ...attack, shares: attack.shares.filter(({ unit }) => unit === null || !isHidden(unit)) };
}

/** An event as it looked to someone who could not see these units. It does not say who else saw it. */
export function versionWithout({ seenBy: _, unseen: __, ...told }: GameEvent, hidden: readonly UnitId[]): GameEvent {
  const event = told as GameEvent;
  const isSeen = (unit: UnitId): boolean => !hidden.includes(unit);
  if (event.type === 'moved') {
    // Whether it was concealed depends on where the enemy's observers are.
    const step = { ...event, concealed: false };
    return hidden.length > 0 ? { ...step, from: null, cost: 0, savedOnRoad: false, partial: true } : step;
  }
  if (hidden.length === 0) return event;
  if ('attack' in event) return { ...event, attack: attackWithout(event.attack, (unit) => !isSeen(unit)) };
  // These two must not show that anyone was left out.
  if (event.type === 'player-turn-ended') return { ...event, recovered: event.recovered.filter(isSeen) };
  if (event.type === 'shells-fell') return { ...event, units: event.units.filter(isSeen) };
  return {
    ...event,
    ...('units' in event && { units: event.units.filter(isSeen) }),
    ...('from' in event && { from: null }),
    partial: true,
  } as GameEvent;
}
