import { apply } from '../../rules/apply.ts';
import type { Position } from '../../rules/state.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import type { Change, Hooks } from '../hooks.ts';
import { chartings } from './chart.ts';
import { haltOnNews, stopped, surprise } from './halts.ts';
import { knownPosition } from './known-position.ts';
import { knownScenario } from './known-scenario.ts';
import { contactsMade, sightings } from './sightings.ts';
import { witnessed } from './witnesses.ts';

/** Each kind of report compares the truth with what the state says is known, and may depend on those before it. */
function withReports(before: Position, change: Change): Change {
  let { position, events } = change;
  for (const reportsOf of [contactsMade, sightings, chartings]) {
    const reports = SIDES.flatMap((side) => reportsOf(before, { ...change, position }, side));
    position = apply(position, reports);
    events = events.concat(reports);
  }
  return { ...change, position, events };
}

function upkeep(before: Position, change: Change): Change {
  const after = change.position === before ? change : haltOnNews(withReports(before, change));
  return { ...after, events: after.events.map((event) => witnessed(event, before, after.position)) };
}

/** Section 13 */
export const FOG: Hooks = { judgesOnKnowledge: true, upkeep, surprise, stopped, knownScenario, known: knownPosition };
