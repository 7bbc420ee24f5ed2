import { castDraft, type Draft } from 'immer';
import type { GameEvent } from '../../rules/events.ts';
import { findUnit } from '../../rules/lookup.ts';
import { FRESH_PHASE, NO_DEEDS } from '../../rules/state-parts.ts';
import { addTo, alterGround, change, learn, put, unit, type Writing } from '../../rules/writing.ts';
import type { Note, Recon } from './facts.ts';

export const NO_SIGHTING = { sighted: null, shotFrom: null, post: null } as const;

export const DUSK: Recon = {
  minutes: 0,
  looks: [],
  rangings: [],
  chips: [],
  searched: [],
  registrations: [],
  ...NO_SIGHTING,
  reported: [],
};

export function hasNote(notes: readonly Note[], { patrol, hex }: Note): boolean {
  return notes.some((it) => it.patrol === patrol && it.hex === hex);
}

function note(notes: Draft<Note>[], added: Note): void {
  if (!hasNote(notes, added)) notes.push(added);
}

function recordNotes(at: Writing, recon: Draft<Recon>, event: GameEvent): void {
  switch (event.type) {
    case 'spotting-tried':
      if (!event.spotted) recon.looks.push({ patrol: event.unit, hex: event.hex });
      return;
    case 'registration-tried':
      recon[event.registered ? 'registrations' : 'rangings'].push({ patrol: event.unit, hex: event.hex });
      return;
    case 'chip-placed':
      note(recon.chips, { patrol: event.unit, hex: event.hex });
      return;
    case 'found-empty':
      recon.searched = [...new Set([...recon.searched, ...event.hexes])];
      return;
    case 'sightings-exchanged':
      for (const { hex } of at.state.recon?.chips.filter(({ patrol }) => event.units.includes(patrol)) ?? []) {
        for (const patrol of event.units) note(recon.chips, { patrol, hex });
      }
      return;
    case 'eliminated':
      if (at.state.turn > 0) return;
      for (const list of ['chips', 'registrations'] as const)
        recon[list] = recon[list].filter((it) => it.patrol !== event.unit);
      return;
    case 'patrols-reported':
      Object.assign(recon, { looks: [], rangings: [], chips: [], reported: event.units });
      return;
    case 'moved':
    case 'deployed':
      if (at.state.recon?.reported.length) {
        const hasLeft = (id: string): boolean => id === event.unit || findUnit(at, id)?.carrier === event.unit;
        recon.reported = recon.reported.filter((id) => !hasLeft(id));
      }
  }
}

/** Each action of the night starts afresh. */
function forgetDeeds(at: Writing): void {
  change(
    at,
    ({ done }) => done !== NO_DEEDS,
    (it) => Object.assign(it, { done: NO_DEEDS }),
  );
  at.draft.thisPhase = castDraft(FRESH_PHASE);
}

export function record(at: Writing, event: GameEvent): void {
  const recon = at.draft.recon as Draft<Recon>;
  switch (event.type) {
    case 'phase-began':
      if (event.phase === 'allied.patrol') alterGround(at, { sightLimit: at.scenario.modules.recon?.sight });
      return;
    case 'time-passed':
      recon.minutes += event.minutes;
      return;
    case 'watch-kept':
      if (event.sighted !== null) forgetDeeds(at);
      return;
    case 'caught-sight': {
      const { id, hex, type } = unit(at, event.unit);
      Object.assign(recon, { sighted: id, post: event.post ?? null });
      if (hex) addTo(at, 'footprints', { unit: id, hex, cost: type.move, concealed: false });
      return;
    }
    case 'opportunity-fired':
      if (at.state.turn > 0) return;
      for (const id of event.units) unit(at, id).forfeit = false;
      recon.shotFrom = unit(at, event.units[0] ?? event.unit).hex;
      return;
    case 'lost-in-the-dark':
      Object.assign(recon, NO_SIGHTING);
      return;
    case 'patrol-returned':
      put(at, event.unit, null, 'returned');
      unit(at, event.unit).dispersed = false;
      return;
    case 'dawn-broke':
      forgetDeeds(at);
      alterGround(at, { sightLimit: null });
      Object.assign(recon, NO_SIGHTING);
      learn(at, ['german'], (known) => ({ ...known, ghosts: [] }));
      // 15.9: whom a patrol ran into is known only by its chips.
      learn(at, ['allied'], (known) => ({ ...known, contacts: [] }));
      return;
    case 'fired-as-registered':
      for (const id of event.units) Object.assign(unit(at, id).done, { fired: 'directly', shelled: true });
      return;
    default:
      recordNotes(at, recon, event);
  }
}
