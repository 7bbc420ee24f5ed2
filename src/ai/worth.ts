import type { Attack } from '../rules/attack.ts';
import { facesOf } from '../rules/combat.ts';
import { DIE_FACES } from '../rules/dice.ts';
import { aimedFire, covers } from '../rules/direct-fire.ts';
import { isPlaced, unitOf } from '../rules/lookup.ts';
import type { Position, Unit } from '../rules/state.ts';
import { withPassenger } from '../rules/units.ts';
import { sideOf } from '../scenario/vocabulary.ts';
import { sum } from './advice.ts';
import type { Outlook } from './doctrine.ts';
import { isFunny, unitsOf } from './forces.ts';

function ownWorth(unit: Unit): number {
  if (unit.type.kind === 'truck') return 0.3;
  return 1 + Math.min(unit.type.attack, 20) / 12 + (isFunny(unit) ? 0.8 : 0);
}

/** A rifle platoon is worth a little over 1, and a tank about 2. A carrier counts its passenger. */
export function worthOf(position: Position, unit: Unit): number {
  return sum(withPassenger(position, unit), ownWorth);
}

/** What an attack can expect to take from its targets, each of which has `extra` at stake besides itself. */
function expected({ position, doctrine, stakeOf }: Outlook, attack: Attack, extra: (unit: Unit) => number): number {
  const { X, DD, D } = facesOf(position.scenario.resultsTable, attack);
  if (X + DD + D === 0) return 0;
  const harm = sum(attack.targets, (id) => {
    const unit = unitOf(position, id);
    const isMoving = sideOf(position.state.phase) === unit.side;
    const dispersal = isMoving ? doctrine.dispersalForAMove : doctrine.dispersalForATurn;
    const faces = unit.dispersed ? X + DD : X + (DD + D) * dispersal;
    return faces * (worthOf(position, unit) + extra(unit) + (stakeOf?.(unit) ?? 0));
  });
  return harm / DIE_FACES.length;
}

/** The worth of the units alone that an attack can expect to take. */
export function lossFrom(outlook: Outlook, attack: Attack): number {
  return expected(outlook, attack, () => 0);
}

const menaces = new WeakMap<Outlook, Map<Unit, number>>();

/** The most harm that an enemy could do by itself to any one of our units. */
function menaceOf(outlook: Outlook, enemy: Unit): number {
  const { position, side, doctrine } = outlook;
  if (doctrine.menace === 0 || !isPlaced(enemy) || enemy.side === side) return 0;
  const known = menaces.get(outlook) ?? new Map<Unit, number>();
  menaces.set(outlook, known);
  const victims = (): number[] =>
    unitsOf(position, side)
      .filter(({ hex }) => covers(position, enemy, hex))
      .map((unit) => lossFrom(outlook, aimedFire(position, [enemy], [unit])));
  const menace = known.get(enemy) ?? Math.max(0, ...victims());
  known.set(enemy, menace);
  return menace;
}

/** The worth that an attack can expect to take from the enemy: units, the ground that they hold, and their menace. */
export function harmOf(outlook: Outlook, attack: Attack): number {
  const { position, doctrine } = outlook;
  const points = position.state.objectives.find(({ hex }) => hex === attack.hex)?.points ?? 0;
  const ground = points * doctrine.worthOfAPoint + (attack.shelter === 'fort' ? doctrine.worthOfAFort : 0);
  return expected(
    outlook,
    attack,
    (unit) => ground / attack.targets.length + doctrine.menace * menaceOf(outlook, unit),
  );
}
