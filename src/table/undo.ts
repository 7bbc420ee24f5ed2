import { type Game, type History, type Step, stepsOf } from '../game/game.ts';
import { eventsSeenBy, known } from '../game/knowledge.ts';
import { gameAt } from '../game/past.ts';
import { hasBag } from '../modules/bag/tokens.ts';
import { probesTheFog } from '../modules/fog/probing.ts';
import type { GameEvent } from '../rules/events.ts';
import { hasFog } from '../rules/intelligence.ts';
import { isPlaced } from '../rules/lookup.ts';
import { firesIndirectly } from '../rules/plots.ts';
import type { Unit } from '../rules/state.ts';
import { enemyOf, type Side } from '../scenario/vocabulary.ts';

/** What a side may not undo past. */
export type Barrier = 'start' | 'die' | 'table' | 'enemy' | 'held-fire' | 'revelation' | 'referee' | 'comrade';

/** Section 17: not even take-backs go past these, since the dice to come would then show what lies in wait. */
const SURPRISES: readonly GameEvent['type'][] = ['contact-made', 'table-rolled'];

/** 13.11 */
function probes(game: Game, link: History, side: Side): boolean {
  if (!hasFog(game.position.scenario) || !link.earlier) return false;
  const past = gameAt(game, link.earlier);
  return probesTheFog({
    side,
    before: past.position,
    after: gameAt(game, link).position,
    events: link.step.events,
    earlier: () => stepsOf(past).flatMap(({ events }) => events),
  });
}

const mayBeOnTheMap = (unit: Unit): boolean => isPlaced(unit) || unit.status === 'unseen';

/** The same order stands fast (16.7). */
export function holdsFire({ order, events }: Step): boolean {
  return order?.type === 'pass' && !events.some(({ type }) => type === 'stood-fast');
}

/** Did a side's own order show it something that it could not have known? That nothing was plotted is news too. */
function reveals(game: Game, link: History, side: Side): boolean {
  const { events } = link.step;
  // Holding fire shows where the enemy's move goes next.
  if (holdsFire(link.step) || probes(game, link, side)) return true;
  const enemy = enemyOf(side);
  const mayHavePlots = (): boolean =>
    known(gameAt(game, link).position, side).state.units.some(
      (it) => it.side === enemy && mayBeOnTheMap(it) && firesIndirectly(it.type),
    );
  const letsPlotsFall = (event: GameEvent): boolean =>
    hasBag(game.position)
      ? event.type === 'turn-began'
      : event.type === 'phase-began' && event.phase === `${enemy}.fire`;
  return events.some(
    (event) =>
      event.type === 'game-ended' ||
      (event.type === 'staged' && side === 'german') ||
      (letsPlotsFall(event) && mayHavePlots()),
  );
}

function isUnnoticed({ step }: History, side: Side): boolean {
  const isUnseen = eventsSeenBy(step.events, side).length === 0;
  const isAnswer = step.order?.type === 'pass' || step.order?.type === 'cover';
  return holdsFire(step) || ((step.seat === 'dice' || isAnswer) && isUnseen);
}

function barrierAt(game: Game, link: History, side: Side): Barrier | null {
  const { seat } = link.step;
  if (seat === 'referee') return seat;
  // Under fog, the side may not know that anyone could have fired, or that a die was rolled.
  if (seat !== side && hasFog(game.position.scenario) && isUnnoticed(link, side)) return 'revelation';
  if (seat !== side) return seat === 'dice' ? 'die' : holdsFire(link.step) ? 'held-fire' : 'enemy';
  return reveals(game, link, side) ? 'revelation' : null;
}

/** The side's earlier decisions that it may go back to, the latest first; and then what stops it going further. */
export function* waysBack(game: Game, side: Side, withTakeBacks: boolean): Generator<History, Barrier> {
  for (let link = game.history; link.earlier; link = link.earlier) {
    if (link.step.events.some(({ type }) => SURPRISES.includes(type))) return 'table';
    const barrier = withTakeBacks ? null : barrierAt(game, link, side);
    if (barrier) return barrier;
    if (link.step.seat === side) yield link.earlier;
  }
  return 'start';
}
