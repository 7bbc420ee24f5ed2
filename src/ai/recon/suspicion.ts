import type { HexId } from '../../hex/id.ts';
import { isPrepared } from '../../modules/bocage/hedges.ts';
import { intelligenceOf } from '../../modules/fog/sightings.ts';
import { reconOf } from '../../modules/recon/clock.ts';
import { setupZone } from '../../rules/deployment.ts';
import { markerIn } from '../../rules/lookup.ts';
import { isCover } from '../../rules/sight.ts';
import type { Position } from '../../rules/state.ts';
import { remembered } from '../veteran/remembered.ts';

/** The chance that Germans are in a hex of each kind. */
const HELD = { objective: 0.7, works: 0.5, cover: 0.2, open: 0.07 };
/** A hex at least this likely to be held is spotted into, and not walked into. */
export const SUSPECT = 0.15;
/** With no set-up zone, Germans are looked for within this many hexes of an objective. */
const OUTPOSTS = 2;

/** The chance that Germans are in a hex, from the map alone. */
export function likelihoodOf(position: Position, hex: HexId): number {
  const { scenario, state } = position;
  const { board } = scenario;
  const theirs = state.objectives.filter(({ holder }) => holder === 'german');
  if (theirs.some((it) => it.hex === hex)) return HELD.objective;
  if (isPrepared(scenario, hex) || markerIn(position, hex, 'fort')) return HELD.works;
  const zone = setupZone(scenario);
  const isNear = zone.length > 0 ? zone.includes(hex) : theirs.some((it) => board.distance(it.hex, hex) <= OUTPOSTS);
  if (!isNear) return 0;
  return isCover(board.hex(hex)) ? HELD.cover : HELD.open;
}

/** The hexes in which the British have found Germans tonight. */
export function foundIn(position: Position): Set<HexId> {
  return new Set([...reconOf(position).chips.map(({ hex }) => hex), ...intelligenceOf(position, 'allied').contacts]);
}

/** The chance that Germans are in each hex, after all that the night has shown. */
export function suspicionIn(position: Position): (hex: HexId) => number {
  const found = foundIn(position);
  const { searched } = reconOf(position);
  return remembered((hex: HexId) => (found.has(hex) ? 1 : searched.includes(hex) ? 0 : likelihoodOf(position, hex)));
}

/** Germans matter more on an objective. */
export function importanceOf({ state }: Position, hex: HexId): number {
  const most = Math.max(1, ...state.objectives.map(({ points }) => points));
  return 1 + (state.objectives.find((it) => it.hex === hex)?.points ?? 0) / most;
}
