import type { GameEvent } from '../../rules/events.ts';
import { isPlaced, placedOf } from '../../rules/lookup.ts';
import type { Procedure } from '../../rules/procedures.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position } from '../../rules/state.ts';
import { isVehicle, type Side } from '../../scenario/vocabulary.ts';
import { withNews } from '../change.ts';
import type { Change, Hooks } from '../hooks.ts';
import { leaving } from './headquarters.ts';
import { contactsOf, missionOf } from './mission.ts';
import { alliesIn } from './sites.ts';

/** 17.2: in hexes. */
export const APPROACH = 1;
/** 17.12 */
export const SMOKE_TURNS = 2;

function headquartersRolls(position: Position, side: Side): Procedure[] {
  const { turn } = position.state;
  return missionOf(position)
    .headquarters.filter((it) => it.side === side && it.from <= turn && turn <= it.to)
    .map(({ table }) => ({ kind: 'table', table, side, hex: null }));
}

/** 17.10 */
function changeOfLight(position: Position): Outcome {
  const { light, weather } = {
    ...contactsOf(position),
    ...Object.assign({}, ...missionOf(position).visibility.filter(({ turn }) => turn === position.state.turn)),
  };
  const isSame = light === contactsOf(position).light && weather === contactsOf(position).weather;
  return { events: isSame ? [] : [{ type: 'visibility-changed', rule: '17.10', light, weather }] };
}

/** 17.5 and 17.6 */
function openGermanTurn(position: Position): Outcome {
  const due = missionOf(position)
    .timetable.filter(({ turns }) => turns.includes(position.state.turn))
    .flatMap(({ hexes, grade, table }) => hexes.map((hex) => ({ hex, grade, table })));
  return {
    events: due.map(({ hex, grade }) => ({ type: 'attack-due', rule: '17.5', hex, grade })),
    next: [
      ...headquartersRolls(position, 'german'),
      ...due.map(({ hex, table }): Procedure => ({ kind: 'table', table, side: 'german', hex })),
    ],
  };
}

/** 17.6, 17.11 and 17.12 */
function openAlliedTurn(position: Position): Outcome {
  const { smoke, flares } = contactsOf(position);
  const thinned = smoke.filter(({ turn }) => turn + SMOKE_TURNS <= position.state.turn);
  return {
    events: [
      ...thinned.map(({ hex }): GameEvent => ({ type: 'smoke-lifted', rule: '17.12', hex })),
      ...flares.map((hex): GameEvent => ({ type: 'flare-died', rule: '17.11', hex })),
    ],
    next: headquartersRolls(position, 'allied'),
  };
}

function openings({ position, events }: Change): Outcome {
  const opens = (phase: string): boolean => events.some((it) => it.type === 'phase-began' && it.phase === phase);
  if (events.some(({ type }) => type === 'turn-began')) return changeOfLight(position);
  if (opens('german.fire')) return openGermanTurn(position);
  return opens('allied.fire') ? openAlliedTurn(position) : { events: [] };
}

/** 17.2 */
function approaches({ position }: Change): Outcome {
  const { scenario, state } = position;
  const allies = state.turn > 0 ? alliesIn(position) : [];
  const met = contactsOf(position).markers.flatMap((marker) => {
    const unit = allies.find(({ hex }) => scenario.board.distance(hex, marker.hex) <= APPROACH);
    return unit ? { ...marker, unit: unit.id } : [];
  });
  return {
    events: met.map(({ unit, hex, grade }) => ({ type: 'contact-made', rule: '17.2', unit, hex, grade })),
    next: met.map(({ table, unit }) => ({ kind: 'table', table, side: 'german', hex: placedOf(position, unit).hex })),
  };
}

/** 17.7 */
function exits({ position }: Change): Outcome {
  const ends = missionOf(position).routes.flatMap(({ hexes, exits }) => (exits ? hexes.slice(-1) : []));
  const gone = position.state.units
    .filter(isPlaced)
    .filter(({ side, type, hex }) => side === 'german' && isVehicle(type.kind) && ends.includes(hex));
  return { events: gone.map((unit) => leaving(unit, '17.7')) };
}

/** 3.10: a contact that the referee brings about waits for whatever was already under way. */
function interrupted(change: Change, { events, next = [] }: Outcome): Change {
  const pending = change.pending[0]?.step ? [...change.pending, ...next] : [...next, ...change.pending];
  return withNews({ ...change, pending }, events);
}

function upkeep(_: Position, change: Change): Change {
  if (change.position.state.result || change.events.length === 0) return change;
  const after = [openings, approaches, exits].reduce((sofar, of) => interrupted(sofar, of(sofar)), change);
  const halted = after.events.flatMap((event) => (event.type === 'contact-made' ? event.unit : []));
  return { ...after, pending: after.pending.filter((it) => it.kind !== 'move' || !halted.includes(it.unit)) };
}

/** Section 17 */
export const CONTACTS: Partial<Hooks> = { upkeep };
