/** Times are milliseconds since 1970, by the holder of the game. */
export interface Clock {
  readonly since: number;
  readonly stoppedAt: number | null;
}

export const freshClock = (): Clock => ({ since: Date.now(), stoppedAt: null });

export function elapsedOn({ since, stoppedAt }: Clock, now: number): number {
  return (stoppedAt ?? now) - since;
}

export function running(clock: Clock, isRunning: boolean): Clock {
  const now = Date.now();
  if (isRunning === (clock.stoppedAt === null)) return clock;
  return isRunning ? { since: now - elapsedOn(clock, now), stoppedAt: null } : { ...clock, stoppedAt: now };
}
