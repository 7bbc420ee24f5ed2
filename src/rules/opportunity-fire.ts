import { moduleRefusal, whyAlone } from '../modules/rule-hooks.ts';
import type { Board } from '../scenario/board.ts';
import { enemyOf } from '../scenario/vocabulary.ts';
import type { Attack } from './attack.ts';
import { whyTooWeak } from './combat.ts';
import { aimedFire, covers, whyHarmless, whyNotFire, whyOutOfReach } from './direct-fire.ts';
import { isSighted } from './intelligence.ts';
import { isPlaced, placedOf, unitOf } from './lookup.ts';
import type { ProcedureOf } from './procedures.ts';
import { firstRefusal, no, type Refusal } from './refusal.ts';
import type { Ruling } from './ruling.ts';
import { sees } from './sight.ts';
import { spotFirers } from './spotting.ts';
import type { Placed, Position, Unit } from './state.ts';
import type { Footprint } from './state-parts.ts';

type Opportunity = ProcedureOf<'opportunity'>;

export function footprintsOf({ state }: Position, mover: Unit): Footprint[] {
  return state.thisPhase.footprints.filter(({ unit }) => unit === mover.id);
}

/** 10.2: has it watched a quarter of the allowance go, on an unbroken run that ends with the last footprint? */
function hasWatched(board: Board, firer: Placed, mover: Unit, footprints: readonly Footprint[]): boolean {
  const lastUnseen = footprints.findLastIndex(({ hex, concealed }) => concealed || !sees(board, firer.hex, hex));
  const run = footprints.slice(lastUnseen + 1);
  if (run.at(-1)?.bellyUp) return true;
  return run.length > 0 && run.reduce((spent, { cost }) => spent + cost, 0) >= Math.floor(mover.type.move / 4);
}

export function opportunityAttack(position: Position, firers: readonly Placed[], mover: Placed): Attack {
  return aimedFire(position, firers, [mover], 'opportunity');
}

/** Why one unit could not take part in a shot at the mover, whatever the odds came to. */
function whyNotJoinShot(
  position: Position,
  unit: Unit,
  mover: Placed,
  footprints: readonly Footprint[] = footprintsOf(position, mover),
): Refusal | null {
  const firer = unit as Placed;
  const refusal =
    whyNotFire(unit) ??
    whyOutOfReach(position, firer, mover.hex) ??
    moduleRefusal(position, (hooks) => hooks.whyNoOpportunity?.(position, unit));
  if (refusal) return refusal;
  if (!hasWatched(position.scenario.board, firer, mover, footprints)) {
    return no('10.2', `${unit.name} has not watched ${mover.name} spend a quarter of its allowance in the open.`);
  }
  return whyHarmless(position, opportunityAttack(position, [firer], mover));
}

/**
 * Everyone who may fire at the mover; nobody if together they would be too weak.
 * Given other footprints, and the mover where they end, it tells who could fire at a move not yet made.
 */
export function opportunityFirers(
  position: Position,
  mover: Placed,
  footprints: readonly Footprint[] = footprintsOf(position, mover),
): Placed[] {
  const firers = position.state.units.filter(
    (unit): unit is Placed =>
      unit.side !== mover.side &&
      isPlaced(unit) &&
      covers(position, unit, mover.hex) &&
      !whyNotJoinShot(position, unit, mover, footprints),
  );
  if (whyAlone(position, 'opportunity')) return firers.filter((it) => opportunityAttack(position, [it], mover).column);
  return firers.length > 0 && opportunityAttack(position, firers, mover).column ? firers : [];
}

/** 10.1: the enemy is asked only if a legal attack exists. */
export function hasNoShot(position: Position, { unit }: Opportunity): boolean {
  const mover = unitOf(position, unit);
  return !isPlaced(mover) || !isSighted(position.state, mover) || opportunityFirers(position, mover).length === 0;
}

export const opportunityFire: Ruling<'fire', Opportunity> = {
  whyNot(position, { units, targets }, { unit }) {
    const mover = placedOf(position, unit);
    if (targets.length > 1 || targets[0] !== unit) return no('10.3', `Opportunity fire is at ${mover.name} alone.`);
    const firers = units.map((id) => unitOf(position, id));
    return (
      firstRefusal(firers, (firer) => whyNotJoinShot(position, firer, mover)) ??
      (firers.length > 1 ? whyAlone(position, 'opportunity') : null) ??
      whyTooWeak(opportunityAttack(position, firers.filter(isPlaced), mover))
    );
  },
  outcome(position, { units }, { unit }) {
    const mover = placedOf(position, unit);
    const firers = units.map((id) => placedOf(position, id));
    return {
      events: [
        { type: 'opportunity-fired', rule: '10.1', units, unit, hex: mover.hex },
        ...spotFirers(position, firers),
      ],
      next: [{ kind: 'attack', attack: opportunityAttack(position, firers, mover) }],
    };
  },
};

export const holdFire: Ruling<'pass', Opportunity> = {
  whyNot: () => null,
  outcome(position, _, { unit }) {
    const { side, hex } = placedOf(position, unit);
    return { events: [{ type: 'held-fire', rule: '10.1', seenBy: [enemyOf(side)], unit, hex }] };
  },
};
