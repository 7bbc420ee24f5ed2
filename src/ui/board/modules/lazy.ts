import { lazy } from 'react';

const fetchLayers = (): Promise<typeof import('./Layers.tsx')> => import('./Layers.tsx');

export const ModuleGround = lazy(async () => ({ default: (await fetchLayers()).ModuleGround }));
export const ModuleMarks = lazy(async () => ({ default: (await fetchLayers()).ModuleMarks }));
export const ModuleEffects = lazy(async () => ({ default: (await fetchLayers()).ModuleEffects }));
