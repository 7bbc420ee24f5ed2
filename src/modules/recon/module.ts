import type { GameEvent } from '../../rules/events.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { withNews } from '../change.ts';
import type { Change, Hooks } from '../hooks.ts';
import { chipsFor, exchanges } from './chips.ts';
import { reconOf } from './clock.ts';
import { DUSK } from './record.ts';
import { isNight } from './rule-hooks.ts';
import { watchFor } from './watch.ts';

/** 15.4: a patrol that runs into the Germans knows that they are there. */
function meetings({ position, events }: Change): GameEvent[] {
  const met = events.flatMap((event) => (event.type === 'contact' ? event.hex : []));
  return events.flatMap((event) =>
    event.type === 'halted' ? chipsFor(position, unitOf(position, event.unit), met, 'met') : [],
  );
}

function upkeep(_: Position, change: Change): Change {
  if (!isNight(change.position)) return change;
  const met = withNews(change, meetings(change));
  const { position, events } = withNews(met, exchanges(met.position));
  const watches = events.flatMap((it) => (it.type === 'rally-tried' && !it.rallied ? watchFor(it.unit, 'still') : []));
  return { position, events, pending: [...watches, ...change.pending] };
}

/** What the patrols note is the British secret, and whether they have a shot, and from where, is the German. */
function known(position: Position, viewer: Side | 'audience'): Position {
  const { scenario, state } = position;
  const truth = reconOf(position);
  const recon = viewer === 'allied' ? { ...truth, sighted: null, shotFrom: null } : { ...DUSK, minutes: truth.minutes };
  return { scenario, state: { ...state, recon, pending: state.pending.filter(({ kind }) => kind !== 'darkness') } };
}

/** Section 15 */
export const RECON: Partial<Hooks> = { upkeep, known };
