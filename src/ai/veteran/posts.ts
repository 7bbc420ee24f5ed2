import { minesStop, NEVER } from '../../rules/ground.ts';
import { wasHalted } from '../../rules/intelligence.ts';
import { pointsLeft, whyNotSetOff } from '../../rules/movement.ts';
import type { Unit } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import type { Hex } from '../../scenario/board.ts';
import { openingsFor } from '../bocage/gaps.ts';
import { meritOfPath } from '../bocage/hedges.ts';
import { cautionFor } from '../contacts/caution.ts';
import { meansOf } from '../distance.ts';
import { type Appreciation, hasteOf, meritsFor } from './merit.ts';
import type { Reading } from './reading.ts';
import { pathOf, type Way, waysFor } from './routes.ts';

/** A place where a unit could end its turn, and what that is worth in victory points. Staying put has no way. */
export interface Post {
  readonly at: Hex | null;
  readonly way: Way | null;
  readonly merit: number;
}

export interface Choice {
  readonly stay: Post;
  readonly best: Post;
  /** The best way to each hex in reach, and staying put. */
  readonly posts: ReadonlyMap<Hex, Post>;
  readonly meritOf: (hex: Hex) => number;
}

/** A unit moves once, except that the latest mover may go on after its work, after taking an objective, or after a halt. */
export function isFreeToMove({ position }: Reading, unit: Unit): boolean {
  const {
    thisPhase: { footprints },
    objectives,
  } = position.state;
  const hasPaused = has(unit, 'flail') || has(unit, 'bobbin') || objectives.some(({ hex }) => hex === unit.hex);
  const isDone =
    !wasHalted(position.state, unit) &&
    !(hasPaused && footprints.at(-1)?.unit === unit.id) &&
    footprints.some((step) => step.unit === unit.id);
  return !isDone && !position.state.phase.endsWith('assault') && pointsLeft(unit) > 0 && !whyNotSetOff(position, unit);
}

export function choiceFor(appreciation: Appreciation, unit: Unit): Choice {
  const { position, board, side, judgement, stake, danger, plan } = appreciation;
  const meritOf = meritsFor(appreciation, unit);
  const here = unit.hex ? board.hex(unit.hex) : null;
  const stay: Post = { at: here, way: null, merit: here ? meritOf(here) - danger.shelled(unit, here) : -NEVER };
  const posts = new Map<Hex, Post>(here ? [[here, stay]] : []);
  if (!isFreeToMove(appreciation, unit)) return { stay, best: stay, posts, meritOf };

  const goal = plan.goals.get(unit);
  const bridging = has(unit, 'bridgelayer') && goal?.task === 'breach' ? goal.hex : null;
  const waitsForFlail = meansOf(position, side).mines && appreciation.turnsToCome[side] > 0;
  const opened = openingsFor(plan, unit);
  const caution = cautionFor(position, unit);
  const meritBy = (way: Way): number => {
    if (!position.scenario.modules.bocage && !position.state.contacts) return meritOf(way.to);
    const path = pathOf(way);
    const service = hasteOf(appreciation, unit) * (way.sure * opened(path) - caution(path));
    return meritOfPath(position, unit, path, (hex) => meritOf(board.hex(hex))) + service;
  };
  let best = stay;
  let top = stay.merit + judgement.inertia * stake;
  for (const way of waysFor(appreciation, unit, danger.entering(unit))) {
    const { to } = way;
    if (to.id === bridging || (waitsForFlail && minesStop(position, unit, to.id))) continue;
    const post = { at: to, way, merit: meritBy(way) - judgement.dread * way.dread };
    if (post.merit > (posts.get(to)?.merit ?? -NEVER)) posts.set(to, post);
    if (post.merit > top) [best, top] = [post, post.merit];
  }
  return { stay, best, posts, meritOf };
}
