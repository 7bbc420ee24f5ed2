import type { Layers } from '../modules/layers.ts';

export const LAYERS: Layers = { Ground: () => null, Marks: () => null, Effects: () => null };
