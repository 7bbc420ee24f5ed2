import { moverIn } from '../../game/choices.ts';
import type { HexId } from '../../hex/id.ts';
import { testOfStep } from '../../modules/rule-hooks.ts';
import type { Attack } from '../../rules/attack.ts';
import { attackOnStruck, struckBoat } from '../../rules/boats.ts';
import { closeAttack } from '../../rules/close-combat.ts';
import { facesOf } from '../../rules/combat.ts';
import { DIE_FACES } from '../../rules/dice.ts';
import { aimedFire, targetsWith } from '../../rules/direct-fire.ts';
import { minesStop, stepCost } from '../../rules/ground.ts';
import { driftedHex, sinks } from '../../rules/landing.ts';
import { markerIn, placedOf, stackIn, unitOf } from '../../rules/lookup.ts';
import { footprintsOf, opportunityAttack, opportunityFirers } from '../../rules/opportunity-fire.ts';
import type { OrderOf } from '../../rules/orders.ts';
import { fallOf, type Shelling, shellAttacks } from '../../rules/shelling.ts';
import { isConcealedIn } from '../../rules/spotting.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import { has, roomIn } from '../../rules/units.ts';
import { type Column, isVehicle } from '../../scenario/vocabulary.ts';
import { askAides } from '../modules/aides.ts';
import type { JointAttack, Shellfire } from './draft.ts';

const FACE = 1 / DIE_FACES.length;

/** Null while nobody is attacking, or nobody is attacked. */
export function attackOf(position: Position, order: JointAttack): Attack | null {
  if (order.units.length === 0) return null;
  if (order.type !== 'fire') return closeAttack(position, order);
  if (order.targets.length === 0) return null;
  const placed = (id: string): Placed => placedOf(position, id);
  const [firers, mover] = [order.units.map(placed), moverIn(position)];
  if (mover) return opportunityAttack(position, firers, mover);
  return aimedFire(position, firers, targetsWith(position, order.targets.map(placed)));
}

export type Hazard = 'block' | 'overstack' | 'mines';

export interface Arrival {
  readonly hex: HexId;
  readonly chance: number;
  readonly hazard: Hazard | null;
}

export interface LandingForecast {
  readonly sinking: number;
  /** West to east. With the chance of sinking, they add up to 1. */
  readonly arrivals: readonly Arrival[];
  /** The chance that this landing costs a unit, before any fire. */
  readonly loss: number;
}

function hazardIn(position: Position, boat: Unit, hex: HexId): Hazard | null {
  if (markerIn(position, hex, 'block')) return 'block';
  if (roomIn(position, hex) <= 0) return 'overstack';
  return minesStop(position, boat, hex) ? 'mines' : null;
}

export function landingForecast(position: Position, boat: Unit, aim: HexId): LandingForecast {
  const { shoreline } = position.scenario.board;
  const sinking = has(boat, 'dd') ? DIE_FACES.filter(sinks).length * FACE : 0;
  const drifts = DIE_FACES.map((die) => driftedHex(shoreline, aim, die));
  const arrivals = shoreline
    .filter((hex) => drifts.includes(hex))
    .map((hex) => ({
      hex,
      chance: (1 - sinking) * drifts.filter((other) => other === hex).length * FACE,
      hazard: hazardIn(position, boat, hex),
    }));
  const fatal = arrivals.filter(({ hazard }) => hazard === 'block' || hazard === 'overstack');
  return { sinking, arrivals, loss: fatal.reduce((loss, { chance }) => loss + chance, sinking) };
}

export interface ShellForecast {
  /** The hex aimed at comes first. */
  readonly falls: readonly { hex: HexId; chance: number; friends: readonly Placed[] }[];
  /** If it falls on target, with the units where they are now. */
  readonly attacks: readonly Attack[];
  /** If it falls at once and with no scatter, the words for that. */
  readonly atOnce?: string;
}

