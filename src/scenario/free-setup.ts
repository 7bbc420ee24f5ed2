import type { HexId } from '../hex/id.ts';
import type { Hex } from './board.ts';
import { type Counter, parseScenario, type Scenario } from './scenario.ts';
import type { Marker, Sector } from './schema.ts';
import { sectorOf } from './sectors.ts';
import { isWork, type WorkKind } from './vocabulary.ts';

/** The same scenario, to be played under 3.7. */
export function withFreeSetup({ document }: Scenario): Scenario {
  return parseScenario({ ...document, options: { ...document.options, freeSetup: true } });
}

/** A fort, a minefield, a block or a trench that is not on the map. */
export interface Work {
  readonly kind: WorkKind;
  readonly defence?: number;
}

/** The boats of one sector, or those of none, and how many of them each wave takes. */
export interface Flotilla {
  readonly sector: Sector | undefined;
  readonly sea: readonly HexId[];
  /** The shoreline hexes that touch its sea, west to east. */
  readonly beach: readonly HexId[];
  readonly boats: readonly Counter[];
  readonly waves: readonly { readonly turn: number; readonly size: number }[];
}

/** 3.7: what a scenario leaves to the players, and where it may go. */
export interface Allowance {
  /** Each where the historical set-up has it. */
  readonly works: readonly (Marker & Work)[];
  /** The Germans who start on the map, without their passengers. */
  readonly garrison: readonly Counter[];
  readonly flotillas: readonly Flotilla[];
  readonly obstacleZone: ReadonlySet<HexId>;
  /** For forts and units. */
  readonly garrisonZone: ReadonlySet<HexId>;
}

/** It has yet to come by sea, as a boat or in one. */
export function comesBySea({ side, hex, enter, unseen }: Counter): boolean {
  return side === 'allied' && hex === null && enter === null && !unseen;
}

function flotillasOf(scenario: Scenario): Flotilla[] {
  const { board, counters, sectors } = scenario;
  return [...sectors, undefined].flatMap((sector) => {
    const boats = counters.filter((it) => comesBySea(it) && !it.carrier && sectorOf(scenario, it) === sector);
    if (boats.length === 0) return [];
    const sea = board.offshore.filter((hex) => sector?.hexes.includes(hex) ?? true);
    const beach = board.shoreline.filter((hex) => board.hex(hex).neighbours.some((next) => sea.includes(next)));
    const turns = [...new Set(boats.flatMap(({ turn }) => turn ?? []))].sort((a, b) => a - b);
    const waves = turns.map((turn) => ({ turn, size: boats.filter((boat) => boat.turn === turn).length }));
    return { sector, sea, beach, boats, waves };
  });
}

/** Where the British start ashore or come on, and what they hold. */
function britishGround({ board, counters, objectives }: Scenario): Set<HexId> {
  const british = counters.filter(({ side }) => side === 'allied');
  const ashore = british.flatMap(({ hex }) => (hex && board.hex(hex).terrain !== 'sea' ? board.hex(hex) : []));
  return new Set([
    ...ashore.flatMap(({ id, neighbours }) => [id, ...neighbours]),
    ...british.flatMap(({ enter }) => enter ?? []),
    ...objectives.filter(({ holder }) => holder === 'allied').map(({ hex }) => hex),
  ]);
}

function workOut(scenario: Scenario): Allowance {
  const { board, counters, markers, zones } = scenario;
  const works = markers.filter((marker): marker is Marker & Work => isWork(marker.kind));
  const garrison = counters.filter(({ side, hex, carrier }) => side === 'german' && hex && !carrier);
  const british = britishGround(scenario);
  const land = board.hexes.filter(({ id, terrain }) => terrain !== 'sea' && !british.has(id));
  const zone = (given: HexId[] | undefined, usual: Hex[], historical: { hex: HexId | null }[]): Set<HexId> =>
    new Set([...(given ?? usual.map(({ id }) => id)), ...historical.flatMap(({ hex }) => hex ?? [])]);
  const [forts, obstacles] = [works.filter(({ kind }) => kind === 'fort'), works.filter(({ kind }) => kind !== 'fort')];
  const behindTheBeach = land.filter(({ terrain }) => terrain !== 'beach');
  return {
    works,
    garrison,
    flotillas: flotillasOf(scenario),
    obstacleZone: zone(zones?.obstacles, land, obstacles),
    garrisonZone: zone(zones?.garrison, behindTheBeach, [...forts, ...garrison]),
  };
}

const allowances = new WeakMap<Scenario, Allowance>();

export function allowanceOf(scenario: Scenario): Allowance {
  const allowance = allowances.get(scenario) ?? workOut(scenario);
  allowances.set(scenario, allowance);
  return allowance;
}

/** Undefined for a unit that is not a boat of any wave. */
export function flotillaOf(scenario: Scenario, { id }: Pick<Counter, 'id'>): Flotilla | undefined {
  return allowanceOf(scenario).flotillas.find(({ boats }) => boats.some((boat) => boat.id === id));
}

export function zoneFor(scenario: Scenario, kind: WorkKind): ReadonlySet<HexId> {
  return allowanceOf(scenario)[kind === 'fort' ? 'garrisonZone' : 'obstacleZone'];
}
