import type { HexId } from '../hex/id.ts';
import type { InputIssue } from './input-error.ts';
import type { Scenario } from './scenario.ts';

type Issues = Generator<InputIssue>;

/** A hex that a module names must be land. */
export function* hexIssue({ board }: Scenario, path: string, hex: HexId): Issues {
  const message = board.has(hex) ? board.hex(hex).terrain === 'sea' && `${hex} is sea` : `${hex} is not on the map`;
  if (message) yield { path, message };
}

export function* hexIssues(scenario: Scenario, path: string, hexes: readonly HexId[]): Issues {
  for (const [index, hex] of hexes.entries()) yield* hexIssue(scenario, `${path}[${index}]`, hex);
}

export function* typeIssue({ unitTypes }: Scenario, path: string, id: string): Issues {
  if (!unitTypes.some((it) => it.id === id)) yield { path, message: `there is no unit type "${id}"` };
}

export function* repeatIssues(path: string, entries: readonly { readonly id: string }[]): Issues {
  for (const [index, { id }] of entries.entries()) {
    if (entries.findIndex((it) => it.id === id) < index)
      yield { path: `${path}[${index}]`, message: `"${id}" is listed twice` };
  }
}

/** No hex may come twice in these lists, which are given by their paths. */
export function* sharingIssues(lists: readonly [path: string, hexes: readonly HexId[]][], fault: string): Issues {
  const taken = new Set<HexId>();
  for (const [path, hexes] of lists) {
    for (const hex of hexes) {
      if (taken.has(hex)) yield { path, message: `${hex} ${fault}` };
      taken.add(hex);
    }
  }
}
