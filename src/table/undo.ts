import type { Game, History } from '../game/game.ts';
import { gameAt } from '../game/past.ts';
import { isPlaced } from '../rules/lookup.ts';
import { firesIndirectly } from '../rules/plots.ts';
import { enemyOf, type Side } from '../scenario/vocabulary.ts';

/** What a side may not undo past. */
export type Barrier = 'start' | 'die' | 'enemy' | 'held-fire' | 'revelation' | 'referee' | 'comrade';

/** Did a side's own order show it something that it could not have known? That nothing was plotted is news too. */
function reveals(game: Game, link: History, side: Side): boolean {
  const { order, events } = link.step;
  // Holding fire shows where the enemy's move goes next.
  if (order?.type === 'pass') return true;
  const enemy = enemyOf(side);
  const mayHavePlots = (): boolean =>
    gameAt(game, link).position.state.units.some((it) => it.side === enemy && isPlaced(it) && firesIndirectly(it.type));
  return events.some(
    (event) =>
      event.type === 'game-ended' ||
      (event.type === 'staged' && side === 'german') ||
      (event.type === 'phase-began' && event.phase === `${enemy}.fire` && mayHavePlots()),
  );
}

function barrierAt(game: Game, link: History, side: Side): Barrier | null {
  const { seat, order } = link.step;
  if (seat === 'referee') return seat;
  if (seat !== side) return seat === 'dice' ? 'die' : order?.type === 'pass' ? 'held-fire' : 'enemy';
  return reveals(game, link, side) ? 'revelation' : null;
}

/** The side's earlier decisions that it may go back to, the latest first; and then what stops it going further. */
export function* waysBack(game: Game, side: Side, withTakeBacks: boolean): Generator<History, Barrier> {
  for (let link = game.history; link.earlier; link = link.earlier) {
    const barrier = withTakeBacks ? null : barrierAt(game, link, side);
    if (barrier) return barrier;
    if (link.step.seat === side) yield link.earlier;
  }
  return 'start';
}
