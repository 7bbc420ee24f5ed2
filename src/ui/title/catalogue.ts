import { Board } from '../../scenario/board.ts';
import { parseScenario, type Scenario } from '../../scenario/scenario.ts';
import type { MapDocument } from '../../scenario/schema.ts';

/** What the list of scenarios shows. A `Scenario` is one. */
export interface Listing extends Pick<Scenario, 'name' | 'summary' | 'minutes' | 'turns' | 'board' | 'modules'> {
  readonly counters: { readonly length: number };
}

export interface ShippedListing extends Listing {
  /** Always gives the same scenario. */
  fetch(): Promise<Scenario>;
}

type Entry = Omit<Listing, 'board'> & { readonly map: MapDocument };

const entries = import.meta.glob<Entry>('../../../scenarios/*.yaml', {
  query: '?listing',
  import: 'default',
  eager: true,
});
const bodies = import.meta.glob<object>(['../../../scenarios/*.yaml', '!**/first-wave.yaml'], {
  query: '?body',
  import: 'default',
});
const opening = import.meta.glob('../../../scenarios/first-wave.yaml', { import: 'default', eager: true });

/** The list opens on it, so it comes with the page. */
export const OPENING_SCENARIO: Scenario = parseScenario(Object.values(opening)[0]);

function listingOf([file, { map, ...facts }]: [string, Entry]): ShippedListing {
  const body = bodies[file];
  const read = async (): Promise<Scenario> => (body ? parseScenario({ ...(await body()), map }) : OPENING_SCENARIO);
  let fetched: Promise<Scenario> | undefined;
  let board: Board | undefined;
  return {
    ...facts,
    get board(): Board {
      board ??= new Board(map);
      return board;
    },
    fetch(): Promise<Scenario> {
      fetched ??= read();
      return fetched;
    },
  };
}

const rankOf = ({ map, modules }: Entry): number =>
  modules.quick ? 2 : map.terrain.some((row) => row.includes('~')) ? 0 : 1;

/** The shipped scenarios: the landings, those inland and the quick battles, each with the shortest first. */
export const CATALOGUE: readonly ShippedListing[] = Object.entries(entries)
  .sort(([, a], [, b]) => rankOf(a) - rankOf(b) || (a.minutes ?? 0) - (b.minutes ?? 0))
  .map(listingOf);

export function listingNamed(name: string): ShippedListing {
  const found = CATALOGUE.find((it) => it.name === name);
  if (!found) throw new Error(`No shipped scenario is named ${name}`);
  return found;
}
