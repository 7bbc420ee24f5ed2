import type { ComponentType } from 'react';
import type { GameEvent } from '../../rules/events.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Scenario, UnitId } from '../../scenario/scenario.ts';
import type { Line } from '../../words/log.ts';
import type { MenuItems } from '../kit/Menu.tsx';
import type { Deed } from '../orders/deeds.ts';
import type { Draft, Shellfire } from '../orders/draft.ts';
import type { ShellForecast } from '../orders/forecasts.ts';
import type { Offer } from '../orders/offers.ts';
import type { Preview, Remark } from '../orders/preview.ts';
import type { Command } from '../panel/commands.ts';
import type { Play } from '../play/play.ts';
import type { Ask, Roll } from '../session/snapshot.ts';
import type { Prompt } from '../words/prompt.ts';
import type { Recap } from '../words/recap.ts';

/** The button that ends a phase, and what to ask first if that would waste something. */
export interface Ending {
  readonly label: string;
  readonly waste: string | null;
  /** It is not what a player usually wants next, so it has no key. */
  readonly isUnusual?: boolean;
}

/** What an optional rule adds to giving orders. Wherever it answers null, the usual holds. */
export interface Aide {
  opening?(ask: Ask, picked: readonly UnitId[]): Draft | null;
  /** Revises what a click could do. */
  offers?(position: Position, draft: Draft, usual: Offer[]): Offer[];
  /** The order that a click which offers nothing most likely meant. */
  meant?(draft: Draft, hex: string, position: Position): Order | null;
  deeds?(position: Position, unit: Unit): Deed[];
  preview?(position: Position, order: Order): Preview | null;
  /** What else there is to know of an order, beside its preview. */
  remarks?(position: Position, order: Order): Remark[];
  forecast?(position: Position, order: Shellfire, usual: () => ShellForecast): ShellForecast | null;
  prompt?(ask: Ask, draft: Draft, usual: Prompt): Partial<Prompt> | null;
  ending?(position: Position): Ending | null;
  /** For a game that is won on terms of its own: the words on the score button, and what its sheet holds. */
  readonly scoring?: { summary(position: Position): string; Reckoning: ComponentType<{ position: Position }> };
  menu?(position: Position): MenuItems;
  /** Revises the buttons at the foot of the panel. */
  commands?(play: Play, ask: Ask, usual: Command[]): Command[];
  recap?(ask: Ask, events: readonly GameEvent[], lines: readonly Line[]): Recap | null;
  /** Whether the last die should be left off the panel. `recap` is an aide's own, if one is shown. */
  isStale?(roll: Roll, ask: Ask, recap: Recap | null): boolean;
  /** In the panel, while a person is asked. */
  readonly Card?: ComponentType<{ ask: Ask }>;
}

/** In the order in which they are asked. */
const AIDED = ['bocage', 'recon', 'bag', 'contacts', 'quick'] as const;

export type Aided = (typeof AIDED)[number];

/** Those that `useAides` has fetched. */
export const atHand = new Map<Aided, Aide>();

export function aidedIn({ modules }: Scenario): Aided[] {
  return AIDED.filter((name) => modules[name]);
}

/** For code that runs under `useAides`. */
export function aidesOf({ scenario }: Position): Aide[] {
  return aidedIn(scenario).flatMap((name) => atHand.get(name) ?? []);
}

/** The first answer that any aide has. */
export function askAides<Answer>(position: Position, ask: (aide: Aide) => Answer | null | undefined): Answer | null {
  for (const aide of aidesOf(position)) {
    const answer = ask(aide);
    if (answer) return answer;
  }
  return null;
}
