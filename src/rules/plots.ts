import type { HexId } from '../hex/id.ts';
import { drillOf, isRegistered } from '../modules/rule-hooks.ts';
import type { UnitType } from '../scenario/schema.ts';
import type { GameEvent } from './events.ts';
import { idsOf, isPlaced, placedOf, unitOf } from './lookup.ts';
import type { ProcedureOf } from './procedures.ts';
import { no, type Refusal } from './refusal.ts';
import type { Outcome, Ruling } from './ruling.ts';
import { canShell, spotFirers } from './spotting.ts';
import type { Position, Unit } from './state.ts';
import { whyCommitted, whyNotAct } from './units.ts';
import { rangeOf } from './weapons.ts';

/** 7.2: (H) plots only beyond a quarter of its range, but for a registered hex (15.11). */
function deadZoneOf(type: UnitType): number {
  return type.class === '(H)' ? Math.floor(type.range / 4) : -1;
}

export function firesIndirectly(type: UnitType): boolean {
  return type.class === 'M' || type.class === '(H)';
}

/** 7.2: why a unit may plot nothing at all. */
export function whyNotPlot(unit: Unit): Refusal | null {
  if (!firesIndirectly(unit.type)) return no('7.2', 'Only M and (H) units fire indirectly.');
  const replotting = unit.done.fired === 'indirectly' && !unit.plot;
  return whyNotAct(unit) ?? (replotting ? null : whyCommitted(unit)) ?? drillOf(unit)?.whyNotPlot?.(unit) ?? null;
}

export const plot: Ruling<'plot'> = {
  whyNot(position, { unit: id, hex }) {
    const refusal = whyNotPlot(unitOf(position, id));
    if (refusal) return refusal;
    const { name, side, type, hex: from } = placedOf(position, id);
    const distance = position.scenario.board.distance(from, hex);
    if (distance > rangeOf(type))
      return no('7.2', `${hex} is ${distance} hexes from ${name}, which reaches ${rangeOf(type)}.`);
    if (distance <= deadZoneOf(type) && !isRegistered(position, side, hex))
      return no('7.2', `${name} cannot plot within ${deadZoneOf(type)} hexes of itself.`);
    return canShell(position, side, hex) ? null : no('7.1', `None of your units observes ${hex}.`);
  },
  outcome: (position, { unit, hex }) => ({
    events: [{ type: 'plotted', rule: '7.2', seenBy: [unitOf(position, unit).side], unit, hex }],
  }),
};

export const cancel: Ruling<'cancel'> = {
  whyNot(position, order) {
    const { name, plot: hex } = unitOf(position, order.unit);
    return hex ? null : no('7.2', `${name} has no fire plotted.`);
  },
  outcome: (position, { unit }) => ({
    events: [{ type: 'plot-cancelled', rule: '7.2', seenBy: [unitOf(position, unit).side], unit }],
  }),
};

/** 7.3: the plots on the first hex, north to south and then west to east, fall together. The rest follow. */
export function firePlots(position: Position, plots: ProcedureOf<'plots'>): Outcome {
  const { side } = plots;
  const plotters = position.state.units.filter(isPlaced).filter((unit) => unit.side === side && unit.plot);
  const order = (hex: HexId): number => position.scenario.board.hex(hex).index;
  const [hex] = plotters.flatMap((unit) => unit.plot ?? []).sort((a, b) => order(a) - order(b));
  if (hex === undefined) return { events: [] };

  const pooled = plotters.filter((unit) => unit.plot === hex);
  const firers = pooled.filter((unit) => !unit.dispersed);
  const lapses = pooled
    .filter((unit) => unit.dispersed)
    .map((unit): GameEvent => ({ type: 'plot-lapsed', rule: '7.3', seenBy: [side], unit: unit.id }));
  if (firers.length === 0) return { events: lapses, next: [plots] };
  const units = idsOf(firers);
  return {
    events: [...lapses, { type: 'plot-fired', rule: '7.3', units, hex }, ...spotFirers(position, firers)],
    next: [{ kind: 'shelling', side, hex, units, points: null }, plots],
  };
}
