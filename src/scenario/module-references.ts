import type { HexId } from '../hex/id.ts';
import type { InputIssue } from './input-error.ts';
import type { Scenario } from './scenario.ts';

type Issues = Generator<InputIssue>;

/** The hexes that a module lists must be land. */
export function* hexIssues({ board }: Scenario, path: string, hexes: readonly HexId[]): Issues {
  for (const [index, hex] of hexes.entries()) {
    const message = board.has(hex) ? board.hex(hex).terrain === 'sea' && `${hex} is sea` : `${hex} is not on the map`;
    if (message) yield { path: `${path}[${index}]`, message };
  }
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
