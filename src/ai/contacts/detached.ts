import type { Position, Unit } from '../../rules/state.ts';

interface Detachments {
  /** They have orders of their own. */
  readonly busy?: readonly Unit[];
  /** They may fight, but not move. */
  readonly posted?: readonly Unit[];
}

/** The position for the usual play to plan on, in which it can give these units no order that would undo their duty. */
export function withDetached(position: Position, { busy = [], posted = [] }: Detachments): Position {
  if (busy.length + posted.length === 0) return position;
  const detach = (unit: Unit): Unit => {
    if (busy.includes(unit)) return { ...unit, ledBy: 'the mission' };
    return posted.includes(unit) ? { ...unit, done: { ...unit.done, moved: true, spent: unit.type.move } } : unit;
  };
  return { ...position, state: { ...position.state, units: position.state.units.map(detach) } };
}
