import { findUnit } from '../../rules/lookup.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position } from '../../rules/state.ts';
import { enemyOf, SIDES, type Side } from '../../scenario/vocabulary.ts';
import { isBackEdge, quickOf, rulesOf } from './battle.ts';

/** 18.7 */
export const POINTS_TO_WIN = 5;

/** 18.5 to 18.8: has a side lost on the game's own terms? */
export function hasLost(position: Position, side: Side): boolean {
  const { scenario, state } = position;
  const [{ game, strength }, { flags, tally }, enemy] = [rulesOf(position), quickOf(position), enemyOf(side)];
  switch (game) {
    case 'annihilation':
      return state.units.some(
        (it) => it.side === side && it.status === 'eliminated' && it.type.abilities.includes('commander'),
      );
    case 'flag': {
      const { hex } = findUnit(position, flags?.[side].bearer ?? '') ?? {};
      return Boolean(hex && isBackEdge(scenario.board, enemy, hex));
    }
    case 'crossroads':
      return tally[enemy] >= POINTS_TO_WIN;
    case 'demolition':
      return tally[enemy] >= strength;
  }
}

/** 18.9: how far the Allies lead on the game's own count. Null if the sides are level on it. */
export function leadOf(position: Position): number | null {
  const { flags, tally } = quickOf(position);
  const countOf = (side: Side): number => (flags ? Number(flags[enemyOf(side)].bearer !== null) : tally[side]);
  return countOf('allied') - countOf('german') || null;
}

/** 18.7: the sides that have a unit in the centre. */
export function sidesInCentre(position: Position): Side[] {
  const { centre } = rulesOf(position);
  return SIDES.filter((side) =>
    position.state.units.some((it) => it.side === side && it.hex && centre.includes(it.hex)),
  );
}

export function scoreCrossroads(position: Position): Outcome {
  const [side, rival] = rulesOf(position).game === 'crossroads' ? sidesInCentre(position) : [];
  if (!side || rival) return { events: [] };
  return { events: [{ type: 'crossroads-scored', rule: '18.7', side, points: quickOf(position).tally[side] + 1 }] };
}
