import { canAct, choicesOf, moverIn } from '../../../game/choices.ts';
import { isDue, whyNot } from '../../../game/legality.ts';
import { activeUnit } from '../../../modules/bag/activation.ts';
import { whoWouldTakeCover } from '../../../modules/bag/cover.ts';
import { needsToRally } from '../../../modules/bag/rally.ts';
import { isResting } from '../../../modules/bag/rounds.ts';
import { bagOf } from '../../../modules/bag/tokens.ts';
import type { GameEvent } from '../../../rules/events.ts';
import { unitOf } from '../../../rules/lookup.ts';
import type { Order, OrderOf } from '../../../rules/orders.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import { has } from '../../../rules/units.ts';
import { enemyOf } from '../../../scenario/vocabulary.ts';
import { MANNER_WORDS } from '../../../words/arithmetic.ts';
import type { Line } from '../../../words/log.ts';
import { listed } from '../../../words/terms.ts';
import { firerName } from '../../../words/working.ts';
import type { Deed } from '../../orders/deeds.ts';
import { type Draft, picking } from '../../orders/draft.ts';
import type { Offer } from '../../orders/offers.ts';
import type { Remark } from '../../orders/preview.ts';
import type { Command } from '../../panel/commands.ts';
import type { Play } from '../../play/play.ts';
import type { Ask } from '../../session/snapshot.ts';
import type { Prompt } from '../../words/prompt.ts';
import { enemyRecap, missesIn, type Recap, stretchOf } from '../../words/recap.ts';
import type { Aide, Ending } from '../aides.ts';
import { chanceOn } from '../odds.ts';
import { barrageForecast, barrageMeant, barrageOffers, batteryCommands } from './batteries.ts';
import { CoverCard } from './CoverCard.tsx';
import { shotsAfter } from './shots.ts';

const hasToken = (position: Position): boolean => isDue(position, 'barrage');

function namesOf(position: Position, ids: readonly string[]): string {
  return listed(ids.map((id) => unitOf(position, id).name));
}

/** The rallies that commanders could make now. */
function commands(position: Position): OrderOf<'rally'>[] {
  return position.state.units
    .filter((unit) => has(unit, 'commander'))
    .flatMap((commander) => [...choicesOf(position, commander, ['rally'])])
    .filter((order): order is OrderOf<'rally'> => 'by' in order);
}

/** A rally is on the card of the unit that needs it, and on its commander's. */
function deeds(position: Position, unit: Unit): Deed[] {
  if (!hasToken(position)) return [];
  const deed = (label: string, order: Order): Deed => ({ label, action: { order }, refusal: whyNot(position, order) });
  const byCommander = ({ unit: id, by = '' }: OrderOf<'rally'>): string =>
    by === unit.id
      ? `Rally ${id === by ? 'himself' : unitOf(position, id).name}`
      : `Have ${unitOf(position, by).name} rally it`;
  return [
    ...commands(position)
      .filter((order) => order.unit === unit.id || order.by === unit.id)
      .map((order) => deed(byCommander(order), order)),
    ...(unit.dispersed
      ? [deed(`Try to rally (${chanceOn(needsToRally(unit))})`, { type: 'rally', unit: unit.id })]
      : []),
  ];
}

function offers(position: Position, draft: Draft, usual: Offer[]): Offer[] {
  if (draft.tool === 'barrage') return barrageOffers(position, draft);
  if (!hasToken(position)) return usual;
  return usual.map((offer) => {
    const hasShot = offer.order.type === 'move' && shotsAfter(position, offer.order).length > 0;
    return hasShot ? { ...offer, hasShot, label: `${offer.label}, with a shot from there` } : offer;
  });
}

function remarks(position: Position, order: Order): Remark[] {
  if (order.type !== 'move' || !hasToken(position)) return [];
  const unit = unitOf(position, order.unit);
  const shots = shotsAfter(position, order).map(({ targets, column }) => `${namesOf(position, targets)} (${column})`);
  return [
    ...(shots.length > 0 ? [{ text: `From there it can still fire, at +1, on ${listed(shots)}.` }] : []),
    ...(isResting(position, unit) ? [{ text: 'If it moves, it will not recover by resting.', isWarning: true }] : []),
  ];
}

