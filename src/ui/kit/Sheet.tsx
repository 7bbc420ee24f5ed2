import { veiled } from './veiled.tsx';

/** A modal dialog, open for as long as it is rendered. It starts on its `data-first` element, if it has one. */
export const Sheet = veiled(async () => (await import('./OpenedSheet.tsx')).OpenedSheet);
