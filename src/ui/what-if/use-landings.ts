import { useEffect, useState } from 'react';
import { NO_LANDINGS, type Tally } from '../../what-if/tally.ts';
import { landings, TRIALS } from '../../what-if/trials.ts';
import { type Plan, trialOf } from './plan.ts';

const SLICE_MS = 40;

export interface Landings {
  /** So far. */
  readonly tally: Tally;
  /** The last thousand that were finished before these. */
  readonly earlier: Tally | null;
}

/** Lands the wave a slice at a time, and starts again whenever the plan changes. */
export function useLandings(plan: Plan): Landings {
  const [shown, show] = useState<Landings>({ tally: NO_LANDINGS, earlier: null });
  useEffect(() => {
    const running = landings(trialOf(plan));
    const slice = (): void => {
      const until = performance.now() + SLICE_MS;
      let tally: Tally;
      do tally = running.next().value;
      while (tally.landings < TRIALS && performance.now() < until);
      show((last) => ({ tally, earlier: last.tally.landings === TRIALS ? last.tally : last.earlier }));
      if (tally.landings < TRIALS) timer = setTimeout(slice);
    };
    let timer = setTimeout(slice);
    return () => clearTimeout(timer);
  }, [plan]);
  return shown;
}
