import { apply } from '../../rules/apply.ts';
import type { GameEvent } from '../../rules/events.ts';
import { findUnit } from '../../rules/lookup.ts';
import { actorsOf } from '../../rules/orders.ts';
import { BY_THE_REFEREE, type Change, type LoggedOverride, type Override } from '../../rules/overrides.ts';
import type { Position } from '../../rules/state.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { intervene } from '../../sequence/step.ts';
import { followedBy, type Game, linksOf, play } from '../game.ts';
import { cutBack } from '../past.ts';
import { allowed } from './allowance.ts';
import { eventsOf, insist } from './changes.ts';
import { rechecked } from './recheck.ts';

/** The side whose secret an override would tell: a plot or a wave's plan, and under fog any place. */
function keeperOf(position: Position, logged: LoggedOverride): Side | undefined {
  const sideOf = (id = ''): Side | undefined => findUnit(position, id)?.side;
  const isFoggy = 'fog' in position.scenario.modules;
  if (logged.type === 'allow') {
    const { order } = logged;
    const isSecret = isFoggy || order.type === 'plot' || order.type === 'assign';
    return isSecret ? (sideOf(actorsOf(order)[0]) ?? (order.type === 'naval' ? 'allied' : 'german')) : undefined;
  }
  if (!isFoggy) return undefined;
  if ('unit' in logged) return sideOf(logged.unit);
  if (logged.type === 'add') return position.scenario.unitTypes.find(({ id }) => id === logged.unitType)?.side;
  return 'marker' in logged && logged.marker === 'mines' ? 'german' : undefined;
}

function entryFor(position: Position, logged: LoggedOverride, reason: string): GameEvent {
  const keeper = keeperOf(position, logged);
  const extras = { ...(keeper && { seenBy: [keeper] }), ...(reason && { reason }) };
  return { type: 'overridden', rule: BY_THE_REFEREE, override: logged, ...extras };
}

const extended = ({ history }: Game, position: Position, events: readonly GameEvent[]): Game => ({
  position,
  history: followedBy(history, { seat: 'referee', order: null, events }),
});

function changed(game: Game, change: Change, reason: string): Game {
  const { position } = game;
  insist(!position.state.result, 'The game is over. Rewind it to go on.');
  const outcome = change.type === 'allow' ? allowed(position, change.order) : { events: eventsOf(position, change) };
  const after = apply(position, outcome.events);
  // An allowed shot answers the offer of opportunity fire, the only thing that can be under way.
  const unfinished = position.state.pending.slice(change.type === 'allow' ? 1 : 0);
  const goOnBy = change.type === 'skip' || change.type === 'adjudicate' ? change.type : 'resume';
  const pending = goOnBy === 'resume' ? unfinished.flatMap((it) => rechecked(it, position, after)) : [];
  const events = [entryFor(position, change, reason), ...outcome.events];
  const stepped = intervene(position, { type: 'override', outcome: { ...outcome, events }, pending, goOnBy });
  return extended(game, stepped.position, stepped.events);
}

/** 3.10: the game with an override made, as a step of ordinary events. Throws a RuleError if it cannot be. */
export function override(game: Game, given: Override, reason = ''): Game {
  const goBack = (length: number, logged: LoggedOverride): Game => {
    const earlier = cutBack(game, length);
    return extended(earlier, earlier.position, [entryFor(earlier.position, logged, reason)]);
  };
  if (given.type === 'rewind') {
    const { turn, phase } = game.position.state;
    insist(given.length < game.history.length, 'There is nothing after that step to take back.');
    return goBack(given.length, { type: 'rewind', turn, phase });
  }
  if (given.type !== 'change-roll') return changed(game, given, reason);
  const { value } = given;
  const last = linksOf(game).findLast(({ step }) => step.order?.type === 'roll');
  insist(last?.step.order?.type === 'roll', 'No die has been rolled yet.');
  return play(goBack(last.length - 1, { ...given, was: last.step.order.value }), { type: 'roll', value });
}
