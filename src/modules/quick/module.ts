import { unitOf } from '../../rules/lookup.ts';
import type { Procedure } from '../../rules/procedures.ts';
import type { Position } from '../../rules/state.ts';
import { withNews } from '../change.ts';
import type { Change, Hooks } from '../hooks.ts';
import { kitsUsed } from './aid.ts';
import { flagNews } from './flags.ts';
import { breakthroughs } from './reinforcements.ts';

function upkeep(_: Position, change: Change): Change {
  if (change.position.state.result) return change;
  // A flag that has been dropped may be picked up by another in the hex, or sent home to where an enemy stands.
  const after = [kitsUsed, flagNews, flagNews, breakthroughs].reduce((sofar, of) => withNews(sofar, of(sofar)), change);
  const earned = after.events.flatMap((event): Procedure[] =>
    event.type === 'broke-through' ? [{ kind: 'reinforcement', side: unitOf(after.position, event.unit).side }] : [],
  );
  return { ...after, pending: [...after.pending, ...earned] };
}

/** Section 18 */
export const QUICK: Partial<Hooks> = { upkeep };
