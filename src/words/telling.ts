import type { EventOf, GameEvent } from '../rules/events.ts';
import type { Scenario, UnitId } from '../scenario/scenario.ts';

export interface Telling {
  readonly text: string;
  /** Headings divide the log; `news` is what a recap repeats. */
  readonly weight?: 'turn' | 'phase' | 'news';
}

export interface Cast {
  readonly scenario: Scenario;
  name(unit: UnitId): string;
  names(units: readonly UnitId[]): string;
  /** 13.7: with a word for those that the viewer could not see. */
  firers(event: { units: readonly UnitId[]; partial?: true }, unseen: string): string;
}

export const news = (text: string): Telling => ({ text, weight: 'news' });

/** In the past tense, which suits a name whether it is singular or plural. Null for an event that the log leaves to its neighbours. */
export type Narrators<Types extends GameEvent['type']> = {
  [Type in Types]: (event: EventOf<Type>, cast: Cast) => Telling | string | null;
};

export interface Players {
  readonly scenario: Scenario;
  names(...units: string[]): string;
}

export type Foreteller<Type extends GameEvent['type']> = (
  event: EventOf<Type>,
  players: Players,
) => readonly [what: string, why: string];

/** Null for an event that only ever follows from another. */
export type Foretellers<Types extends GameEvent['type']> = { [Type in Types]: Foreteller<Type> | null };
