import { type Attack, withFactor } from '../../rules/attack.ts';
import type { GameEvent } from '../../rules/events.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Procedure, ProcedureOf } from '../../rules/procedures.ts';
import type { Outcome, Ruling } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { isVehicle } from '../../scenario/vocabulary.ts';
import type { Change } from '../hooks.ts';
import { IN_COVER } from './rule-hooks.ts';
import { hasYetToAct } from './tokens.ts';

type Cover = ProcedureOf<'cover'>;

/** 16.7: those who would get down. Nobody, unless that would put the whole target in cover. */
export function whoWouldTakeCover(position: Position, { targets, column }: Attack): Unit[] {
  const standing = targets.map((id) => unitOf(position, id)).filter((unit) => unit.activation?.stage !== 'in-cover');
  const canGetDown = (unit: Unit): boolean =>
    unit.status === 'ashore' && !isVehicle(unit.type.kind) && hasYetToAct(unit);
  return column !== null && standing.every(canGetDown) ? standing : [];
}

export function attackOnCover(attack: Attack): Attack {
  return withFactor(attack, IN_COVER);
}

export function mayTakeCover(position: Position, { attack }: Cover): boolean {
  return whoWouldTakeCover(position, attack).length > 0;
}

export function goOnFiring(_: Position, { attack }: Cover): Outcome {
  return { events: [], next: [{ kind: 'attack', attack }] };
}

function answers(type: 'took-cover' | 'stood-fast', position: Position, attack: Attack): GameEvent[] {
  return whoWouldTakeCover(position, attack).map(({ id }) => ({ type, rule: '16.7', unit: id }));
}

export const takeCover: Ruling<'cover', Cover> = {
  whyNot: () => null,
  outcome: (position, _, { attack }) => ({
    events: answers('took-cover', position, attack),
    next: [{ kind: 'attack', attack: attackOnCover(attack) }],
  }),
};

export const standFast: Ruling<'pass', Cover> = {
  whyNot: () => null,
  outcome: (position, _, cover) => ({
    ...goOnFiring(position, cover),
    events: answers('stood-fast', position, cover.attack),
  }),
};

/** 16.7: fire that has just been declared, or shells that have just fallen, wait for their targets' answer. */
export function offerCover(_: Position, change: Change): Change {
  if (!change.events.some(({ type }) => type === 'fired' || type === 'shells-fell')) return change;
  const offered = (it: Procedure): Procedure =>
    it.kind === 'attack' && ['direct', 'indirect', 'naval'].includes(it.attack.manner)
      ? { kind: 'cover', attack: it.attack }
      : it;
  return { ...change, pending: change.pending.map(offered) };
}
