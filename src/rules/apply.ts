import { castDraft, Immer } from 'immer';
import type { ModuleEvent } from '../modules/facts.ts';
import { modulesIn } from '../modules/rule-hooks.ts';
import { SIDES } from '../scenario/vocabulary.ts';
import { addedCounter, amended } from './amendments.ts';
import type { GameEvent } from './events.ts';
import { withReport } from './intelligence.ts';
import { type Position, type Unit, unitFrom } from './state.ts';
import { FRESH_PHASE, NO_DEEDS } from './state-parts.ts';
import { addTo, change, learn, put, unit, type Writing } from './writing.ts';

// The types already keep the state read-only, and V8 searches a frozen array several times more slowly.
const { produce } = new Immer({ autoFreeze: false });

/** The only writer of the state. It records what the events say, and judges nothing. */
export function apply(position: Position, events: readonly GameEvent[]): Position {
  const { scenario } = position;
  let { state } = position;
  for (const event of events) {
    const before = state;
    state = produce(before, (draft) => {
      const at = { draft, state: before, scenario };
      record(at, event);
      for (const hooks of modulesIn(scenario)) hooks.record(at, event);
    });
  }
  if (state === position.state) return position;
  const { amendments } = state;
  return { scenario: amendments === position.state.amendments ? scenario : amended(scenario, amendments), state };
}

