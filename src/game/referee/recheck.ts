import { hasWireTo } from '../../modules/contacts/pioneering.ts';
import { dumpIn, hasFuel } from '../../modules/quick/battle.ts';
import { isPlaced, markerIn, unitOf } from '../../rules/lookup.ts';
import type { Procedure } from '../../rules/procedures.ts';
import type { Position } from '../../rules/state.ts';

/** 3.10: what is left of a procedure once the referee has changed the position under it. */
export function rechecked(procedure: Procedure, before: Position, after: Position): Procedure[] {
  const hasStayed = (id: string): boolean => {
    const { hex, carrier } = unitOf(after, id);
    return hex !== null && hex === unitOf(before, id).hex && carrier === null;
  };
  switch (procedure.kind) {
    case 'attack':
    case 'cover':
    case 'boat': {
      const targets = procedure.attack.targets.filter(hasStayed);
      return targets.length > 0 ? [{ ...procedure, attack: { ...procedure.attack, targets } }] : [];
    }
    case 'shelling': {
      const units = procedure.units.filter((id) => isPlaced(unitOf(after, id)));
      return units.length > 0 || procedure.points !== null ? [{ ...procedure, units }] : [];
    }
    case 'clearing':
      return hasStayed(procedure.unit) && markerIn(after, procedure.hex, procedure.marker) ? [procedure] : [];
    case 'breach':
      return hasStayed(procedure.unit) && hasWireTo(after, procedure.unit, procedure.hex) ? [procedure] : [];
    case 'marking':
      return hasStayed(procedure.unit) && markerIn(after, procedure.hex, 'mines') ? [procedure] : [];
    case 'potshot':
      return hasStayed(procedure.unit) && (hasFuel(after, procedure.hex) || dumpIn(after, procedure.hex))
        ? [procedure]
        : [];
    case 'move':
    case 'opportunity':
    case 'landing':
    case 'crossing':
    case 'spotting':
    case 'registration':
    case 'rally':
    case 'wound':
      return hasStayed(procedure.unit) ? [procedure] : [];
    case 'plots':
    case 'watch':
    case 'darkness':
    case 'table':
    case 'call':
    case 'salvo':
    case 'burst':
    case 'blast':
    case 'reinforcement':
      return [procedure];
  }
}
