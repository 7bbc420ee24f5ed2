import type { Position } from '../rules/state.ts';
import type { Phase } from '../scenario/vocabulary.ts';

const FOR_BOATS: readonly Phase[] = ['allied.planning', 'allied.landing', 'allied.staging'];

/** Inland the boats' phases never come, and only a game with a night has patrols. */
export function canArise({ scenario: { board, modules }, state }: Position, phase: Phase): boolean {
  if (phase === state.phase) return true;
  if (phase === 'allied.patrol') return modules.recon !== undefined;
  return !FOR_BOATS.includes(phase) || board.offshore.length > 0;
}
