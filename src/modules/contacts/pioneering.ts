import type { HexId } from '../../hex/id.ts';
import type { Die } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import { markerIn, placedOf, unitOf } from '../../rules/lookup.ts';
import { mineAttackOn, whySpent } from '../../rules/obstacles.ts';
import type { ProcedureOf } from '../../rules/procedures.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Outcome, Ruling } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import { contactsOf } from './mission.ts';

function whyNotBeside(position: Position, unit: Unit, hex: HexId, rule: string): Refusal | null {
  const refusal = whySpent(unit, rule);
  if (refusal) return refusal;
  const isBeside = position.scenario.board.distance(placedOf(position, unit.id).hex, hex) === 1;
  return isBeside ? null : no(rule, `${unit.name} is not next to ${hex}.`);
}

export function hasWireTo(position: Position, id: string, hex: HexId): boolean {
  const { board } = position.scenario;
  return board.wire.has(board.hexside(placedOf(position, id).hex, hex));
}

export function usesBangalores({ state }: Position, unit: Unit): boolean {
  const isTrained = unit.type.kind === 'engineer' || has(unit, 'commander');
  return unit.side === 'allied' && isTrained && (state.contacts?.bangalores ?? 0) > 0;
}

/** 17.14 */
export function needsToBreach(position: Position): Die {
  return contactsOf(position).isRaining ? 4 : 3;
}

export const breach: Ruling<'breach'> = {
  whyNot(position, { unit: id, hex }) {
    const unit = unitOf(position, id);
    if (!usesBangalores(position, unit)) {
      return no('17.14', 'Only Allied engineers and commanders fire Bangalores, while there are any left.');
    }
    const refusal = whyNotBeside(position, unit, hex, '17.14');
    return refusal ?? (hasWireTo(position, id, hex) ? null : no('17.14', `There is no wire on the way into ${hex}.`));
  },
  outcome: (_, { unit, hex }) => ({ events: [], next: [{ kind: 'breach', unit, hex }] }),
};

/** A torpedo that fails in the rain has not gone off. */
export function tryBreach(position: Position, { unit, hex }: ProcedureOf<'breach'>, die: Die): Outcome {
  const { board } = position.scenario;
  const [rule, needs, hexside] = ['17.14', needsToBreach(position), board.hexside(placedOf(position, unit).hex, hex)];
  const breached = die >= needs;
  const isSpent = breached || !contactsOf(position).isRaining;
  const tried: GameEvent = { type: 'breach-tried', rule, die, unit, hexside, needs, breached, isSpent };
  const hedge = board.hedges.has(hexside);
  const gap: GameEvent = { type: 'hexside-changed', rule, hexside, hedge, wire: false, cause: 'charge' };
  return { events: breached ? [tried, gap] : [tried] };
}

/** 17.15: it is easier where the wire has been cut. */
export function needsToMark(position: Position, { unit, hex }: { unit: string; hex: HexId }): Die {
  const { board } = position.scenario;
  return board.printed.wire.has(board.hexside(placedOf(position, unit).hex, hex)) ? 2 : 4;
}

export const mark: Ruling<'mark'> = {
  whyNot(position, { unit: id, hex }) {
    const unit = unitOf(position, id);
    if (!position.state.contacts || unit.type.kind !== 'engineer') {
      return no('17.15', 'Only engineers mark paths, in a mission with contacts.');
    }
    const refusal = whyNotBeside(position, unit, hex, '17.15');
    if (refusal) return refusal;
    if (!markerIn(position, hex, 'mines')) return no('17.15', `There are no mines in ${hex}.`);
    return hasWireTo(position, id, hex) ? no('17.15', `The wire keeps ${unit.name} from the mines in ${hex}.`) : null;
  },
  outcome: (_, { unit, hex }) => ({ events: [], next: [{ kind: 'marking', unit, hex }] }),
};

/** On a 1 the engineers set off a mine, which attacks them where they stand. */
export function tryMarking(position: Position, marking: ProcedureOf<'marking'>, die: Die): Outcome {
  const [{ unit, hex }, rule, needs] = [marking, '17.15', needsToMark(position, marking)];
  const tried: GameEvent = { type: 'marking-tried', rule, die, unit, hex, needs, marked: die >= needs };
  if (die >= needs) {
    const isMined = markerIn(position, hex, 'mines');
    return { events: isMined ? [tried, { type: 'marker-removed', rule, kind: 'mines', hex }] : [tried] };
  }
  return { events: [tried], next: die === 1 ? [mineAttackOn(placedOf(position, unit))] : [] };
}
