import { isSighted } from '../rules/intelligence.ts';
import { markerIn, unitOf } from '../rules/lookup.ts';
import type { Position, State, Unit } from '../rules/state.ts';
import type { CONDITIONS, Test } from './schema.ts';

const IS: Record<(typeof CONDITIONS)[number], (unit: Unit, state: State) => boolean> = {
  ashore: ({ status }) => status === 'ashore',
  afloat: ({ status }) => status === 'afloat',
  eliminated: ({ status }) => status === 'eliminated',
  dispersed: ({ status, dispersed }) => dispersed && status !== 'eliminated',
  unharmed: ({ status, dispersed }) => !dispersed && status !== 'eliminated',
  spotted: ({ spotted }) => spotted,
  fired: ({ done, forfeit }) => done.fired !== null || forfeit,
  sighted: (unit, state) => unit.hex !== null && isSighted(state, unit),
};

/** A list in a test means any one of them. */
function isSo(position: Position, { unit: ids, is, hex: hexes, has, holder, phase }: Test): boolean {
  const { state } = position;
  if (phase && phase !== state.phase) return false;
  if (ids) {
    return ids
      .map((id) => unitOf(position, id))
      .some(
        (unit) => (!is || is.some((it) => IS[it](unit, state))) && (!hexes || hexes.some((hex) => hex === unit.hex)),
      );
  }
  return (
    hexes?.some(
      (hex) =>
        (!has || markerIn(position, hex, has)) &&
        (!holder || state.objectives.some((objective) => objective.hex === hex && objective.holder === holder)),
    ) ?? true
  );
}

export function allHold(position: Position, tests: readonly Test[]): boolean {
  return tests.every((test) => isSo(position, test) !== (test.not ?? false));
}
