import { whyNot } from '../../game/legality.ts';
import type { HexId } from '../../hex/id.ts';
import { isHome } from '../../modules/recon/patrols.ts';
import { NEVER } from '../../rules/ground.ts';
import type { OrderOf } from '../../rules/orders.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { roomIn } from '../../rules/units.ts';
import { best } from '../advice.ts';
import { survey } from '../distance.ts';
import { foundIn, SUSPECT, suspicionIn } from './suspicion.ts';

/** A unit's ways by night, round the Germans that are found or suspected. Distances are in actions, and infinite if there is no way. */
export interface Walker {
  readonly unit: Unit;
  /** The hexes that it keeps out of. */
  readonly closed: ReadonlySet<HexId>;
  actionsTo(hex: HexId): number;
  /** With time in hand for hedges, detours and a rally. */
  actionsHomeFrom(hex: HexId): number;
  /** The longest move along the quickest way, if there is one. */
  moveTowards(hex: HexId): OrderOf<'move'> | undefined;
  readonly home: HexId | undefined;
}

/** A move seldom uses its last half point, and a hedge may take more than its share of tries. */
const SLIPPAGE = 1.2;
const IN_HAND = 1;
const TO_RALLY = 2;

/** 15.4: it risks a suspected hex only if it has no other way home. */
export function walkerFor(position: Position, unit: Unit): Walker {
  const hexes = position.scenario.board.hexes.map(({ id }) => id);
  const suspicion = suspicionIn(position);
  const barred = [...foundIn(position), ...hexes.filter((hex) => roomIn(position, hex, unit) <= 0)];
  const suspected = hexes.filter((hex) => hex !== unit.hex && !unit.enter?.includes(hex) && suspicion(hex) >= SUSPECT);
  const wary = walkerRound(position, unit, new Set([...barred, ...suspected]));
  const isCutOff = unit.hex && unit.enter && wary.actionsHomeFrom(unit.hex) >= NEVER;
  return isCutOff ? walkerRound(position, unit, new Set(barred)) : wary;
}

function walkerRound(position: Position, unit: Unit, closed: ReadonlySet<HexId>): Walker {
  const going = survey(position, unit.side)(unit).avoiding(closed);
  const entries = (unit.enter ?? []).filter((hex) => !closed.has(hex));
  const rally = unit.dispersed ? TO_RALLY : 0;
  // Measured backwards, so that one search serves for every hex.
  const turnsOut = (hex: HexId): number =>
    unit.hex ? going.turns(hex, unit.hex) : turnsHome(hex) + 1 / unit.type.move;
  const turnsHome = (hex: HexId): number => Math.min(...entries.map((entry) => going.turns(hex, entry)));
  const wayTo = (hex: HexId): HexId[] => {
    if (unit.hex) return going.way(unit.hex, hex);
    const entry = best(entries, (it) => -going.turns(it, hex));
    return entry ? [entry, ...going.way(entry, hex)] : [];
  };
  return {
    unit,
    closed,
    home: best(entries, (entry) => (unit.hex ? -going.turns(unit.hex, entry) : -NEVER)),
    actionsTo: (hex) => (closed.has(hex) ? NEVER : rally + Math.ceil(turnsOut(hex))),
    actionsHomeFrom: (hex) => (isHome({ ...unit, hex }) ? 0 : Math.ceil(turnsHome(hex) * SLIPPAGE) + IN_HAND),
    moveTowards: (hex) =>
      wayTo(hex)
        .map((_, last, way): OrderOf<'move'> => ({ type: 'move', unit: unit.id, path: way.slice(0, last + 1) }))
        .findLast((order) => !whyNot(position, order)),
  };
}

/** What must be kept on the clock for a patrol. One that has no way home needs none. */
export function actionsToGetHome({ unit, home, actionsHomeFrom }: Walker): number {
  if (!unit.hex || !home || isHome(unit)) return 0;
  return actionsHomeFrom(unit.hex) + (unit.dispersed ? TO_RALLY : 0);
}