/** A plot is taken to be still observed when it falls. */
function usualForecast(position: Position, order: OrderOf<'naval' | 'plot'>): ShellForecast {
  const { hex } = order;
  const shelling: Shelling =
    order.type === 'naval'
      ? { side: 'allied', hex, units: [], points: order.points }
      : { side: unitOf(position, order.unit).side, hex, units: [order.unit], points: null };
  const astray =
    order.type === 'naval' ? DIE_FACES.filter((die) => fallOf(true, die) !== 'on-target').length * FACE : 0;
  const around = astray > 0 ? position.scenario.board.hex(hex).neighbours : [];
  return {
    falls: [hex, ...around].map((where) => ({
      hex: where,
      chance: where === hex ? 1 - astray : astray * FACE,
      friends: stackIn(position, where).filter(({ side }) => side === shelling.side),
    })),
    attacks: shellAttacks(position, shelling, hex),
  };
}

export function shellForecast(position: Position, order: Shellfire): ShellForecast {
  const usual = (): ShellForecast =>
    order.type === 'barrage' ? { falls: [], attacks: [] } : usualForecast(position, order);
  return askAides(position, (aide) => aide.forecast?.(position, order, usual)) ?? usual();
}

export interface Exposure {
  readonly hex: HexId;
  readonly firers: readonly Placed[];
  /** If they all fire together. */
  readonly column: Column | null;
}

/** The hexes of a path in which known enemies could take opportunity fire (10.2). */
export function exposureOf(position: Position, { unit: id, path }: OrderOf<'move'>): Exposure[] {
  const { board } = position.scenario;
  const unit = unitOf(position, id);
  const footprints = footprintsOf(position, unit);
  return path.flatMap((hex, step) => {
    const from = path[step - 1] ?? unit.hex;
    const sides = [from ? board.hex(from) : null, board.hex(hex)] as const;
    const cost = stepCost(position, unit.type.kind, ...sides);
    const bellyUp = isVehicle(unit.type.kind) && testOfStep(position, unit, ...sides) !== null;
    footprints.push({
      unit: id,
      hex,
      cost,
      concealed: isConcealedIn(position, unit, hex),
      ...(bellyUp && { bellyUp }),
    });
    const mover: Placed = { ...unit, hex, status: 'ashore' };
    const firers = opportunityFirers(position, mover, footprints);
    return firers.length > 0 ? [{ hex, firers, column: opportunityAttack(position, firers, mover).column }] : [];
  });
}

export interface Fates {
  /** The chance that every target is. */
  readonly eliminated: number;
  readonly dispersed: number;
  /** The chance for a target that is already dispersed. */
  readonly shakenEliminated: number;
}

/** 6.5: DD counts as what it would do to these targets. */
export function fatesOf(position: Position, attack: Attack): Fates {
  const { X, DD, D } = facesOf(position.scenario.resultsTable, attack);
  const allShaken = attack.targets.every((id) => unitOf(position, id).dispersed);
  const shakenEliminated = (X + DD) * FACE;
  return allShaken
    ? { eliminated: shakenEliminated, dispersed: 0, shakenEliminated }
    : { eliminated: X * FACE, dispersed: (DD + D) * FACE, shakenEliminated };
}

export interface BoatStruck {
  readonly boat: Placed;
  readonly chance: number;
  readonly attack: Attack;
}

/** 8.3: the boats that a shot may find, the declared one first. Empty unless it is direct fire at a unit afloat. */
export function boatsStruck(position: Position, declared: Attack): BoatStruck[] {
  const aimedAt = placedOf(position, declared.targets[0] ?? '');
  if (declared.manner !== 'direct' || aimedAt.status !== 'afloat') return [];
  const struck = DIE_FACES.map((die) => struckBoat(position, aimedAt.id, die));
  return [...new Set(struck)].map((boat) => ({
    boat,
    chance: struck.filter((other) => other === boat).length * FACE,
    attack: attackOnStruck(position, declared, boat),
  }));
}
