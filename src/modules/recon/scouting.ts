import type { HexId } from '../../hex/id.ts';
import type { Die } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import { placedOf, unitOf } from '../../rules/lookup.ts';
import type { ProcedureOf } from '../../rules/procedures.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Outcome, Ruling } from '../../rules/ruling.ts';
import { sees, whyUnseen } from '../../rules/sight.ts';
import type { Position } from '../../rules/state.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import { chipsFor, holdsGermans, TO_THE_BRITISH } from './chips.ts';
import { action, reconOf } from './clock.ts';
import type { Note } from './facts.ts';
import { whyNotOut } from './patrols.ts';
import { hasNote } from './record.ts';
import { isPatrol } from './rule-hooks.ts';
import { watchFor } from './watch.ts';

interface Try {
  readonly unit: UnitId;
  readonly hex: HexId;
}

function triesIn(notes: readonly Note[], { unit, hex }: Try): number {
  return notes.filter((it) => it.patrol === unit && it.hex === hex).length;
}

/** 15.3: a 6, and 4 to 6 after four tries at the same hex. */
export function needsToSpot(position: Position, attempt: Try): Die {
  return triesIn(reconOf(position).looks, attempt) < 4 ? 6 : 4;
}

/** 15.8: a 6, then 5, then 4, and 3 from the fourth try on. */
export function needsToRegister(position: Position, attempt: Try): Die {
  return Math.max(6 - triesIn(reconOf(position).rangings, attempt), 3) as Die;
}

/** 15.3: the hex named, and those round it that the patrol sees. */
export function hexesSearched(position: Position, { unit, hex }: Try): HexId[] {
  const { board } = position.scenario;
  const from = placedOf(position, unit).hex;
  return [hex, ...board.hex(hex).neighbours.filter((it) => it !== from && sees(board, from, it))];
}

function whyNotLook(position: Position, { unit: id, hex }: Try, rule: string): Refusal | null {
  const unit = unitOf(position, id);
  if (!isPatrol(unit)) return no(rule, `${unit.name} is not a patrol.`);
  return whyNotOut(unit) ?? whyUnseen(position.scenario.board, placedOf(position, id), hex);
}

/** 15.3 */
export const spot: Ruling<'spot'> = {
  whyNot: (position, order) =>
    whyNotLook(position, order, '15.3') ??
    (placedOf(position, order.unit).hex === order.hex
      ? no('15.3', 'A patrol spots into another hex than its own.')
      : null),
  outcome: (_, { unit, hex }) => action([{ kind: 'spotting', unit, hex }]),
};

export function trySpotting(position: Position, attempt: ProcedureOf<'spotting'>, die: Die): Outcome {
  const { unit, hex } = attempt;
  const needs = needsToSpot(position, attempt);
  const tried: GameEvent = {
    type: 'spotting-tried',
    rule: '15.3',
    ...TO_THE_BRITISH,
    die,
    unit,
    hex,
    needs,
    spotted: die >= needs,
  };
  if (die < needs) return { events: [tried], next: [watchFor(unit, 'still')] };
  const searched = hexesSearched(position, attempt);
  const hexes = searched.filter((it) => !holdsGermans(position, it));
  const empty: GameEvent[] =
    hexes.length > 0 ? [{ type: 'found-empty', rule: '15.3', ...TO_THE_BRITISH, unit, hexes }] : [];
  return { events: [tried, ...chipsFor(position, unitOf(position, unit), searched, 'spotted'), ...empty] };
}

/** 15.8 */
export const register: Ruling<'register'> = {
  whyNot(position, order) {
    const { unit, hex } = order;
    const again = hasNote(reconOf(position).registrations, { patrol: unit, hex });
    return (
      whyNotLook(position, order, '15.8') ?? (again ? no('15.8', `This patrol has already registered ${hex}.`) : null)
    );
  },
  outcome: (_, { unit, hex }) => action([{ kind: 'registration', unit, hex }]),
};

export function tryRegistering(position: Position, attempt: ProcedureOf<'registration'>, die: Die): Outcome {
  const { unit, hex } = attempt;
  const needs = needsToRegister(position, attempt);
  const registered = die >= needs;
  return {
    events: [{ type: 'registration-tried', rule: '15.8', ...TO_THE_BRITISH, die, unit, hex, needs, registered }],
    next: registered ? [] : [watchFor(unit, 'still')],
  };
}
