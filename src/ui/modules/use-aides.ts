import { use } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { type Aide, type Aided, aidedIn, atHand } from './aides.ts';

const FETCHERS: Record<Aided, () => Promise<{ AIDE: Aide }>> = {
  recon: () => import('./recon/aide.ts'),
  bag: () => import('./bag/aide.ts'),
  bocage: () => import('./bocage/aide.ts'),
  contacts: () => import('./contacts/aide.ts'),
  quick: () => import('./quick/aide.ts'),
};

const fetching = new Map<Aided, Promise<unknown>>();

function fetchAide(name: Aided): Promise<unknown> {
  const promise = fetching.get(name) ?? FETCHERS[name]().then(({ AIDE }) => atHand.set(name, AIDE));
  fetching.set(name, promise);
  return promise;
}

/** A game without modules never fetches their aides. One that has any is suspended until they have come. */
export function useAides(scenario: Scenario): void {
  for (const name of aidedIn(scenario)) if (!atHand.has(name)) use(fetchAide(name));
}
