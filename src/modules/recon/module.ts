import type { Position } from '../../rules/state.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { withNews } from '../change.ts';
import type { Change, Hooks } from '../hooks.ts';
import { exchanges } from './chips.ts';
import { reconOf } from './clock.ts';
import { DUSK, NO_SIGHTING } from './record.ts';
import { isNight } from './rule-hooks.ts';
import { watchFor, withBlunder } from './watch.ts';

function upkeep(_: Position, change: Change): Change {
  if (!isNight(change.position)) return change;
  const { position, events } = withNews(change, exchanges(change.position));
  const watches = events.flatMap((it) => (it.type === 'rally-tried' && !it.rallied ? watchFor(it.unit, 'still') : []));
  return withBlunder({ position, events, pending: [...watches, ...change.pending] });
}

/** What the patrols note is the British secret, and whether they have a shot, and from where, is the German. */
function known(position: Position, viewer: Side | 'audience'): Position {
  const { scenario, state } = position;
  const truth = reconOf(position);
  const post = viewer === 'german' ? truth.post : null;
  const recon = viewer === 'allied' ? { ...truth, ...NO_SIGHTING } : { ...DUSK, minutes: truth.minutes, post };
  return { scenario, state: { ...state, recon, pending: state.pending.filter(({ kind }) => kind !== 'darkness') } };
}

/** Section 15 */
export const RECON: Partial<Hooks> = { upkeep, known };
