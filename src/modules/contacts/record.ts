import { current, type Draft } from 'immer';
import type { GameEvent } from '../../rules/events.ts';
import { alterGround, put, unit, type Writing } from '../../rules/writing.ts';
import type { Contacts } from './facts.ts';
import { airOf } from './sight.ts';

/** Says whether the air has changed. */
function recordAir({ state }: Writing, contacts: Draft<Contacts>, event: GameEvent): boolean {
  switch (event.type) {
    case 'visibility-changed':
      Object.assign(contacts, { light: event.light, weather: event.weather });
      return true;
    case 'smoke-laid':
    case 'smoke-lifted':
      contacts.smoke = contacts.smoke.filter(({ hex }) => hex !== event.hex);
      if (event.type === 'smoke-laid') contacts.smoke.push({ hex: event.hex, turn: state.turn });
      return true;
    case 'flare-lit':
    case 'flare-died':
      contacts.flares = contacts.flares.filter((hex) => hex !== event.hex);
      if (event.type === 'flare-lit') contacts.flares.push(event.hex);
      return true;
    default:
      return false;
  }
}

function recordSupport(contacts: Draft<Contacts>, event: GameEvent): void {
  const agency = 'battery' in event && contacts.support.find(({ id }) => id === event.battery);
  if (!agency) return;
  if (event.type === 'barrage-fired') agency.missions = Math.max(agency.missions - 1, 0);
  if (event.type === 'resupplied') agency.missions = event.rounds;
  if (event.type === 'barrage-fired' || event.type === 'fire-called') agency.isBusy = true;
  if (event.type === 'fire-called' && !event.isHandOff) contacts.callsMade++;
}

function recordUnits(at: Writing, event: GameEvent): void {
  switch (event.type) {
    case 'fired':
    case 'opportunity-fired':
    case 'plot-fired':
      for (const firer of event.units.map((id) => unit(at, id))) if (firer.rounds) firer.rounds--;
      return;
    case 'rearmed':
      unit(at, event.unit).rounds = event.rounds;
      return;
    case 'fell-back':
      put(at, event.unit, event.hex, 'ashore');
      return;
    case 'left-the-field':
      put(at, event.unit, null, 'returned');
      Object.assign(unit(at, event.unit), { plot: null, dispersed: false });
      return;
    case 'breach-tried':
    case 'marking-tried':
      unit(at, event.unit).done.assaulted = true;
  }
}

function recordField(contacts: Draft<Contacts>, event: GameEvent): void {
  switch (event.type) {
    case 'turn-began':
      Object.assign(contacts, { inForce: [], callsMade: 0 });
      for (const agency of contacts.support) agency.isBusy = false;
      return;
    case 'contact-made':
    case 'contact-removed':
    case 'contact-placed':
      contacts.markers = contacts.markers.filter(({ hex }) => hex !== event.hex);
      if (event.type === 'contact-placed')
        contacts.markers.push({ hex: event.hex, grade: event.grade, table: event.table });
      return;
    case 'headquarters-event':
      contacts.inForce.push(event.happening);
      if (event.happening === 'rain') contacts.isRaining = !contacts.isRaining;
      return;
    case 'foxholes-set':
      contacts.foxholes = [
        ...contacts.foxholes.filter((hex) => hex !== event.hex),
        ...(event.areDug ? [event.hex] : []),
      ];
      return;
    case 'breach-tried':
      if (event.isSpent) contacts.bangalores = Math.max(contacts.bangalores - 1, 0);
  }
}

export function record(at: Writing, event: GameEvent): void {
  const contacts = at.draft.contacts as Draft<Contacts>;
  recordField(contacts, event);
  recordSupport(contacts, event);
  recordUnits(at, event);
  if (recordAir(at, contacts, event)) alterGround(at, { air: airOf(at.scenario.board, current(contacts)) });
}
