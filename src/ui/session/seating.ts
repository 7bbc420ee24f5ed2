import { isLevel } from '../../ai/levels.ts';
import { type History, newGame } from '../../game/game.ts';
import type { Viewer } from '../../game/knowledge.ts';
import { gameAt } from '../../game/past.ts';
import { readSave } from '../../game/save.ts';
import { InputError, parseInput } from '../../scenario/input-error.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { PERSON, peopleIn, type Settings, settingsFor, settingsSchema } from '../../table/settings.ts';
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
function freshSettings(players: Record<Side, string>): Settings {
  const given = Number.parseInt(new URLSearchParams(location.search).get('seed') ?? '', 10);
  const [dice = 0, computer = 0] = Number.isNaN(given)
    ? crypto.getRandomValues(new Int32Array(2))
    : [given | 0, ~given];
  return settingsFor(players, dice, computer);
}

export function newTable(scenario: Scenario, players: Record<Side, string>, standing: StandingOrder): Table {
  const table = new Table(newGame(scenario), freshSettings(players));
  for (const side of SIDES) if (players[side] === PERSON) table.setStandingOrder(side, standing);
  return table;
}

/** The game as it stood at a point in its history, with other dice to come. */
export function branchOf({ game, settings }: Table, history: History): Table {
  const [diceSeed = 0] = crypto.getRandomValues(new Int32Array(1));
  return new Table(gameAt(game, history), { ...settings, diceSeed, holding: null });
}

/** A save with no table of its own is for two people. Throws an InputError. */
export function reopenTable(save: string): Table {
  const subject = "The save's table cannot be set";
  const { game, table } = readSave(save);
  if (table === undefined) return new Table(game, freshSettings({ allied: PERSON, german: PERSON }));
  const settings = parseInput(settingsSchema, table, subject);
  const issues = SIDES.map((side) => ({ path: `seats.${side}.player`, player: settings.seats[side].player }))
    .filter(({ player }) => player !== PERSON && !isLevel(player))
    .map(({ path, player }) => ({ path, message: `this version has no computer level "${player}"` }));
  if (settings.post && peopleIn(settings).length < 2) issues.push({ path: 'post', message: 'it needs two people' });
  if (issues.length > 0) throw new InputError(subject, issues);
  return new Table(game, settings);
}
