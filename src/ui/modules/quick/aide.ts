import { choicesOf, reachIn } from '../../../game/choices.ts';
import { whyNotBombard } from '../../../modules/quick/barrage.ts';
import { dumpIn, hasFuel, quickOf } from '../../../modules/quick/battle.ts';
import { placedOf, unitOf } from '../../../rules/lookup.ts';
import { actorsOf, type Order, type OrderOf } from '../../../rules/orders.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import { has } from '../../../rules/units.ts';
import { questionIn } from '../../../words/faces.ts';
import { leaderIn } from '../../../words/modules/quick-score.ts';
import type { Deed } from '../../orders/deeds.ts';
import { type Draft, isBlasting, picking } from '../../orders/draft.ts';
import type { Offer } from '../../orders/offers.ts';
import type { Remark } from '../../orders/preview.ts';
import { copyLink, recipeOf } from '../../quick/link.ts';
import type { Aide } from '../aides.ts';
import { barrageOffers, bestShots, blastPreview, remarksOnBlast, shotOffers } from './blasting.ts';
import { remarksOnMove, withProspects } from './moves.ts';
import { Reckoning } from './Reckoning.tsx';
import { TurnCard } from './TurnCard.tsx';
import { ending, isTurnFresh, prompt, recap, unitInHand, wasteIn } from './turn.ts';

function healingsBy(position: Position, medic: Unit): OrderOf<'rally'>[] {
  return has(medic, 'medic') ? [...choicesOf(position, medic, ['rally'])].filter((it) => it.type === 'rally') : [];
}

/** One in the medic's own hex is only on his card, so that a click there still goes round the stack. */
function healOffers(position: Position, medic: Unit): Offer[] {
  return healingsBy(position, medic)
    .map((order): Offer => {
      const { hex, name } = placedOf(position, order.unit);
      return { hex, look: 'work', tag: 'Heal', label: `Heal ${name} in ${hex}`, order, action: { order } };
    })
    .filter(({ hex }) => hex !== medic.hex);
}

/** With nobody picked, a target's row must say whose shot it is. */
function withFirer(position: Position, offer: Offer): Offer {
  const [firer] = actorsOf(offer.order);
  return firer && offer.look === 'target'
    ? { ...offer, label: `${offer.label} (${unitOf(position, firer).name})` }
    : offer;
}

function offers(position: Position, { tool, attack, units: [picked] }: Draft, usual: Offer[]): Offer[] {
  if (tool === 'sight') return usual;
  if (!picked) return [...usual, ...bestShots(position)].map((offer) => withFirer(position, offer));
  const unit = unitOf(position, picked);
  if (tool === 'bombard') return barrageOffers(position, unit);
  return [
    ...usual.map((offer) => withProspects(position, offer)),
    ...shotOffers(position, unit),
    ...(attack ? [] : healOffers(position, unit)),
  ];
}

/** A healing is on the medic's card, and on his patient's. */
function deeds(position: Position, unit: Unit): Deed[] {
  const name = (id = ''): string => unitOf(position, id).name;
  const healings = position.state.units
    .flatMap((medic) => healingsBy(position, medic))
    .filter((order) => order.by === unit.id || order.unit === unit.id)
    .map((order): Deed => {
      const label = order.by === unit.id ? `Heal ${name(order.unit)}` : `Have ${name(order.by)} heal it`;
      return { label, action: { order }, refusal: null };
    });
  const draft: Draft = { ...picking(position, [unit.id]), tool: 'bombard' };
  return whyNotBombard(position, unit)
    ? healings
    : [...healings, { label: 'Call the barrage', action: { draft }, refusal: null }];
}

function remarks(position: Position, order: Order): Remark[] {
  const actor = order.type === 'rally' ? order.by : actorsOf(order)[0];
  const waste = actor !== unitInHand(position)?.id && wasteIn(position);
  return [
    ...(order.type === 'move' ? remarksOnMove(position, order) : []),
    ...(isBlasting(order) ? remarksOnBlast(position, order) : []),
    ...(waste ? [{ text: `${waste}, but not after this order.`, isWarning: true }] : []),
  ];
}

function meant({ tool, units: [unit] }: Draft, hex: string, position: Position): Order | null {
  if (!unit) return null;
  if (tool === 'bombard') return { type: 'bombard', unit, hex };
  return hasFuel(position, hex) || dumpIn(position, hex) ? { type: 'shoot', unit, hex } : null;
}

function summary(position: Position): string {
  const leader = leaderIn(position);
  if (position.state.result) return 'The result';
  return leader === 'draw' ? 'Score: level' : `${position.scenario.sides[leader]} lead`;
}

export const AIDE: Aide = {
  Card: TurnCard,
  scoring: { summary, Reckoning },
  deeds,
  offers,
  meant,
  remarks,
  prompt,
  ending,
  recap,
  // Of the dice before a turn, only an attack's can be understood by itself.
  isStale: (roll, { position }) => isTurnFresh(position) && !questionIn(roll.position)?.attack,
  opening({ position }) {
    const unit = unitInHand(position);
    // With orders left, a unit that has only the barrage to call is in the way of picking the next.
    const isWanted =
      unit && (quickOf(position).ordersLeft === 0 || wasteIn(position) || reachIn(position, unit).length > 0);
    return picking(position, isWanted ? [unit.id] : []);
  },
  preview(position, order) {
    if (isBlasting(order)) return blastPreview(position, order);
    if (order.type !== 'rally' || !order.by) return null;
    return { kind: 'deed', hexes: [], arrow: [placedOf(position, order.by).hex, placedOf(position, order.unit).hex] };
  },
  menu({ scenario }) {
    const recipe = recipeOf(scenario);
    return { 'Copy the link to this battle': recipe ? () => void copyLink(recipe) : false };
  },
};
