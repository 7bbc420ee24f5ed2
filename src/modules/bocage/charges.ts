import { type Hexside, hexesBeside } from '../../hex/hexside.ts';
import type { HexId } from '../../hex/id.ts';
import { secretOf } from '../../rules/intelligence.ts';
import { placedOf, unitOf } from '../../rules/lookup.ts';
import { whyLanded, whyNotFreeToMove } from '../../rules/movement.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Outcome, Ruling } from '../../rules/ruling.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import { whyCommitted, whyNotAct } from '../../rules/units.ts';
import type { Charge } from './facts.ts';
import { opened } from './hedges.ts';

const CHARGES_CARRIED = 2;

export function liveCharges({ state }: Position): Charge[] {
  return state.charges?.filter(({ isLive }) => isLive) ?? [];
}

export function chargesLeft({ state }: Position, { id, type }: Unit): number {
  const laid = state.charges?.filter(({ unit }) => unit === id).length;
  return laid === undefined || type.kind !== 'engineer' ? 0 : CHARGES_CARRIED - laid;
}

function whyNotSapper(position: Position, unit: Unit, rule: string): Refusal | null {
  if (!position.state.charges) return no(rule, 'Charges belong to the bocage rules, which this game does not use.');
  if (unit.type.kind !== 'engineer') return no(rule, 'Only engineers handle charges.');
  const shaken = unit.dispersed ? no(rule, `${unit.name} cannot handle charges while dispersed.`) : null;
  return whyNotAct(unit) ?? shaken ?? whyCommitted(unit);
}

/** 14.8: the work takes a whole turn, stationary and undispersed. */
function whyNotWork(position: Position, unit: Unit, hex: HexId): Refusal | null {
  const refusal = whyNotSapper(position, unit, '14.8') ?? whyNotFreeToMove(unit) ?? whyLanded(unit);
  if (refusal) return refusal;
  if (unit.done.moved) return no('14.8', `The work takes a whole turn, and ${unit.name} has moved.`);
  const isBeside = position.scenario.board.distance((unit as Placed).hex, hex) === 1;
  return isBeside ? null : no('14.8', `${hex} is not next to ${unit.name}.`);
}

function sideToward(position: Position, unit: string, hex: HexId): Hexside {
  return position.scenario.board.hexside(placedOf(position, unit).hex, hex);
}

function worked(type: 'charge-laid' | 'charge-cut', position: Position, unit: string, hex: HexId): Outcome {
  const secret = secretOf(position, unitOf(position, unit).side);
  return { events: [{ type, rule: '14.8', ...secret, unit, hexside: sideToward(position, unit, hex) }] };
}

/** 14.8 */
export const lay: Ruling<'lay'> = {
  whyNot(position, { unit: id, hex }) {
    const unit = unitOf(position, id);
    const refusal = whyNotWork(position, unit, hex);
    if (refusal) return refusal;
    if (chargesLeft(position, unit) <= 0) return no('14.8', `${unit.name} has laid both its charges.`);
    const { hedges, wire } = position.scenario.board;
    const hexside = sideToward(position, id, hex);
    if (!hedges.has(hexside) && !wire.has(hexside)) return no('14.8', `There is no hedge or wire on ${hexside}.`);
    const isMined = liveCharges(position).some((it) => it.hexside === hexside && it.side === unit.side);
    return isMined ? no('14.8', `You already have a charge on ${hexside}.`) : null;
  },
  outcome: (position, { unit, hex }) => worked('charge-laid', position, unit, hex),
};

/** 14.8 */
export const cut: Ruling<'cut'> = {
  whyNot(position, { unit: id, hex }) {
    const unit = unitOf(position, id);
    const refusal = whyNotWork(position, unit, hex);
    if (refusal) return refusal;
    const hexside = sideToward(position, id, hex);
    const isThere = liveCharges(position).some((it) => it.hexside === hexside && it.side !== unit.side);
    return isThere ? null : no('14.8', `The enemy has no charge on ${hexside}.`);
  },
  outcome: (position, { unit, hex }) => worked('charge-cut', position, unit, hex),
};

/** An order may name the two hexes either way round, as a map may. */
function chargeOn(position: Position, { side }: Unit, name: string): Charge | undefined {
  const names = [name, hexesBeside(name).reverse().join('-')];
  return liveCharges(position).find((it) => it.side === side && names.includes(it.hexside));
}

/** 14.9 */
export const blow: Ruling<'blow'> = {
  whyNot(position, { unit: id, hexside }) {
    const unit = unitOf(position, id);
    const refusal = whyNotSapper(position, unit, '14.9');
    if (refusal) return refusal;
    if (unit.done.halted === 'charge') return whyNotFreeToMove(unit);
    const charge = chargeOn(position, unit, hexside);
    if (!charge) return no('14.9', `You have no charge on ${hexside}.`);
    if (charge.turn >= position.state.turn) return no('14.9', 'A charge can be blown only from the next turn on.');
    const away = Math.min(
      ...hexesBeside(hexside).map((hex) => position.scenario.board.distance((unit as Placed).hex, hex)),
    );
    return away > unit.type.move ? no('14.9', `${unit.name} is more than one move from the charge.`) : null;
  },
  outcome(position, order) {
    const unit = unitOf(position, order.unit);
    const { hexside } = chargeOn(position, unit, order.hexside) as Charge;
    const secret = secretOf(position, unit.side);
    return {
      events: [
        { type: 'charge-blown', rule: '14.9', ...secret, unit: unit.id, hexside },
        opened(hexside, '14.9', 'charge'),
      ],
    };
  },
};
