import { choicesOf } from '../../../game/choices.ts';
import { whyNot } from '../../../game/legality.ts';
import { contactsOf } from '../../../modules/contacts/mission.ts';
import { needsToBreach, needsToMark, usesBangalores } from '../../../modules/contacts/pioneering.ts';
import { markerIn, placedOf } from '../../../rules/lookup.ts';
import type { Order, OrderOf } from '../../../rules/orders.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import { counted, needsWords } from '../../../words/terms.ts';
import type { Deed } from '../../orders/deeds.ts';
import type { Offer } from '../../orders/offers.ts';
import type { Remark } from '../../orders/preview.ts';
import { chanceOn } from '../odds.ts';

export type Pioneering = OrderOf<'breach' | 'mark'>;

export function isPioneering(order: Order): order is Pioneering {
  return order.type === 'breach' || order.type === 'mark';
}

function offerOf(position: Position, order: Pioneering): Offer {
  const { hex, type } = order;
  const chance = chanceOn(type === 'breach' ? needsToBreach(position) : needsToMark(position, order));
  const [verb, words] = type === 'breach' ? ['Cut', 'Fire a Bangalore towards'] : ['Mark', 'Mark a path in'];
  return { hex, look: 'work', tag: `${verb} ${chance}`, label: `${words} ${hex}, ${chance}`, order, action: { order } };
}

export function pioneeringOffers(position: Position, unit: Unit): Offer[] {
  return [...choicesOf(position, unit, ['breach', 'mark'])].filter(isPioneering).map((it) => offerOf(position, it));
}

/** Beside wire or mines, a button that says why nothing can be done about them yet. */
export function refusedPioneering(position: Position, unit: Unit): Deed[] {
  const { board } = position.scenario;
  const { id, hex: from } = unit;
  if (!from) return [];
  const refused = (label: string, type: Pioneering['type'], isThere: (hex: string) => boolean): Deed[] => {
    const deeds = board
      .hex(from)
      .neighbours.filter(isThere)
      .map((hex): Pioneering => ({ type, unit: id, hex }))
      .map((order) => ({ label, action: { order }, refusal: whyNot(position, order) }));
    return deeds.every(({ refusal }) => refusal) ? deeds.slice(0, 1) : [];
  };
  const isWired = (hex: string): boolean => board.wire.has(board.hexside(from, hex));
  const isMined = (hex: string): boolean => markerIn(position, hex, 'mines') !== undefined;
  return [
    ...(usesBangalores(position, unit) ? refused('Fire a Bangalore', 'breach', isWired) : []),
    ...(unit.type.kind === 'engineer' ? refused('Mark a path', 'mark', isMined) : []),
  ];
}

export function remarksOnPioneering(position: Position, order: Pioneering): Remark[] {
  if (order.type === 'mark') {
    return [
      { text: `A path removes the mines, and needs ${needsWords(needsToMark(position, order))}.` },
      { text: `On a 1 a mine attacks ${placedOf(position, order.unit).name}.`, isWarning: true },
    ];
  }
  const { bangalores, isRaining } = contactsOf(position);
  const spent = isRaining ? 'In this rain, a shot that fails is not spent.' : 'It is spent even if it fails.';
  return [
    { text: `It cuts the wire on ${needsWords(needsToBreach(position))}. ${spent}` },
    { text: `The company has ${counted(bangalores, 'Bangalore')}.` },
    ...(markerIn(position, order.hex, 'mines') ? [{ text: `There are mines in ${order.hex}.`, isWarning: true }] : []),
  ];
}
