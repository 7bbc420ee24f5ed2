import { apply } from '../rules/apply.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Change } from './hooks.ts';

/** The change with more facts that follow from it. */
export function withNews(change: Change, news: readonly GameEvent[]): Change {
  if (news.length === 0) return change;
  return { ...change, position: apply(change.position, news), events: change.events.concat(news) };
}