function record(at: Writing, event: GameEvent): void {
  const { draft, state } = at;
  switch (event.type) {
    case 'turn-began':
      draft.turn = event.turn;
      return;
    case 'phase-began':
      draft.phase = event.phase;
      draft.thisPhase = castDraft(FRESH_PHASE);
      learn(at, SIDES, (known) => ({ ...known, contacts: [], halted: [] }));
      return;
    case 'player-turn-ended':
      for (const id of event.recovered) unit(at, id).dispersed = false;
      change(
        at,
        (it) => it.side === event.side && (it.forfeit || it.done !== NO_DEEDS),
        (it) => Object.assign(it, { forfeit: false, done: NO_DEEDS }),
      );
      return;
    case 'awaiting':
      draft.pending = event.pending;
      return;
    case 'game-ended':
      draft.result = event.result;
      return;

    case 'assigned':
    case 'unassigned':
    case 'postponed':
      change(
        at,
        (it) => it.id === event.unit || it.carrier === event.unit,
        (it) => Object.assign(it, { turn: 'turn' in event ? event.turn : null }),
      );
      if (event.type !== 'postponed') unit(at, event.unit).berth = event.type === 'assigned' ? event.hex : null;
      return;
    case 'withdrawn':
      put(at, event.unit, null, 'waiting');
      return;
    case 'deployed':
    case 'arrived':
      put(at, event.unit, event.hex, 'ashore');
      return;
    case 'staged':
      put(at, event.unit, event.hex, 'afloat');
      return;
    case 'moved': {
      const { done } = unit(at, event.unit);
      put(at, event.unit, event.hex, 'ashore');
      done.spent += event.cost;
      done.moved = true;
      done.savedOnRoad ||= event.savedOnRoad;
      done.halted = event.halted;
      const { hex, cost, concealed, bellyUp } = event;
      addTo(at, 'footprints', { unit: event.unit, hex, cost, concealed, ...(bellyUp && { bellyUp }) });
      learn(at, SIDES, (known) => ({ ...known, halted: known.halted.filter((id) => id !== event.unit) }));
      return;
    }
    case 'landed':
      put(at, event.unit, event.hex, 'ashore');
      Object.assign(unit(at, event.unit).done, { spent: event.cost, moved: true, landed: true, halted: event.halted });
      addTo(at, 'footprints', {
        unit: event.unit,
        hex: event.hex,
        cost: unit(at, event.unit).type.move,
        concealed: false,
      });
      return;
    case 'loaded':
    case 'unloaded':
      unit(at, event.unit).carrier = event.type === 'loaded' ? event.carrier : null;
      unit(at, event.unit).done.transport = 'passenger';
      unit(at, event.carrier).done.transport = 'carrier';
      unit(at, event.carrier).done.spent += event.cost;
      return;
    case 'objective-taken':
      for (const objective of draft.objectives) if (objective.hex === event.hex) objective.holder = event.side;
      return;

    case 'spotted':
    case 'lost-from-sight':
      unit(at, event.unit).spotted = event.type === 'spotted';
      return;
    case 'fired':
      for (const id of event.units) unit(at, id).done.fired = 'directly';
      addTo(at, 'firedAt', ...event.targets);
      return;
    case 'opportunity-fired':
      for (const id of event.units) unit(at, id).forfeit = true;
      return;
    case 'overran':
      addTo(at, 'stormed', event.hex);
      return;
    case 'assaulted':
      for (const id of event.units) unit(at, id).done.assaulted = true;
      addTo(at, 'stormed', event.hex);
      return;
    case 'dispersed':
      unit(at, event.unit).dispersed = true;
      return;
    case 'eliminated':
      Object.assign(unit(at, event.unit), GONE);
      return;

    case 'plotted':
      unit(at, event.unit).plot = event.hex;
      return;
    case 'plot-cancelled':
      unit(at, event.unit).plot = null;
      unit(at, event.unit).done.fired = 'cancelled';
      return;
    case 'plot-lapsed':
      unit(at, event.unit).plot = null;
      return;
    case 'plot-fired':
      for (const id of event.units) {
        unit(at, id).plot = null;
        Object.assign(unit(at, id).done, { fired: 'indirectly', shelled: true });
      }
      return;
    case 'naval-called':
      addTo(at, 'naval', event.points);
      return;

    case 'work-placed':
    case 'marker-placed':
      draft.markers = [...state.markers, event.marker];
      return;
    case 'work-lifted':
    case 'marker-removed': {
      const index = state.markers.findIndex(({ kind, hex }) => kind === event.kind && hex === event.hex);
      draft.markers = state.markers.filter((_, other) => other !== index);
      return;
    }
    case 'clearing-tried':
      unit(at, event.unit).done.assaulted = true;
      return;
    case 'flailed':
      unit(at, event.unit).done.spent += event.cost;
      return;
    case 'demolished':
      unit(at, event.unit).done.fired = 'directly';
      return;
    case 'bridged':
      unit(at, event.unit).bridgesLaid++;
      return;
    case 'carpeted':
      unit(at, event.unit).carpetsLaid++;
      return;

    case 'sighted':
    case 'slipped-from-sight':
    case 'mines-found':
    case 'charted':
    case 'contact':
    case 'halted':
      learn(at, [event.side], (known) => withReport(known, event, state.turn));
      return;

    case 'unit-added': {
      const counter = addedCounter(at.scenario, event);
      const counters = [...(state.amendments?.counters ?? []), counter];
      draft.amendments = castDraft({ ...state.amendments, counters });
      draft.units.push(castDraft(unitFrom(at.scenario, counter)));
      return;
    }
    case 'turns-set':
      draft.amendments = castDraft({ ...state.amendments, turns: event.turns });
      return;
    case 'freed':
      unit(at, event.unit).carrier = null;
      return;
    case 'rallied':
      unit(at, event.unit).dispersed = false;
      return;

    case 'overridden':
    case 'held-fire':
    case 'attack-resolved':
    case 'attack-too-weak':
    case 'scatter-rolled':
    case 'shells-strayed':
    case 'shells-fell':
    case 'boat-struck':
    case 'ran-in':
    case 'swam':
    case 'drifted':
      return;
    default:
      event satisfies ModuleEvent;
  }
}

const GONE: Partial<Unit> = {
  status: 'eliminated',
  hex: null,
  carrier: null,
  dispersed: false,
  spotted: false,
  plot: null,
};
