import type { HexId } from '../hex/id.ts';
import type { Board } from '../scenario/board.ts';
import { no, type Refusal } from './refusal.ts';
import type { Ruling } from './ruling.ts';
import { sees } from './sight.ts';
import { canShell } from './spotting.ts';
import type { Position } from './state.ts';

const ATTACKS_A_TURN = 2;

function whySilent({ scenario, state }: Position): Refusal | null {
  if (scenario.options.navalPoints === 0) return no('7.5', 'There is no naval gunfire in this scenario.');
  if (state.turn % 2 === 0) return no('7.5', 'The ships fire on odd turns only.');
  return state.thisPhase.naval.length >= ATTACKS_A_TURN ? no('7.5', 'The ships have made both their attacks.') : null;
}

/** 7.5, for the British fire phase. */
export function navalPointsLeft(position: Position): number {
  if (whySilent(position)) return 0;
  return position.state.thisPhase.naval.reduce((left, points) => left - points, position.scenario.options.navalPoints);
}

function isSeenFromShips(board: Board, hex: HexId): boolean {
  return board.hexes.slice(0, board.grid.columns).some((ship) => ship.terrain === 'sea' && sees(board, ship.id, hex));
}

/** 7.6 */
export function whyNotShell(position: Position, hex: HexId): Refusal | null {
  const { board } = position.scenario;
  const { terrain } = board.hex(hex);
  if (terrain === 'sea') return no('7.6', 'The ships fire only at land.');
  if (terrain === 'beach' || terrain === 'bluff' || isSeenFromShips(board, hex)) return null;
  return canShell(position, 'allied', hex)
    ? null
    : no('7.6', `The ships cannot see ${hex}, and nobody ashore observes it.`);
}

export const naval: Ruling<'naval'> = {
  whyNot(position, { hex, points }) {
    const left = navalPointsLeft(position);
    if (!Number.isInteger(points) || points < 1)
      return no('7.5', 'A naval attack is a whole number of points, at least 1.');
    const short = points > left ? no('7.5', `The ships have ${left} points left this turn.`) : null;
    return whySilent(position) ?? short ?? whyNotShell(position, hex);
  },
  outcome: (_, { hex, points }) => ({
    events: [{ type: 'naval-called', rule: '7.5', hex, points }],
    next: [{ kind: 'shelling', side: 'allied', hex, units: [], points }],
  }),
};
