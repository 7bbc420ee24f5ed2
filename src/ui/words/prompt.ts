import { moverIn } from '../../game/choices.ts';
import { unitOf } from '../../rules/lookup.ts';
import { type Side, sideOf } from '../../scenario/vocabulary.ts';
import { PERSON } from '../../table/settings.ts';
import { phaseName, verdictName } from '../../words/terms.ts';
import { aidesOf } from '../modules/aides.ts';
import type { Draft } from '../orders/draft.ts';
import type { Offer } from '../orders/offers.ts';
import type { Ask, Snapshot } from '../session/snapshot.ts';
import { ordersHint, SIGHT_HINT } from './hints.ts';

/** Whose decision it is, and what they can do. */
export interface Prompt {
  readonly side: Side | null;
  readonly title: string;
  readonly hint: string;
}

function askedPrompt({ side, kind, position }: Ask, draft: Draft, offers: readonly Offer[]): Prompt {
  const { scenario, state } = position;
  const mover = moverIn(position);
  const [top] = state.pending;
  if (mover) {
    const news = `${mover.name} ${state.phase === 'allied.landing' ? 'landed in' : 'entered'} ${mover.hex}.`;
    const stakes = 'Whoever fires gives up their next turn. A dispersal only halts it for the rest of this one.';
    return { side, title: `${scenario.sides[side]} opportunity fire`, hint: `${news} ${stakes}` };
  }
  if (kind === 'overstack' && top?.kind === 'landing') {
    const hint = `${unitOf(position, top.unit).hex} is over the stacking limit, and must lose a unit.`;
    return { side, title: 'Too many on the beach', hint };
  }
  return { side, title: phaseName(scenario, state.phase), hint: ordersHint(position, draft, offers) };
}

export function promptFor(snapshot: Snapshot, draft: Draft, offers: readonly Offer[], isCurtained: boolean): Prompt {
  const { position, ask, isOver, awaited, settings } = snapshot;
  const { scenario, state } = position;
  if (ask && isCurtained && !draft.tool) {
    const hint = `The wave table is secret. Open it when the ${scenario.sides.german} player is ready to look away.`;
    return { side: ask.side, title: phaseName(scenario, state.phase), hint };
  }
  if (ask) {
    const prompt = askedPrompt(ask, draft, offers);
    for (const aide of aidesOf(position)) Object.assign(prompt, aide.prompt?.(ask, draft, prompt));
    return prompt;
  }
  const sightHint = draft.tool === 'sight' ? SIGHT_HINT : null;
  if (isOver && state.result) {
    return { side: null, title: verdictName(scenario, state.result), hint: sightHint ?? 'The game is over.' };
  }
  if (awaited) {
    const hint = `It is the ${scenario.sides[awaited]} player's decision.`;
    return { side: awaited, title: 'Send the file', hint: sightHint ?? hint };
  }
  if (state.phase === 'bag.draw')
    return { side: null, title: 'The draw', hint: sightHint ?? 'A token is being drawn from the bag.' };
  if (state.phase === 'quick.initiative')
    return { side: null, title: 'The initiative', hint: sightHint ?? 'Each side rolls, and the higher goes first.' };
  const side = sideOf(state.phase);
  const hint = settings.seats[side].player === PERSON ? 'Orders are being carried out.' : 'Waiting for the computer.';
  return { side, title: phaseName(scenario, state.phase), hint: sightHint ?? hint };
}
