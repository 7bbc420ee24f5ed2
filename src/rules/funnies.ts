import type { HexId } from '../hex/id.ts';
import { moduleRefusal } from '../modules/rule-hooks.ts';
import { barrierRefusal, groundBarrier, stackBarrier } from './ground.ts';
import { markerIn, markersIn, placedOf, unitOf } from './lookup.ts';
import { enterHex, halfAllowance, whyLanded, whyNotAfford, whyNotFreeToMove } from './movement.ts';
import { whyNothingToClear } from './obstacles.ts';
import { no, type Refusal } from './refusal.ts';
import type { Ruling } from './ruling.ts';
import { spotFirers } from './spotting.ts';
import type { Placed, Position } from './state.ts';
import { has, whyCommitted, whyNotAct } from './units.ts';

export const BRIDGES_CARRIED = 3;
export const CARPETS_CARRIED = 3;

/** 9.4 */
export const flail: Ruling<'clear'> = {
  whyNot(position, order) {
    const unit = unitOf(position, order.unit);
    if (!has(unit, 'flail'))
      return no('9.4', 'Only a flail clears mines in the movement phase; engineers work in the assault phase.');
    if (order.marker !== 'mines') return no('9.4', 'A flail clears only mines.');
    return (
      whyNotFreeToMove(unit) ?? whyNothingToClear(position, order) ?? whyNotAfford(unit, halfAllowance(unit), '9.4')
    );
  },
  outcome(position, order) {
    const unit = placedOf(position, order.unit);
    const { id, hex } = unit;
    return {
      events: [
        { type: 'flailed', rule: '9.4', unit: id, hex, cost: halfAllowance(unit) },
        { type: 'marker-removed', rule: '9.4', kind: 'mines', hex },
      ],
    };
  },
};

function whyNotBeside({ scenario }: Position, unit: Placed, hex: HexId, rule: string): Refusal | null {
  return scenario.board.distance(unit.hex, hex) === 1 ? null : no(rule, `${hex} is not next to ${unit.name}.`);
}

/** 9.5 */
export const demolish: Ruling<'demolish'> = {
  whyNot(position, { unit: id, hex }) {
    const unit = unitOf(position, id);
    if (!has(unit, 'avre')) return no('9.5', 'Only an AVRE demolishes blocks.');
    if (!markerIn(position, hex, 'block')) return no('9.5', `There is no block in ${hex}.`);
    return whyNotAct(unit) ?? whyCommitted(unit) ?? whyNotBeside(position, placedOf(position, id), hex, '9.5');
  },
  outcome: (position, { unit, hex }) => ({
    events: [
      { type: 'demolished', rule: '9.5', unit, hex },
      { type: 'marker-removed', rule: '9.5', kind: 'block', hex },
      ...spotFirers(position, [placedOf(position, unit)]),
    ],
  }),
};

function whyNotSpan(position: Position, unit: Placed, id: HexId): Refusal | null {
  const { board } = position.scenario;
  const hex = board.hex(id);
  if (hex.terrain !== 'stream' && !markerIn(position, id, 'trench'))
    return no('9.6', `${id} has no trench or stream to bridge.`);
  const obstacle = markersIn(position, id).find(({ kind }) => ['mines', 'block', 'wreck', 'bridge'].includes(kind));
  if (obstacle) return no('9.6', `No bridge can be laid on the ${obstacle.kind} in ${id}.`);
  const refusal = moduleRefusal(position, (hooks) => hooks.whyNotSpan?.(position, unit, id));
  if (refusal) return refusal;
  const ground = groundBarrier(position, unit, board.hex(unit.hex), hex);
  const barrier = (ground === 'trench' ? null : ground) ?? stackBarrier(position, unit, hex);
  return barrier && barrierRefusal(position, unit, hex, barrier);
}

/** 9.6 */
export const bridge: Ruling<'bridge'> = {
  whyNot(position, { unit: id, hex }) {
    const unit = unitOf(position, id);
    if (!has(unit, 'bridgelayer')) return no('9.6', 'Only a bridgelayer lays bridges.');
    const refusal = whyNotFreeToMove(unit) ?? whyLanded(unit);
    if (refusal) return refusal;
    if (unit.bridgesLaid >= BRIDGES_CARRIED) return no('9.6', `${unit.name} has laid all its bridges.`);
    if (unit.done.spent > 0)
      return no('9.6', `Bridging takes the whole allowance, and ${unit.name} has moved this turn.`);
    const layer = placedOf(position, id);
    return whyNotBeside(position, layer, hex, '9.6') ?? whyNotSpan(position, layer, hex);
  },
  outcome(position, { unit: id, hex }) {
    const unit = unitOf(position, id);
    return {
      events: [
        { type: 'bridged', rule: '9.6', unit: id, hex },
        { type: 'marker-placed', rule: '9.6', marker: { kind: 'bridge', hex } },
        ...enterHex(position, unit, hex, { rule: '9.6', cost: unit.type.move }),
      ],
      next: [{ kind: 'opportunity', unit: id }],
    };
  },
};

/** 9.7 */
export const carpet: Ruling<'carpet'> = {
  whyNot(position, order) {
    const unit = unitOf(position, order.unit);
    if (!has(unit, 'bobbin')) return no('9.7', 'Only a Bobbin lays carpets.');
    const refusal = whyNotFreeToMove(unit) ?? whyLanded(unit);
    if (refusal) return refusal;
    if (unit.carpetsLaid >= CARPETS_CARRIED) return no('9.7', `${unit.name} has laid all its carpets.`);
    const { id, terrain } = position.scenario.board.hex(placedOf(position, unit.id).hex);
    if (terrain !== 'beach' && terrain !== 'bluff') return no('9.7', 'A carpet goes only on beach or bluff.');
    return markerIn(position, id, 'carpet') ? no('9.7', `${id} already has a carpet.`) : null;
  },
  outcome(position, { unit }) {
    const { hex } = placedOf(position, unit);
    return {
      events: [
        { type: 'carpeted', rule: '9.7', unit, hex },
        { type: 'marker-placed', rule: '9.7', marker: { kind: 'carpet', hex } },
      ],
    };
  },
};
