import { useEffect, useMemo } from 'react';
import { useStore } from '../kit/store.ts';
import { ChairSession } from './chair-session.ts';
import type { Following } from './follower.ts';
import type { Link } from './link.ts';

/** The link has had its first bulletin. */
export function useChair(link: Link): [ChairSession, Following] {
  const session = useMemo(() => new ChairSession(link), [link]);
  useEffect(() => session.follow(), [session]);
  return [session, useStore(session)];
}

/** Keeps the screen on, where the browser allows it: over HTTPS, or on this machine. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => {
      if (!document.hidden) lock = (navigator as Partial<Navigator>).wakeLock?.request('screen').catch(() => undefined);
    };
    hold();
    // The browser lets go whenever the page is hidden.
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
