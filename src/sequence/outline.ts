import type { Procedure } from '../rules/procedures.ts';
import { PHASES, type Phase } from '../scenario/vocabulary.ts';
import { procedures } from './procedures.ts';
import { stateAt } from './step.ts';

/** Where a state goes on to when nothing special applies, if that is a phase. */
function phaseAfter(path: string): Phase | undefined {
  const next = stateAt(path).always?.at(-1)?.target?.[0]?.path.join('.');
  return PHASES.find((phase) => phase === next);
}

function runFrom(phase: Phase | undefined, until?: Phase): Phase[] {
  return phase && phase !== until ? [phase, ...runFrom(phaseAfter(`${phase}.closed`), until)] : [];
}

/** Something that can interrupt a phase, and the places where it stops for a die or a decision. */
export interface Interrupt {
  readonly kind: Procedure['kind'];
  readonly stops: readonly string[];
}

/** The sequence of play, read from the machine that runs it. */
export const OUTLINE: { readonly setup: Phase[]; readonly turn: Phase[]; readonly interrupts: Interrupt[] } = {
  setup: runFrom(PHASES[0], 'allied.assault'),
  turn: runFrom(phaseAfter('endOfTurn')),
  interrupts: (Object.keys(procedures) as Procedure['kind'][]).map((kind) => ({
    kind,
    stops: Object.values(stateAt(kind).states).flatMap(({ key, meta }) => (meta ? key : [])),
  })),
};
