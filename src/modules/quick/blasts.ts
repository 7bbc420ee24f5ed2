import type { HexId } from '../../hex/id.ts';
import type { Die } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isPlaced, placedOf, stackIn, unitOf } from '../../rules/lookup.ts';
import type { Procedure, ProcedureOf } from '../../rules/procedures.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { eliminate, withPassenger } from '../../rules/units.ts';
import type { Terrain } from '../../scenario/vocabulary.ts';
import { enemyOf, isVehicle, type Side } from '../../scenario/vocabulary.ts';
import { dumpIn, hasFuel, quickOf, rulesOf } from './battle.ts';

type Wound = ProcedureOf<'wound'>;

/** 18.8 */
export const BLAST_DAMAGE = 2;

/** 18.12 */
const SHELTERS: Partial<Record<Terrain, Die>> = { woods: 4, town: 3 };

export function damageDump(position: Position, side: Side, hex: HexId, done: number): GameEvent {
  const damage = Math.min(quickOf(position).tally[enemyOf(side)] + done, rulesOf(position).strength);
  return { type: 'dump-damaged', rule: '18.8', side, hex, damage };
}

/** 18.11 */
export function explodeFuel({ scenario: { board } }: Position, hex: HexId): Outcome {
  return {
    events: [{ type: 'fuel-exploded', rule: '18.11', hex }],
    next: board.hex(hex).neighbours.map((near) => ({ kind: 'blast', hex: near, hits: 2, mayShelter: true })),
  };
}

/** 18.12: a blast in one hex. */
export function spreadBlast(position: Position, { hex, hits, mayShelter }: ProcedureOf<'blast'>): Outcome {
  const owner = dumpIn(position, hex);
  if (owner) return { events: [damageDump(position, owner, hex, BLAST_DAMAGE)] };
  if (hasFuel(position, hex)) return explodeFuel(position, hex);
  const wounds = stackIn(position, hex).map(({ id }): Procedure => ({ kind: 'wound', unit: id, hits, mayShelter }));
  return { events: [], next: wounds };
}

/** What a unit must roll to take one hit fewer. Null if it has no such roll. */
export function needsToShelter(position: Position, { unit, mayShelter }: Omit<Wound, 'kind'>): Die | null {
  const victim = unitOf(position, unit);
  if (!mayShelter || !isPlaced(victim) || isVehicle(victim.type.kind)) return null;
  return SHELTERS[position.scenario.board.hex(victim.hex).terrain] ?? null;
}

export function isInTheOpen(position: Position, wound: Wound): boolean {
  return needsToShelter(position, wound) === null;
}

/** 18.12: one hit disperses and a second eliminates. Armour takes one at most from each blast. */
export function fateOf(unit: Placed, hits: number): 'unhurt' | 'dispersed' | 'eliminated' {
  const taken = Math.min(hits, unit.type.kind === 'armour' ? 1 : 2);
  return taken === 0 ? 'unhurt' : taken > 1 || unit.dispersed ? 'eliminated' : 'dispersed';
}

function harm(position: Position, unit: Placed, hits: number): GameEvent[] {
  const fate = fateOf(unit, hits);
  if (fate === 'eliminated') return eliminate(position, unit, 'blast', '18.12');
  const shaken = fate === 'dispersed' ? withPassenger(position, unit).filter(({ dispersed }) => !dispersed) : [];
  return shaken.map(({ id }) => ({ type: 'dispersed', rule: '18.12', unit: id }));
}

export function takeBlast(position: Position, { unit, hits }: Wound): Outcome {
  const victim = unitOf(position, unit);
  return { events: isPlaced(victim) ? harm(position, victim, hits) : [] };
}

export function tryShelter(position: Position, wound: Wound, die: Die): Outcome {
  const needs = needsToShelter(position, wound) as Die;
  const { unit, hits } = wound;
  const tried: GameEvent = { type: 'shelter-tried', rule: '18.12', die, unit, needs, sheltered: die >= needs };
  return { events: [tried, ...harm(position, placedOf(position, unit), hits - Number(die >= needs))] };
}
