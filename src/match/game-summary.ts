import type { HexId } from '../hex/id.ts';
import { hasLost } from '../modules/quick/games.ts';
import type { Cause, Result } from '../rules/events.ts';
import { unitOf } from '../rules/lookup.ts';
import type { Position } from '../rules/state.ts';
import { isOverOutright } from '../rules/victory.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { SIDES, type Side } from '../scenario/vocabulary.ts';
import { type Match, playOut, tableFor } from './match.ts';

export interface Loss {
  readonly side: Side;
  readonly cause: Cause;
  readonly hex: HexId;
  /** It was a boat, lost afloat or in coming ashore. A passenger is a loss, but not a boat. */
  readonly isBoat: boolean;
}

/** By a quick battle's own terms (18.5 to 18.8), by the loss of a whole side, or after the last turn. */
export const ENDINGS = ['aim', 'wipeOut', 'time'] as const;
export type Ending = (typeof ENDINGS)[number];

export const ENDING_WORDS: Record<Ending, string> = { aim: 'by their aim', wipeOut: 'by a wipe-out', time: 'on time' };

/** All that is kept of one game of a match. */
export interface GameSummary {
  readonly result: Result;
  /** The result follows from the score only if time ran out. */
  readonly ending: Ending;
  readonly turns: number;
  /** 17.3 and 18.13: the units that the scenario does not list, each by the name of its type. */
  readonly arrivals: readonly { readonly side: Side; readonly name: string }[];
  /** The objectives that ended in British hands. */
  readonly taken: readonly HexId[];
  readonly orders: number;
  readonly slowestTurnMs: number;
  readonly losses: readonly Loss[];
  readonly save: string | null;
}

function endingOf(position: Position): Ending {
  if (position.state.quick && SIDES.some((side) => hasLost(position, side))) return 'aim';
  return isOverOutright(position) ? 'wipeOut' : 'time';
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
  const { turn: turns, units } = position.state;
  const arrivals = units.slice(scenario.counters.length).map(({ side, type }) => ({ side, name: type.name }));
  return {
    ...played,
    ending: endingOf(position),
    turns,
    arrivals,
    taken,
    losses,
    save: withSave ? table.save() : null,
  };
}
