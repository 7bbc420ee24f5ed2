import type { HexId } from '../hex/id.ts';
import { isSettingUp } from '../modules/fog/sightings.ts';
import { type Ghost, ghostsIn } from '../rules/intelligence.ts';
import { markerIn, stackIn, unitOf } from '../rules/lookup.ts';
import { isObserved } from '../rules/spotting.ts';
import type { Position } from '../rules/state.ts';
import type { UnitId } from '../scenario/scenario.ts';
import { isVehicle, type Side } from '../scenario/vocabulary.ts';

/** Seen this turn or last, or unlikely to have left. */
function isFresh(position: Position, { unit, hex, turn }: Ghost): boolean {
  const isFixed = unitOf(position, unit).type.move === 0 || markerIn(position, hex, 'fort') !== undefined;
  return isFixed || position.state.turn - turn <= 1;
}

/** A fort that nobody has looked into is taken to hold the heaviest weapon not yet seen, the strongest fort first. */
function garrisons({ state }: Position, isOpen: (hex: HexId) => boolean): [UnitId, HexId][] {
  const ghosts = ghostsIn(state);
  const unmet = state.units
    .filter(
      ({ id, side, status }) => side === 'german' && status === 'unseen' && !ghosts.some(({ unit }) => unit === id),
    )
    .filter(({ enter, type }) => !enter && !isVehicle(type.kind))
    .sort((a, b) => b.type.attack - a.type.attack);
  const isTaken = (hex: HexId): boolean => state.objectives.some((it) => it.hex === hex && it.holder === 'allied');
  return state.markers
    .filter(({ kind, hex }) => kind === 'fort' && isOpen(hex) && !isTaken(hex) && !ghosts.some((it) => it.hex === hex))
    .sort((a, b) => (b.defence ?? 0) - (a.defence ?? 0))
    .flatMap(({ hex }, index): [UnitId, HexId][] => (unmet[index] ? [[unmet[index].id, hex]] : []));
}

/** Under fog of war, what a side knows with its guesses added: enemies in unobserved hexes where they probably are. */
export function withSuspects(position: Position, side: Side): Position {
  const { scenario, state } = position;
  if (!state.fog || isSettingUp(position)) return position;
  const isOpen = (hex: HexId): boolean =>
    scenario.board.hex(hex).terrain !== 'sea' &&
    stackIn(position, hex).length === 0 &&
    !isObserved(position, side, hex);
  const fresh = ghostsIn(state).filter((ghost) => isOpen(ghost.hex) && isFresh(position, ghost));
  const guesses = new Map([...fresh.map(({ unit, hex }) => [unit, hex] as const), ...garrisons(position, isOpen)]);
  if (guesses.size === 0) return position;
  const units = state.units.map((unit) => {
    const hex = guesses.get(unit.id);
    return hex ? { ...unit, hex, status: 'ashore' as const } : unit;
  });
  return { scenario, state: { ...state, units } };
}
