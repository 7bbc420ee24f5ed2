import type { ReactElement } from 'react';
import { USUAL_SIDES } from '../../game/throws.ts';

/** Places on a three by three grid, in reading order. */
const PIPS: Record<number, readonly number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** Six sides are drawn with pips, and any other number with a numeral. With no face, that one is blank. */
export function Die({ face, sides = USUAL_SIDES }: { face?: number; sides?: number }): ReactElement {
  if (sides !== USUAL_SIDES) {
    return (
      <svg className="die" viewBox="-10 -10 20 20" role="img" aria-label={face ? `Die: ${face} of ${sides}` : 'Die'}>
        <path d="M0-9.5 9.4-3.2V3.2L0 9.5-9.4 3.2V-3.2z" />
        <text y="0.35em" fontSize={15.5 - 2 * String(face).length}>
          {face}
        </text>
      </svg>
    );
  }
  return (
    <svg className="die" viewBox="-10 -10 20 20" role="img" aria-label={`Die: ${face}`}>
      <rect x="-9.4" y="-9.4" width="18.8" height="18.8" rx="3.6" />
      {PIPS[face ?? 0]?.map((pip) => (
        <circle key={pip} cx={((pip % 3) - 1) * 4.8} cy={(Math.floor(pip / 3) - 1) * 4.8} r="1.9" />
      ))}
    </svg>
  );
}
