import jsonPatch from 'fast-json-patch';
import { enablePatches, Immer, type Patch } from 'immer';
import type { Bulletin } from './bulletin.ts';

/** A chair is sent its whole bulletin once, and after that only what changes. `now` sets its clocks right. */
export type Dispatch = { readonly now: number } & ({ readonly bulletin: Bulletin } | { readonly patches: Patch[] });

enablePatches();
const immer = new Immer({ autoFreeze: false });

export function changesBetween(before: Bulletin, after: Bulletin): Patch[] {
  return jsonPatch
    .compare(before, after)
    .map(
      ({ path, ...change }) =>
        ({ ...change, path: path.split('/').slice(1).map(jsonPatch.unescapePathComponent) }) as Patch,
    );
}

/** Whatever has not changed keeps its identity, so that the screen need not draw it again. */
export function updated(bulletin: Bulletin | null, dispatch: Dispatch): Bulletin | null {
  return 'bulletin' in dispatch ? dispatch.bulletin : bulletin && immer.applyPatches(bulletin, dispatch.patches);
}
