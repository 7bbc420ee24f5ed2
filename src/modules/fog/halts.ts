import type { HexId } from '../../hex/id.ts';
import { apply } from '../../rules/apply.ts';
import { exitOf } from '../../rules/close-combat.ts';
import type { EventOf, GameEvent } from '../../rules/events.ts';
import { markerIn, placedOf, unitOf } from '../../rules/lookup.ts';
import { whyNotSetOff } from '../../rules/movement.ts';
import type { Order } from '../../rules/orders.ts';
import type { ProcedureOf } from '../../rules/procedures.ts';
import type { Refusal } from '../../rules/refusal.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Change } from '../hooks.ts';
import { markersAt, minesFound } from './chart.ts';
import { contact, intelligenceOf } from './sightings.ts';

function halted({ id, side, hex }: Unit, cause: EventOf<'halted'>['cause']): GameEvent {
  return { type: 'halted', rule: cause === 'blocked' ? '13.6' : '13.5', seenBy: [side], side, unit: id, hex, cause };
}

/** 13.5: the rest of a path is dropped when its side sights an enemy or finds mines. */
export function haltOnNews(change: Change): Change {
  const { position, pending, events } = change;
  const move = pending.find((procedure) => procedure.kind === 'move');
  if (!move) return change;
  const unit = unitOf(position, move.unit);
  const news = events.find((it) => (it.type === 'sighted' || it.type === 'mines-found') && it.side === unit.side);
  if (!news || whyNotSetOff(position, unit)) return change;
  const halt = halted(unit, news.type === 'sighted' ? 'enemy' : 'mines');
  return {
    position: apply(position, [halt]),
    pending: pending.filter((procedure) => procedure !== move),
    events: [...events, halt],
  };
}

function blocked(units: readonly Unit[], hexes: readonly HexId[]): GameEvent[] {
  const { side } = units[0] as Unit;
  return [...[...new Set(hexes)].map((hex) => contact(side, hex)), ...units.map((unit) => halted(unit, 'blocked'))];
}

/** 13.6: a unit that is free to go on, and cannot, has run into something. */
export function stopped(position: Position, { unit: id, path }: ProcedureOf<'move'>): Outcome {
  const unit = unitOf(position, id);
  return { events: whyNotSetOff(position, unit) ? [] : blocked([unit], path.slice(0, 1)) };
}

/** 13.6: an overrun or a bridge that the unseen prevents is called off, and costs nothing. */
export function surprise(position: Position, order: Order, whyNot: () => Refusal | null): Outcome | null {
  if (order.type === 'overrun' && whyNot()) {
    const tanks = order.units.map((id) => placedOf(position, id));
    const exits = tanks.flatMap((tank) => exitOf(position, tank, order.hex)?.id ?? []);
    return { events: blocked(tanks, exits) };
  }
  if (order.type !== 'bridge' || !whyNot()) return null;
  const { hex } = order;
  const layer = unitOf(position, order.unit);
  const charted = markersAt(intelligenceOf(position, layer.side).chart, hex);
  const isMined = markerIn(position, hex, 'mines') && !charted.some(({ kind }) => kind === 'mines');
  return { events: isMined ? [minesFound(hex), halted(layer, 'mines')] : blocked([layer], [hex]) };
}
