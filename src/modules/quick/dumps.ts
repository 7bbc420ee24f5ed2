import type { HexId } from '../../hex/id.ts';
import type { Die } from '../../rules/dice.ts';
import { whyNotFire, whyOutOfReach } from '../../rules/direct-fire.ts';
import type { GameEvent } from '../../rules/events.ts';
import { placedOf, unitOf } from '../../rules/lookup.ts';
import type { ProcedureOf } from '../../rules/procedures.ts';
import { no } from '../../rules/refusal.ts';
import type { Outcome, Ruling } from '../../rules/ruling.ts';
import { spotFirers } from '../../rules/spotting.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import { enemyOf, type Side } from '../../scenario/vocabulary.ts';
import { dumpIn, hasFuel, quickOf, rulesOf } from './battle.ts';
import { damageDump, explodeFuel } from './blasts.ts';

/** The fuel dumps, and the enemy's supply dump. */
export function dumpsToShoot(position: Position, side: Side): HexId[] {
  const { game, bases } = rulesOf(position);
  return [...quickOf(position).fuel, ...(game === 'demolition' && bases ? [bases[enemyOf(side)]] : [])];
}

/** 18.11 */
export function needsToHit({ scenario }: Position, { hex: from, dispersed }: Placed, hex: HexId): Die {
  return (4 - Number(scenario.board.distance(from, hex) === 1) + Number(dispersed)) as Die;
}

/** 18.8 */
export function damageBy({ type }: Unit): number {
  return type.class === 'A' || type.class === 'H' ? 3 : 1;
}

export const shoot: Ruling<'shoot'> = {
  whyNot(position, { unit, hex }) {
    const firer = unitOf(position, unit);
    if (!dumpsToShoot(position, firer.side).includes(hex)) {
      return no('18.11', `${hex} holds neither fuel nor the enemy's supply dump.`);
    }
    return whyNotFire(firer) ?? whyOutOfReach(position, firer as Placed, hex);
  },
  outcome: (position, { unit, hex }) => ({
    events: spotFirers(position, [placedOf(position, unit)]),
    next: [{ kind: 'potshot', unit, hex }],
  }),
};

export function takePotshot(position: Position, { unit, hex }: ProcedureOf<'potshot'>, die: Die): Outcome {
  const firer = placedOf(position, unit);
  const needs = needsToHit(position, firer, hex);
  const hit = die >= needs;
  const shot: GameEvent = { type: 'shot-at-dump', rule: '18.11', die, unit, hex, needs, hit };
  const owner = dumpIn(position, hex);
  if (hit && owner) return { events: [shot, damageDump(position, owner, hex, damageBy(firer))] };
  const { events, next } = hit && hasFuel(position, hex) ? explodeFuel(position, hex) : { events: [], next: [] };
  return { events: [shot, ...events], next };
}
