import { undeployed } from '../../rules/deployment.ts';
import { unitOf } from '../../rules/lookup.ts';
import { unassigned, wavesOpenTo } from '../../rules/planning.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { isSameWork, worksInHand } from '../../rules/works.ts';
import { allowanceOf, type Work } from '../../scenario/free-setup.ts';
import { isSetupPhase } from '../../scenario/vocabulary.ts';
import type { Beat } from '../session/snapshot.ts';

export function isSettingUp({ scenario, state }: Position): boolean {
  return scenario.options.freeSetup === true && isSetupPhase(state.phase);
}

export function isPlanning({ state }: Position): boolean {
  return state.phase === 'allied.planning';
}

/** How many works, boats or units the present step of a free set-up has still to place. */
export function leftToPlace(position: Position): number {
  if (isPlanning(position)) return unassigned(position).length;
  return position.state.phase === 'german.works' ? worksInHand(position).length : undeployed(position).length;
}

/** The work last placed or lifted, if another like it is in hand; or else the first that is. */
export function nextWork(position: Position, beat?: Beat): Work | undefined {
  const last = beat?.events.at(-1);
  const handled =
    last?.type === 'work-lifted'
      ? beat?.before.state.markers.find(({ kind, hex }) => kind === last.kind && hex === last.hex)
      : last?.type === 'work-placed' && last.marker;
  const hand = worksInHand(position);
  return hand.find((work) => handled && isSameWork(handled, work)) ?? hand[0];
}

/** The turns on which any wave lands, in order. */
export function waveTurns({ scenario }: Position): number[] {
  const turns = allowanceOf(scenario).flotillas.flatMap(({ waves }) => waves.map(({ turn }) => turn));
  return [...new Set(turns)].sort((a, b) => a - b);
}

/** The turn of the wave that the map shows: the picked boat's, the one asked for, or the first with room. */
export function waveInView(
  position: Position,
  { units: [id], wave }: { units: readonly string[]; wave?: number },
): number {
  const boat = id === undefined ? undefined : unitOf(position, id);
  const open = boat ? wavesOpenTo(position, boat) : waveTurns(position);
  return boat?.turn ?? open.find((turn) => turn === wave) ?? open[0] ?? 1;
}

/** The position with one wave offshore, as the plan has it. For showing only. */
export function asPlanned(position: Position, turn: number): Position {
  const units = position.state.units.map((unit): Unit => {
    const { berth } = unit.carrier ? unitOf(position, unit.carrier) : unit;
    return berth && unit.turn === turn ? { ...unit, hex: berth, status: 'afloat' } : unit;
  });
  return { ...position, state: { ...position.state, units } };
}
