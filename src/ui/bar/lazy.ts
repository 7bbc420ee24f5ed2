import { lazy } from 'react';

export const BagTrack = lazy(async () => ({ default: (await import('./BagTrack.tsx')).BagTrack }));
export const Sky = lazy(async () => ({ default: (await import('./Sky.tsx')).Sky }));
export const NightClock = lazy(async () => ({ default: (await import('./NightClock.tsx')).NightClock }));
export const QuickTrack = lazy(async () => ({ default: (await import('./QuickTrack.tsx')).QuickTrack }));
