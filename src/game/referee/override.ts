import type { Token } from '../../modules/bag/facts.ts';
import { batteriesIn, tokensInOrder } from '../../modules/bag/tokens.ts';
import { isModuleChange } from '../../modules/overrides.ts';
import { apply } from '../../rules/apply.ts';
import type { GameEvent } from '../../rules/events.ts';
import { hasFog } from '../../rules/intelligence.ts';
import { findUnit } from '../../rules/lookup.ts';
import { actorsOf } from '../../rules/orders.ts';
import { BY_THE_REFEREE, type Change, type LoggedOverride, type Override } from '../../rules/overrides.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position } from '../../rules/state.ts';
import { isWork, SIDES, type Side } from '../../scenario/vocabulary.ts';
import { intervene } from '../../sequence/step.ts';
import { followedBy, type Game, linksOf, play } from '../game.ts';
import { eventsSeenBy } from '../knowledge.ts';
import { cutBack } from '../past.ts';
import { isThrow } from '../throws.ts';
import { allowed } from './allowance.ts';
import { eventsOf, insist } from './changes.ts';
import { moduleEventOf } from './module-changes.ts';
import { rechecked } from './recheck.ts';

/** Who may know of an override, if not everyone. A plot or a wave's plan is its side's secret, and under fog so is a place. */
function witnessesOf(position: Position, logged: LoggedOverride): Side[] | undefined {
  const { scenario } = position;
  const ownerOf = (id = ''): Side | undefined => findUnit(position, id)?.side;
  const only = (side: Side | undefined): Side[] => (side ? [side] : []);
  if (logged.type === 'allow') {
    const { order } = logged;
    if (order.type === 'barrage' && hasFog(scenario))
      return only(batteriesIn(position).find(({ id }) => id === order.battery)?.side);
    const isSecret = hasFog(scenario) || order.type === 'plot' || order.type === 'assign';
    return isSecret ? only(ownerOf(actorsOf(order)[0]) ?? (order.type === 'naval' ? 'allied' : 'german')) : undefined;
  }
  if (!hasFog(scenario)) return undefined;
  if ('unit' in logged) return only(ownerOf(logged.unit));
  if ('side' in logged) return [logged.side];
  if (logged.type === 'add') return only(scenario.unitTypes.find(({ id }) => id === logged.unitType)?.side);
  if (!('marker' in logged)) return undefined;
  // 13.3 and 13.4: each side finds out about the rest by looking.
  if (logged.type === 'remove-marker' || !isWork(logged.marker)) return [];
  return logged.marker === 'mines' ? ['german'] : undefined;
}

function entryFor(logged: LoggedOverride, reason: string, seenBy: Side[] | undefined): GameEvent {
  return {
    type: 'overridden',
    rule: BY_THE_REFEREE,
    override: logged,
    ...(seenBy && { seenBy }),
    ...(reason && { reason }),
  };
}

const extended = ({ history }: Game, position: Position, events: readonly GameEvent[]): Game => ({
  position,
  history: followedBy(history, { seat: 'referee', order: null, events }),
});

function outcomeOf(position: Position, change: Change): Outcome {
  if (change.type === 'allow') return allowed(position, change.order);
  return { events: isModuleChange(change) ? [moduleEventOf(position, change)] : eventsOf(position, change) };
}

function changed(game: Game, change: Change, reason: string): Game {
  const { position } = game;
  insist(!position.state.result, 'The game is over. Rewind it to go on.');
  const outcome = outcomeOf(position, change);
  const after = apply(position, outcome.events);
  // An allowed shot answers the offer of opportunity fire, the only thing that can be under way.
  const unfinished = position.state.pending.slice(change.type === 'allow' ? 1 : 0);
  const goOnBy = change.type === 'skip' || change.type === 'adjudicate' ? change.type : 'resume';
  const pending = goOnBy === 'resume' ? unfinished.flatMap((it) => rechecked(it, position, after)) : [];
  const events = [entryFor(change, reason, witnessesOf(position, change)), ...outcome.events];
  const stepped = intervene(position, { type: 'override', outcome: { ...outcome, events }, pending, goOnBy });
  return extended(game, stepped.position, stepped.events);
}

/** A token that was alone in the bag was drawn with no die, and is not looked for. */
function redrawn(game: Game, token: Token, reason: string): Game {
  const last = linksOf(game).findLast(({ step }) => step.seat === 'dice' && step.events[0]?.type === 'token-drawn');
  const [drawn] = last?.step.events ?? [];
  insist(last && drawn?.type === 'token-drawn', 'No token has been drawn yet.');
  const earlier = cutBack(game, last.length - 1);
  const value = tokensInOrder(earlier.position).indexOf(token) + 1;
  insist(value > 0, 'No such token could have been drawn then.');
  const entry = entryFor({ type: 'change-draw', token, was: drawn.token }, reason, undefined);
  return play(extended(earlier, earlier.position, [entry]), { type: 'roll', value });
}

/** 3.10: the game with an override made, as a step of ordinary events. Throws a RuleError if it cannot be. */
export function override(game: Game, given: Override, reason = ''): Game {
  const goBack = (length: number, logged: LoggedOverride, seenBy?: Side[]): Game => {
    const earlier = cutBack(game, length);
    return extended(earlier, earlier.position, [entryFor(logged, reason, seenBy)]);
  };
  if (given.type === 'rewind') {
    const { turn, phase } = game.position.state;
    insist(given.length < game.history.length, 'There is nothing after that step to take back.');
    return goBack(given.length, { type: 'rewind', turn, phase });
  }
  if (given.type === 'change-draw') return redrawn(game, given.token, reason);
  if (given.type !== 'change-roll') return changed(game, given, reason);
  const { value } = given;
  const last = linksOf(game).findLast(({ step }) => step.order?.type === 'roll' && step.events.some(isThrow));
  insist(last?.step.order?.type === 'roll', 'No die has been rolled yet.');
  const saw = SIDES.filter((side) => eventsSeenBy(last.step.events, side).some(isThrow));
  const logged = { ...given, was: last.step.order.value };
  return play(goBack(last.length - 1, logged, saw.length < SIDES.length ? saw : undefined), { type: 'roll', value });
}
