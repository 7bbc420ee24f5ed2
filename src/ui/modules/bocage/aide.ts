import { choicesOf } from '../../../game/choices.ts';
import { isDue, whyNot } from '../../../game/legality.ts';
import type { Hexside } from '../../../hex/hexside.ts';
import { chargesLeft, liveCharges } from '../../../modules/bocage/charges.ts';
import { placedOf, unitOf } from '../../../rules/lookup.ts';
import type { Order } from '../../../rules/orders.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import { between } from '../../../words/terms.ts';
import type { Deed } from '../../orders/deeds.ts';
import { picking } from '../../orders/draft.ts';
import type { Offer } from '../../orders/offers.ts';
import type { Aide } from '../aides.ts';
import { remarksOnMove, withSurestWays } from './crossings.ts';

function hexsideOf(position: Position, { unit, hex }: { unit: string; hex: string }): Hexside {
  return position.scenario.board.hexside(placedOf(position, unit).hex, hex);
}

function layings(position: Position, unit: Unit): Offer[] {
  return [...choicesOf(position, unit, ['lay'])]
    .filter((order) => order.type === 'lay')
    .map((order) => {
      const label = `Lay a charge ${between(hexsideOf(position, order))}`;
      return { hex: order.hex, look: 'work', tag: 'Charge', label, order, action: { order } };
    });
}

/** It is shown beside any hedge or wire, with the reason if this is not the moment. */
function laying(position: Position, unit: Unit): Deed[] {
  const { board } = position.scenario;
  const { id, hex: from } = unit;
  if (!from || !isDue(position, 'lay') || chargesLeft(position, unit) === 0) return [];
  const isWorthIt = (hexside: Hexside): boolean => board.hedges.has(hexside) || board.wire.has(hexside);
  const refusals = board
    .hex(from)
    .neighbours.filter((hex) => isWorthIt(board.hexside(from, hex)))
    .map((hex) => whyNot(position, { type: 'lay', unit: id, hex }));
  const [first] = refusals;
  if (first === undefined) return [];
  const action = { draft: { ...picking(position, [id]), tool: 'lay' as const } };
  return [{ label: 'Lay a charge', action, refusal: refusals.includes(null) ? null : first }];
}

function deeds(position: Position, unit: Unit): Deed[] {
  const deed = (label: string, order: Order): Deed => ({ label, action: { order }, refusal: whyNot(position, order) });
  const cuts = [...choicesOf(position, unit, ['cut'])].filter((order) => order.type === 'cut');
  const own = unit.type.kind === 'engineer' && isDue(position, 'blow') ? liveCharges(position) : [];
  return [
    ...laying(position, unit),
    ...cuts.map((order) => deed(`Cut the charge ${between(hexsideOf(position, order))}`, order)),
    ...own
      .filter(({ side }) => side === unit.side)
      .map(({ hexside }) => deed(`Blow the charge ${between(hexside)}`, { type: 'blow', unit: unit.id, hexside })),
  ];
}

export const AIDE: Aide = {
  deeds,
  offers: (position, { tool, units: [lead] }, usual) =>
    tool === 'lay' && lead ? layings(position, unitOf(position, lead)) : withSurestWays(position, usual),
  meant: ({ tool, units: [unit] }, hex) => (tool === 'lay' && unit ? { type: 'lay', unit, hex } : null),
  preview: (position, order) =>
    order.type === 'lay' ? { kind: 'deed', hexes: [], arrow: [placedOf(position, order.unit).hex, order.hex] } : null,
  remarks(position, order) {
    if (order.type === 'move') return remarksOnMove(position, order);
    return order.type === 'lay' ? [{ text: 'It can be blown from the next turn on, and leaves a gap.' }] : [];
  },
  prompt: (_, { tool }) =>
    tool === 'lay' ? { hint: 'Choose the hex beyond the hedge or wire that is to be blown.' } : null,
};