function tokenHint(position: Position, { tool, attack, units: [picked] }: Draft, usual: string): string {
  if (attack) return 'Confirm it below, or choose another target.';
  if (tool === 'barrage') return 'Choose any hex that is not darkened. The shells fall at once.';
  if (tool) return usual;
  const [active, [rally]] = [activeUnit(position), commands(position)];
  const commander = rally?.by
    ? ` ${unitOf(position, rally.by).name} can rally ${unitOf(position, rally.unit).name} for free.`
    : '';
  if (!active && bagOf(position).acting) return `This token is used.${commander}`;
  if (!picked)
    return active
      ? `${active.name} has the token.`
      : `Use one piece: pick a blue-framed unit or a ringed target.${commander}`;
  if (active && active.id !== picked) return `${active.name} has this token. Finish with it to draw the next.`;
  return usual;
}

function prompt({ position, side }: Ask, draft: Draft, usual: Prompt): Partial<Prompt> | null {
  const { scenario, state } = position;
  const [[top], mover] = [state.pending, moverIn(position)];
  if (mover) {
    const stakes = 'Whoever fires has had their activation for this round. A hit ends the move.';
    return { hint: `${mover.name} entered ${mover.hex}. ${stakes}` };
  }
  if (top?.kind === 'cover') {
    const { attack } = top;
    const firers = listed(attack.shares.map((share) => firerName(scenario, share))) || 'an unseen enemy';
    const title = `${listed(whoWouldTakeCover(position, attack).map(({ name }) => name))}: take cover?`;
    return {
      title,
      hint: `${MANNER_WORDS[attack.manner]} from ${firers}. Cover halves all fire for this round, and costs the activation.`,
    };
  }
  return hasToken(position)
    ? { title: `${scenario.sides[side]} token`, hint: tokenHint(position, draft, usual.hint) }
    : null;
}

function ending(position: Position): Ending | null {
  if (!hasToken(position)) return null;
  if (!bagOf(position).acting) return { label: 'Skip this token', waste: null, isUnusual: true };
  const active = activeUnit(position);
  const isArmed = active && canAct(position, active, ['fire', 'assault']);
  return { label: 'Draw the next token', waste: isArmed ? `${active.name} could still attack.` : null };
}

function revise(play: Play, { position, kind }: Ask, usual: Command[]): Command[] {
  const { draft, act } = play;
  if (kind === 'take-cover') {
    return [
      { label: 'Take cover', shortcut: 'f', run: () => act({ order: { type: 'cover' } }) },
      { label: 'Stand fast', shortcut: 'h', run: () => act({ order: { type: 'pass' } }) },
    ];
  }
  return hasToken(position) && !draft.tool && !draft.attack ? [...usual, ...batteryCommands(play, position)] : usual;
}

/** All that has happened since the side's last token. */
function recap({ position, side }: Ask, events: readonly GameEvent[], lines: readonly Line[]): Recap | null {
  if (!hasToken(position) || bagOf(position).acting) return null;
  const from = events.findLastIndex((event) => event.type === 'activation-ended' && event.side === side);
  const stretch = stretchOf(position, events, lines, from + 1, events.length);
  const since = enemyRecap(stretch, enemyOf(side));
  const told = [...since.lines, ...missesIn(stretch)].sort((a, b) => a.index - b.index);
  return told.length > 0 ? { ...since, lines: told, title: from < 0 ? 'So far' : 'Since your last token' } : null;
}

export const AIDE: Aide = {
  Card: CoverCard,
  deeds,
  offers,
  remarks,
  prompt,
  ending,
  recap,
  commands: revise,
  opening({ position }) {
    const active = hasToken(position) && activeUnit(position);
    return hasToken(position) ? picking(position, active ? [active.id] : []) : null;
  },
  meant: barrageMeant,
  forecast: (position, order) => (order.type === 'barrage' ? barrageForecast(position, order) : null),
};
