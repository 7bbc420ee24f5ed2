import { westToEast } from '../hex/grid.ts';
import { adjusted } from '../modules/rule-hooks.ts';
import type { UnitId } from '../scenario/scenario.ts';
import type { Attack } from './attack.ts';
import type { Die } from './dice.ts';
import { isPlaced, placedOf, unitOf } from './lookup.ts';
import type { ProcedureOf } from './procedures.ts';
import type { Outcome } from './ruling.ts';
import type { Placed, Position } from './state.ts';
import { attackOn, targetOf } from './target.ts';

/** 8.3: places along the line of boats for each die face; east, the Germans' right, is positive. */
export const ALONG_THE_LINE: Record<Die, number> = { 1: 0, 2: 0, 3: -1, 4: -1, 5: 1, 6: 1 };

/** 8.3: west to east, north first on a tie, and in scenario order within a hex. */
export function lineOfBoats({ scenario: { board }, state }: Position): Placed[] {
  return state.units
    .filter(isPlaced)
    .filter(({ status, carrier }) => status === 'afloat' && !carrier)
    .sort((a, b) => westToEast(board.hex(a.hex), board.hex(b.hex)));
}

export function struckBoat(position: Position, declared: UnitId, die: Die): Placed {
  const line = lineOfBoats(position);
  return line[line.findIndex(({ id }) => id === declared) + ALONG_THE_LINE[die]] ?? placedOf(position, declared);
}

/** 8.3: the strength stays as declared; defence and modifiers are those of the unit struck. */
export function attackOnStruck(position: Position, declared: Attack, struck: Placed): Attack {
  const attack = attackOn(targetOf(position, [struck], 'direct'), 'direct', declared.side, () => declared.shares);
  const firers = declared.shares.flatMap(({ unit }) => (unit === null ? [] : unitOf(position, unit)));
  return adjusted(position, attack, firers.filter(isPlaced));
}

export function strikeBoat(position: Position, { attack }: ProcedureOf<'boat'>, die: Die): Outcome {
  const declared = attack.targets[0] as UnitId;
  const struck = struckBoat(position, declared, die);
  return {
    events: [{ type: 'boat-struck', rule: '8.3', die, declared, unit: struck.id }],
    next: [{ kind: 'attack', attack: attackOnStruck(position, attack, struck) }],
  };
}
