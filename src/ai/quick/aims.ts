import type { HexId } from '../../hex/id.ts';
import { backEdgeOf, quickOf, rulesOf } from '../../modules/quick/battle.ts';
import { bearsFlag } from '../../modules/quick/flags.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import type { QuickGame } from '../../scenario/quick-schema.ts';
import { enemyOf, isFoot } from '../../scenario/vocabulary.ts';
import { hexesOf, unitsOf } from '../forces.ts';
import { marchTo } from './marches.ts';

/** Where the game's own terms send a unit. Merits are on the scale of `worthOf`. */
export interface Aim {
  readonly purpose: string;
  readonly goals: readonly HexId[];
  /** The merit of each turn of travel saved, and of getting there. */
  readonly pull: number;
  readonly prize: number;
}

/** What winning outright is worth. */
export const THE_GAME = 10;
const STAKE = { bearer: 6, centre: 1, astray: -0.9 };
/** In hexes. */
const NEAR_A_FLAG = 3;
/** So many go for the enemy's flag, and the rest keep the enemy from their own. */
const RUNNERS = 3;

/** 18.6: is a unit too far from both flags to decide anything soon? */
function isAstray(position: Position, { hex }: Unit): boolean {
  const flags = Object.values(quickOf(position).flags ?? {});
  return hex !== null && flags.every((flag) => position.scenario.board.distance(hex, flag.hex) > NEAR_A_FLAG);
}

/** What hangs on a unit besides its worth. It is negative where the game's terms make the unit matter less. */
export function stakeIn(position: Position, unit: Unit): number {
  const { game, centre } = rulesOf(position);
  if (game === 'annihilation') return has(unit, 'commander') ? THE_GAME : 0;
  if (game === 'flag') return bearsFlag(position, unit) ? STAKE.bearer : isAstray(position, unit) ? STAKE.astray : 0;
  return game === 'crossroads' && unit.hex && centre.includes(unit.hex) ? STAKE.centre : 0;
}

function annihilation(position: Position, unit: Placed): Aim | null {
  if (has(unit, 'commander')) return null;
  const officers = unitsOf(position, enemyOf(unit.side)).filter((it) => has(it, 'commander'));
  return { purpose: 'hunt the enemy officer', goals: hexesOf(officers), pull: 0.4, prize: 1 };
}

function isRunner(position: Position, unit: Placed, flag: HexId): boolean {
  const turnsOf = (it: Placed): number => marchTo(position, it, [flag])(it.hex) * (it.dispersed ? 2 : 1);
  const rivals = unitsOf(position, unit.side).filter(({ type }) => isFoot(type.kind));
  return isFoot(unit.type.kind) && rivals.filter((it) => turnsOf(it) < turnsOf(unit)).length < RUNNERS;
}

function flag(position: Position, unit: Placed): Aim | null {
  const [{ flags }, { bases }, { side }] = [quickOf(position), rulesOf(position), unit];
  if (!flags) return null;
  const [own, theirs] = [flags[side], flags[enemyOf(side)]];
  if (theirs.bearer === unit.id) {
    const goals = backEdgeOf(position.scenario.board, side).map(({ id }) => id);
    return { purpose: 'carry the flag home', goals, pull: 2, prize: 2 * THE_GAME };
  }
  if (own.hex !== bases?.[side] && isRunner(position, unit, own.hex)) {
    return { purpose: 'get our flag back', goals: [own.hex], pull: 1.2, prize: 3 };
  }
  return !theirs.bearer && isRunner(position, unit, theirs.hex)
    ? { purpose: "go for the enemy's flag", goals: [theirs.hex], pull: 1.2, prize: 5 }
    : { purpose: 'cover the flags', goals: [own.hex, theirs.hex], pull: 0.1, prize: 0 };
}

function crossroads(position: Position, unit: Placed): Aim {
  const { centre } = rulesOf(position);
  const others = unitsOf(position, unit.side).filter(({ id, hex }) => id !== unit.id && centre.includes(hex));
  return { purpose: 'make for the crossroads', goals: centre, pull: 0.5, prize: 3 / (1 + others.length) };
}

function demolition(position: Position, unit: Placed): Aim {
  const dump = rulesOf(position).bases?.[enemyOf(unit.side)] ?? unit.hex;
  const goals = position.scenario.board.hex(dump).neighbours;
  return { purpose: 'work towards the supply dump', goals, pull: 0.5, prize: 2 };
}

const AIMS: Record<QuickGame, (position: Position, unit: Placed) => Aim | null> = {
  annihilation,
  flag,
  crossroads,
  demolition,
};

/** Null for a unit that should stay where it is safest. A medic with no better errand follows the wounded. */
export function aimOf(position: Position, unit: Placed): Aim | null {
  const { game } = rulesOf(position);
  if (!has(unit, 'medic') || bearsFlag(position, unit)) return AIMS[game](position, unit);
  const wounded = unitsOf(position, unit.side).filter((it) => it.dispersed && it !== unit && isFoot(it.type.kind));
  const goals = hexesOf(wounded).flatMap((hex) => [hex, ...position.scenario.board.hex(hex).neighbours]);
  if (goals.length > 0) return { purpose: 'go to the wounded', goals, pull: 0.25, prize: 0 };
  return game === 'crossroads' || game === 'flag' ? AIMS[game](position, unit) : null;
}
