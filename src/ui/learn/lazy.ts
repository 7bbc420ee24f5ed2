import { lazy } from 'react';

export const BookmarkSheet = lazy(async () => ({ default: (await import('./BookmarkSheet.tsx')).BookmarkSheet }));
export const Hints = lazy(async () => ({ default: (await import('./Hints.tsx')).Hints }));
