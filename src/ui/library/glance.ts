import { type RefObject, useEffect, useState } from 'react';
import type { Position } from '../../rules/state.ts';
import { InputError } from '../../scenario/input-error.ts';
import { enemyOf, SIDES } from '../../scenario/vocabulary.ts';
import { peopleIn } from '../../table/settings.ts';
import type { Table } from '../../table/table.ts';
import { reopenTable, viewerAt } from '../session/seating.ts';

/** What a card shows of its save: who plays and how things stand, or else why it will not open. */
export interface Glance {
  readonly position: Position | null;
  readonly note: string;
}

function playersOf({ game, settings, prompt }: Table): string {
  const { sides } = game.position.scenario;
  const { post, seats, night } = settings;
  if (night) return 'Refereed';
  if (post) {
    const waiting = prompt?.decision.seat === enemyOf(post.here) ? ': waiting for their file' : '';
    return `${sides[post.here]}, by file${waiting}`;
  }
  const [side, other] = peopleIn(settings);
  if (!side) return SIDES.map((it) => `${sides[it]} ${seats[it].player}`).join(' against ');
  return other ? 'Two players' : `${sides[side]}, against the ${seats[enemyOf(side)].player} computer`;
}

function glanceAt(save: string): Glance {
  try {
    const table = reopenTable(save);
    return {
      position: table.positionFor(table.settings.night ? 'audience' : viewerAt(table.settings)),
      note: playersOf(table),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { position: null, note: `${error.message}.` };
  }
}

/** A save is opened only when its card comes into view, and each in a task of its own. */
export function useGlance(card: RefObject<HTMLElement | null>, save: string): Glance | null {
  const [glance, setGlance] = useState<Glance | null>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      setTimeout(() => setGlance(glanceAt(save)));
    });
    if (card.current) watcher.observe(card.current);
    return () => watcher.disconnect();
  }, [card, save]);
  return glance;
}
