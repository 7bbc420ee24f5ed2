import { versionWithout } from '../modules/fog/versions.ts';
import { hooksOf } from '../modules/hooks.ts';
import type { GameEvent } from '../rules/events.ts';
import { unitOf } from '../rules/lookup.ts';
import type { Position, Unit } from '../rules/state.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { SIDES, type Side } from '../scenario/vocabulary.ts';

/** The referee knows everything; the audience, only what both sides know. */
export type Viewer = Side | 'referee' | 'audience';

const knownScenarios = new WeakMap<Scenario, Partial<Record<Viewer, Scenario>>>();

/** A side's briefing is its own, and so is the British landing plan. */
function knownScenario(scenario: Scenario, viewer: Side | 'audience'): Scenario {
  const byViewer = knownScenarios.get(scenario) ?? {};
  knownScenarios.set(scenario, byViewer);
  const own = {
    briefing: viewer === 'audience' ? {} : { [viewer]: scenario.briefing[viewer] },
    landingPlan: viewer === 'allied' ? scenario.landingPlan : [],
  };
  byViewer[viewer] ??= hooksOf(scenario).knownScenario(
    { ...scenario, ...own, document: { ...scenario.document, ...own } },
    viewer,
  );
  return byViewer[viewer];
}

/** 7.2: a plot is secret, and so is having cancelled one. */
function withoutPlot(unit: Unit): Unit {
  const { done } = unit;
  if (done.fired === 'cancelled') return { ...unit, done: { ...done, fired: done.shelled ? 'indirectly' : null } };
  return unit.plot ? { ...unit, plot: null } : unit;
}

/** 3.7: a boat's wave and sea hex are secret until it is staged. */
function withoutAssignment({ options }: Scenario, unit: Unit): Unit {
  return options.freeSetup && unit.status === 'waiting' && !unit.enter ? { ...unit, turn: null, berth: null } : unit;
}

/** The position with the secrets of others removed. */
export function known(position: Position, viewer: Viewer): Position {
  if (viewer === 'referee') return position;
  const { scenario, state } = position;
  const standard = {
    scenario: knownScenario(scenario, viewer),
    state: {
      ...state,
      units: state.units.map((unit) => (unit.side === viewer ? unit : withoutAssignment(scenario, withoutPlot(unit)))),
      // Only the mover knows whether, and where, a move goes on.
      pending: state.pending.filter((it) => it.kind !== 'move' || unitOf(position, it.unit).side === viewer),
    },
  };
  return hooksOf(scenario).known(standard, viewer);
}

function versionFor(event: GameEvent, viewer: Side | 'audience'): GameEvent | null {
  const { seenBy = SIDES, unseen } = event;
  const missed = (viewer === 'audience' ? SIDES : [viewer]).filter((side) => !seenBy.includes(side));
  if (missed.some((side) => !unseen?.[side])) return null;
  return versionWithout(
    event,
    missed.flatMap((side) => unseen?.[side] ?? []),
  );
}

const versions = new WeakMap<GameEvent, Partial<Record<Viewer, GameEvent | null>>>();

/** The events that the viewer saw, each without the parts that it did not. An event's version is always the same object. */
export function eventsSeenBy(events: readonly GameEvent[], viewer: Viewer): GameEvent[] {
  if (viewer === 'referee') return [...events];
  return events.flatMap((event) => {
    if (!event.seenBy) return event;
    if (event.seenBy.length === 0 && !event.unseen) return [];
    const byViewer = versions.get(event) ?? {};
    versions.set(event, byViewer);
    byViewer[viewer] ??= versionFor(event, viewer);
    return byViewer[viewer] ?? [];
  });
}
