import type { Table } from '../../table/table.ts';
import { phaseName, turnName, verdictName } from '../../words/terms.ts';
import { freshId, type KeptGame } from './games.ts';

/** A game's place in this browser, and the save last seen there: null for a game not yet kept. */
export interface Slot {
  readonly id: string;
  readonly name: string;
  readonly save: string | null;
}

export function freshSlot(name: string): Slot {
  return { id: freshId(), name, save: null };
}

/** The id of the one game that counts as a campaign's next action. A copy, a retry or an import has another. */
export function missionGameId(campaign: string, action: number): string {
  return `${campaign}/${action}`;
}

/** The campaign whose game has this id, if it is a campaign's. */
export function campaignOf(gameId: string | undefined): string | undefined {
  return gameId?.match(/^(.+)\/\d+$/)?.[1];
}

export function recordOf(table: Table, { id, name }: Slot): KeptGame {
  const { scenario, state } = table.positionFor('audience');
  const { turn, phase, result } = state;
  const when = turn === 0 ? 'Before turn 1' : `${turnName(scenario, turn)} of ${scenario.turns}`;
  const progress = result ? verdictName(scenario, result) : `${when}, ${phaseName(scenario, phase)}`;
  return { id, name, progress, finished: result !== null, playedAt: Date.now(), save: table.save() };
}
