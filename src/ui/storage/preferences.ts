import { useSyncExternalStore } from 'react';
import * as z from 'zod';
import { SPEEDS } from '../../table/tempo.ts';

const KEY = 'h-hour.preferences';

const preferencesSchema = z.object({
  speed: z.enum(SPEEDS).catch('normal'),
  sound: z.boolean().catch(false),
  replayPage: z.enum(['moments', 'explanation', 'sequence']).catch('moments'),
  stepThrough: z.boolean().catch(false),
  largeType: z.boolean().catch(false),
});

export type Preferences = z.output<typeof preferencesSchema>;

function stored(): Preferences {
  try {
    return preferencesSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return preferencesSchema.parse({});
  }
}

let current = stored();
const listeners = new Set<() => void>();

/** Style sheets read it from the page's root, so that it holds on every screen. There is no page in a worker or a test. */
function markLargeType(): void {
  globalThis.document?.documentElement.toggleAttribute('data-large-type', current.largeType);
}

markLargeType();

export function preferences(): Preferences {
  return current;
}

export function prefer(changes: Partial<Preferences>): void {
  current = { ...current, ...changes };
  markLargeType();
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(KEY, JSON.stringify(current));
  } catch {
    // With storage blocked, the choice lasts until the page closes.
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function usePreferences(): Preferences {
  return useSyncExternalStore(subscribe, preferences);
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
