import type { HexId } from '../hex/id.ts';
import { runsOf } from './hexsides.ts';
import { InputError } from './input-error.ts';
import { whyNoNight } from './module-checks.ts';
import type { Crossing } from './module-schema.ts';
import { plantedHedges } from './planting.ts';
import { parseScenario, type Scenario } from './scenario.ts';
import type { ScenarioDocument, Thresholds, UnitType } from './schema.ts';
import type { Side } from './vocabulary.ts';

function withModules(document: ScenarioDocument, modules: object): Scenario {
  return parseScenario({ ...document, modules: { ...document.modules, ...modules } });
}

/** The same scenario, to be played under section 13. */
export function withFog({ document }: Scenario): Scenario {
  return withModules(document, { fog: {} });
}

function raised({ allied, german }: Thresholds, by: number): Thresholds {
  const raise = ({ marginal, tactical, decisive }: Thresholds[Side]): Thresholds[Side] => ({
    marginal: marginal + by,
    tactical: tactical + by,
    decisive: decisive + by,
  });
  return { allied: raise(allied), german: raise(german) };
}

/** The same scenario under section 14, or under its other crossing rule. One not written for it has hedges planted. */
function withBocage({ document, board, thresholds }: Scenario, crossing: Crossing): Scenario {
  const { bocage } = document.modules;
  const map = bocage ? document.map : { ...document.map, hedges: runsOf(board, plantedHedges(board)) };
  if (!bocage?.handicap) return withModules({ ...document, map }, { bocage: { ...bocage, crossing } });
  const victory = { ...document.victory, thresholds: raised(thresholds, bocage.handicap) };
  return withModules({ ...document, victory }, { bocage: { ...bocage, crossing, handicap: -bocage.handicap } });
}

/** The same scenario under section 16. */
export function withBag({ document }: Scenario): Scenario {
  return withModules(document, { bag: document.modules.bag ?? {} });
}

export const PATROL: UnitType = {
  id: 'patrol',
  name: 'Patrol',
  side: 'allied',
  kind: 'infantry',
  attack: 0,
  class: 'C',
  range: 0,
  defence: 4,
  move: 3,
  abilities: ['patrol'],
};

/** Where the Allies come on or stand at the start, west to east. */
function alliedLines({ board, counters }: Scenario): HexId[] {
  const hexes = counters.flatMap(({ side, enter, hex }) => (side === 'allied' ? (enter ?? hex ?? []) : []));
  return [...new Set(hexes)].sort((a, b) => board.hex(a).x - board.hex(b).x);
}

function unused(id: string, taken: readonly { id: string }[]): string {
  return taken.some((it) => it.id === id) ? unused(`${id}+`, taken) : id;
}

function withPatrols(scenario: Scenario): object {
  const { units, unitTypes } = scenario.document;
  if (scenario.counters.some(({ type }) => type.abilities.includes('patrol'))) return {};
  const type = unused(PATROL.id, unitTypes);
  const enter = alliedLines(scenario);
  const patrols = ['Red', 'Blue'].map((colour) => ({
    id: unused(`${colour.toLowerCase()}-patrol`, units),
    type,
    name: `${colour} patrol`,
    enter,
  }));
  return { unitTypes: [...unitTypes, { ...PATROL, id: type }], units: [...units, ...patrols] };
}

/**
 * The same scenario under sections 13 and 15, with two patrols if it has none. Throws an InputError if `whyNoNight`
 * has a reason.
 */
function withRecon(scenario: Scenario): Scenario {
  const { document, name } = scenario;
  const message = whyNoNight(scenario);
  if (message) throw new InputError(`${name} has no night before it`, [{ path: '', message }]);
  return withModules({ ...document, ...withPatrols(scenario) }, { fog: {}, recon: document.modules.recon ?? {} });
}

/** The optional rules that players add to a scenario's own. */
export interface Choices {
  readonly fog?: boolean;
  readonly bocage?: Crossing;
  readonly recon?: boolean;
  readonly bag?: boolean;
}

/** Throws an InputError if the scenario cannot take one of them. */
export function withChoices(written: Scenario, { fog, bocage, recon, bag }: Choices): Scenario {
  let scenario = fog ? withFog(written) : written;
  if (bocage && bocage !== written.modules.bocage?.crossing) scenario = withBocage(scenario, bocage);
  if (recon) scenario = withRecon(scenario);
  return bag ? withBag(scenario) : scenario;
}
