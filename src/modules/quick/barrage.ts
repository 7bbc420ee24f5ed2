import type { HexId } from '../../hex/id.ts';
import type { Die } from '../../rules/dice.ts';
import { placedOf, unitOf } from '../../rules/lookup.ts';
import type { Procedure, ProcedureOf } from '../../rules/procedures.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Outcome, Ruling } from '../../rules/ruling.ts';
import { strayedHex } from '../../rules/shelling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { has, whyNotAct } from '../../rules/units.ts';
import type { Board } from '../../scenario/board.ts';
import { quickOf } from './battle.ts';

type Salvo = ProcedureOf<'salvo'>;

/** 18.10 */
export const BARRAGE_RANGE = 4;
export const ON_TARGET: Die = 4;

export function whyNotBombard(position: Position, unit: Unit): Refusal | null {
  if (unit.type.kind !== 'infantry' && !has(unit, 'commander')) {
    return no('18.10', 'Only infantry or a commander calls the barrage.');
  }
  return quickOf(position).hasBarrage[unit.side] ? whyNotAct(unit) : no('18.10', 'A side has one barrage in a game.');
}

export const bombard: Ruling<'bombard'> = {
  whyNot(position, { unit, hex }) {
    const refusal = whyNotBombard(position, unitOf(position, unit));
    if (refusal) return refusal;
    const { name, hex: from } = placedOf(position, unit);
    const away = position.scenario.board.distance(from, hex);
    return away > BARRAGE_RANGE
      ? no('18.10', `${hex} is ${away} hexes from ${name}, and the barrage reaches ${BARRAGE_RANGE}.`)
      : null;
  },
  outcome: (_, { unit, hex }) => ({
    events: [{ type: 'barrage-called', rule: '18.10', unit, hex }],
    next: [{ kind: 'salvo', hex }],
  }),
};

export function goesWide(_: Position, __: Salvo, die: Die): boolean {
  return die < ON_TARGET;
}

export function aimSalvo(_: Position, { hex }: Salvo, die: Die): Outcome {
  const onTarget = die >= ON_TARGET;
  return {
    events: [{ type: 'barrage-aimed', rule: '18.10', die, hex, onTarget }],
    next: onTarget ? [{ kind: 'burst', hex }] : [],
  };
}

export function straySalvo({ scenario }: Position, { hex: from }: Salvo, die: Die): Outcome {
  const hex = strayedHex(scenario.board, from, die);
  return {
    events: [{ type: 'shells-strayed', rule: '1.4', die, from, hex }],
    next: hex ? [{ kind: 'burst', hex }] : [],
  };
}

/** 18.10: every other neighbour, counting from the north-east on an odd die and from the east on an even. */
export function hexesCaught(board: Board, hex: HexId, die: Die): HexId[] {
  return board.hex(hex).around.filter((near, index): near is HexId => near !== null && index % 2 !== die % 2);
}

export function burst({ scenario }: Position, { hex }: ProcedureOf<'burst'>, die: Die): Outcome {
  const hexes = hexesCaught(scenario.board, hex, die);
  const fringe = hexes.map((near): Procedure => ({ kind: 'blast', hex: near, hits: 1, mayShelter: true }));
  return {
    events: [{ type: 'barrage-burst', rule: '18.10', die, hex, hexes }],
    next: [{ kind: 'blast', hex, hits: 2, mayShelter: false }, ...fringe],
  };
}
