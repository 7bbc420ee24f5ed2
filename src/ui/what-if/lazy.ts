import { lazy } from 'react';

export const LandingTrials = lazy(async () => ({ default: (await import('./LandingTrials.tsx')).LandingTrials }));
export const OddsExplorer = lazy(async () => ({ default: (await import('./OddsExplorer.tsx')).OddsExplorer }));
