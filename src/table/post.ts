import { decision, type Game, linksOf } from '../game/game.ts';
import { enemyOf, type Side } from '../scenario/vocabulary.ts';
import type { Post } from './settings.ts';

/** A game goes by file from now on. The side that leaves will be shown all since its last order. */
export function postFrom(game: Game, here: Side): Post {
  const away = enemyOf(here);
  const lastOrder = linksOf(game).findLast(
    ({ step }) => step.seat === away && step.events.every(({ type }) => !/^(held-fire|opportunity-fired)$/.test(type)),
  );
  const seen = { allied: game.history.length, german: game.history.length, [away]: lastOrder?.length ?? 0 };
  return { here, seen };
}

/** Whom a file is for: the side that must decide, or at the end the side that has not seen it. */
export function addresseeOf(game: Game, { here, seen }: Post): Side {
  const seat = decision(game)?.seat;
  if (seat) return seat === 'dice' ? here : seat;
  return seen[enemyOf(here)] < game.history.length ? enemyOf(here) : here;
}

/** Is `later` the same game as `earlier`, played on? */
export function continues(later: Game, earlier: Game): boolean {
  const [ours, theirs] = [linksOf(earlier), linksOf(later)];
  return (
    JSON.stringify(earlier.position.scenario.document) === JSON.stringify(later.position.scenario.document) &&
    ours.every(({ step }, index) => JSON.stringify(step) === JSON.stringify(theirs[index]?.step))
  );
}
