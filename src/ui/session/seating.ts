import { type History, newGame } from '../../game/game.ts';
import type { Viewer } from '../../game/knowledge.ts';
import { gameAt } from '../../game/past.ts';
import { reopenTable as reopened } from '../../night/reopen.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { anySeed } from '../../table/dice.ts';
import { PERSON, peopleIn, type Settings, settingsFor } from '../../table/settings.ts';
import type { StandingOrder } from '../../table/standing-orders.ts';
import { Table } from '../../table/table.ts';

/** Worse shots seldom repay the lost turn, and asking about them all would nag. */
export const USUAL_STANDING_ORDER: StandingOrder = { mode: 'ask-at', odds: '1-1' };

/** By file, each question would cost a file each way. */
export const POSTAL_STANDING_ORDER: StandingOrder = { mode: 'fire-at', odds: '1-1' };

/** The sides that are played at this screen. */
export function sidesAt(settings: Settings): Side[] {
  return settings.post ? [settings.post.here] : peopleIn(settings);
}

/** Whose knowledge this screen shows, unless it is asked for more. */
export function viewerAt(settings: Settings): Viewer {
  const [side, other] = sidesAt(settings);
  return side && !other ? side : 'audience';
}

/** `?seed=N` in the page's address fixes the dice and the computer's choices. */
function freshSeeds(): [dice: number, computer: number] {
  const given = Number.parseInt(new URLSearchParams(location.search).get('seed') ?? '', 10);
  return Number.isNaN(given) ? [anySeed(), anySeed()] : [given | 0, ~given];
}

export function newTable(scenario: Scenario, players: Record<Side, string>, standing: StandingOrder): Table {
  const table = new Table(newGame(scenario), settingsFor(players, ...freshSeeds()));
  for (const side of SIDES) if (players[side] === PERSON) table.setStandingOrder(side, standing);
  return table;
}

/** The game as it stood at a point in its history, with other dice to come. */
export function branchOf({ game, settings }: Table, history: History): Table {
  return new Table(gameAt(game, history), { ...settings, diceSeed: anySeed(), holding: null });
}

/** Throws an InputError. */
export function reopenTable(save: string): Table {
  return reopened(save, freshSeeds());
}
