import { amended } from '../rules/amendments.ts';
import { apply } from '../rules/apply.ts';
import { type Position, startingPosition } from '../rules/state.ts';
import type { Game, History } from './game.ts';

/** A position is remembered this often, so that stepping back never folds a whole game. */
const MILESTONE = 32;

const milestones = new WeakMap<History, Position>();

/** The game as it stood at a point in its own history. It folds the events, and judges no order again. */
export function gameAt(game: Game, history: History): Game {
  if (history === game.history) return game;
  const since: History[] = [];
  let link: History | null = history;
  for (; link && !milestones.has(link); link = link.earlier) since.push(link);
  let position = (link && milestones.get(link)) ?? startingPosition(amended(game.position.scenario));
  for (const next of since.reverse()) {
    position = apply(position, next.step.events);
    if (next.length % MILESTONE === 0) milestones.set(next, position);
  }
  return { position, history };
}

/** The game as it stood when it had this many steps, from 1 to all of them. */
export function cutBack(game: Game, length: number): Game {
  let { history } = game;
  while (history.length > length && history.earlier) history = history.earlier;
  return gameAt(game, history);
}
