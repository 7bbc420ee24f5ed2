import { type Die, hitsIn } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isPlaced, unitOf } from '../../rules/lookup.ts';
import type { Procedure, ProcedureOf } from '../../rules/procedures.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position } from '../../rules/state.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import { withNews } from '../change.ts';
import type { Change } from '../hooks.ts';
import { chipsFor, holdsGermans } from './chips.ts';
import { reconOf } from './clock.ts';

type Watch = ProcedureOf<'watch'>;

/** 15.5: every die must show a 5 or a 6. */
export const WATCH_DICE = { moving: 2, still: 3 } as const;

export function watchFor(unit: UnitId, going: keyof typeof WATCH_DICE): Procedure {
  return { kind: 'watch', unit, count: WATCH_DICE[going], dice: [] };
}

export function isOut(position: Position, { unit }: Watch): boolean {
  return isPlaced(unitOf(position, unit));
}

/** 15.5: rolled whether or not any German is near, so that the roll tells nothing. */
export function keepWatch(_: Position, watch: Watch, die: Die): Outcome {
  const { unit, count } = watch;
  const dice = [...watch.dice, die];
  const sighted = dice.length < count ? null : hitsIn(dice) === count;
  const kept: GameEvent = { type: 'watch-kept', rule: '15.5', die, dice, count, sighted };
  if (!sighted) return { events: [kept], next: sighted === null ? [{ ...watch, dice }] : [] };
  return { events: [kept, { type: 'caught-sight', rule: '15.5', seenBy: [], unit }], next: shotAt(unit) };
}

function shotAt(unit: UnitId): Procedure[] {
  return [
    { kind: 'opportunity', unit },
    { kind: 'darkness', unit },
  ];
}

/** 15.4: a unit that has just run into a post gives it a shot, in place of the sentries' roll. */
export function withBlunder(change: Change): Change {
  const { position, events, pending } = change;
  const post = events.find((it) => it.type === 'contact')?.hex;
  const watch = pending.find((it) => it.kind === 'watch');
  if (!post || !watch || !holdsGermans(position, post) || !isOut(position, watch)) return change;
  const seen: GameEvent = { type: 'caught-sight', rule: '15.4', seenBy: [], unit: watch.unit, post };
  return withNews({ ...change, pending: pending.flatMap((it) => (it === watch ? shotAt(watch.unit) : it)) }, [seen]);
}

/** 15.6: a sighting is good for one shot, and a patrol that lives through it knows where it came from. */
export function loseInTheDark(position: Position, { unit }: ProcedureOf<'darkness'>): Outcome {
  const { shotFrom, post } = reconOf(position);
  const found = post ?? shotFrom;
  const chips = chipsFor(position, unitOf(position, unit), found ? [found] : [], post ? 'met' : 'fired');
  return { events: [...chips, { type: 'lost-in-the-dark', rule: '15.6', seenBy: [], unit }] };
}
