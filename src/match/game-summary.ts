import type { HexId } from '../hex/id.ts';
import type { Cause, Result } from '../rules/events.ts';
import { unitOf } from '../rules/lookup.ts';
import { isOverOutright } from '../rules/victory.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { type Match, playOut, tableFor } from './match.ts';

export interface Loss {
  readonly side: Side;
  readonly cause: Cause;
  readonly hex: HexId;
  /** It was a boat, lost afloat or in coming ashore. A passenger is a loss, but not a boat. */
  readonly isBoat: boolean;
}

/** All that is kept of one game of a match. */
export interface GameSummary {
  readonly result: Result;
  /** A side lost every unit, so the result does not follow from the score. */
  readonly isWipeOut: boolean;
  /** The objectives that ended in British hands. */
  readonly taken: readonly HexId[];
  readonly orders: number;
  readonly slowestTurnMs: number;
  readonly losses: readonly Loss[];
  readonly save: string | null;
}

export function summaryOf(scenario: Scenario, match: Match, index: number, withSave: boolean): GameSummary {
  const { table, ...played } = playOut(tableFor(scenario, match, index), match);
  const position = table.positionFor('referee');
  const atSea = new Set(
    scenario.counters.flatMap(({ id, hex, carrier }) =>
      hex && !carrier && scenario.board.hex(hex).terrain === 'sea' ? id : [],
    ),
  );
  const losses: Loss[] = [];
  for (const event of table.eventsFor('referee')) {
    if (event.type === 'staged') atSea.add(event.unit);
    if (event.type === 'landed') atSea.delete(event.unit);
    if (event.type !== 'eliminated') continue;
    const { unit, cause, hex } = event;
    losses.push({ side: unitOf(position, unit).side, cause, hex, isBoat: atSea.has(unit) });
  }
  const taken = position.state.objectives.filter(({ holder }) => holder === 'allied').map(({ hex }) => hex);
  return { ...played, isWipeOut: isOverOutright(position), taken, losses, save: withSave ? table.save() : null };
}
