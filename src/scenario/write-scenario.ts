import type { Node } from 'yaml';
import { asWritten, type Fields } from './as-written.ts';
import { type ScenarioDocument, scenarioSchema, type UnitEntry } from './schema.ts';
import { mapSection } from './write-map.ts';
import { moduleSection } from './write-modules.ts';
import { headed, inline, lineByLine, listOf, mapOf, prose, quoted, spaced, yamlText } from './write-yaml.ts';

export { writeMap } from './write-map.ts';

/** As in the shipped files. Any other field follows these. */
const ORDER: readonly (keyof ScenarioDocument)[] = [
  'name',
  'summary',
  'minutes',
  'turns',
  'sides',
  'start',
  'map',
  'unitTypes',
  'options',
  'modules',
  'briefing',
  'sectors',
  'formations',
  'setup',
  'zones',
  'units',
  'landingPlan',
  'markers',
  'objectives',
  'victory',
];

const NOTES = {
  map: 'Rows are lettered from the north and hexes numbered from the west. Rows B, D, F... sit half a hex east.',
  setup: 'The Germans may redeploy to these hexes before the first wave is staged.',
  landingPlan: 'A suggestion: each boat waits in `sea` and aims at `beach`.',
  victory:
    'The score is the British-held objectives, plus perLoss for each German loss, less the same for each British one.',
};

function arrivalOf({ turn, enter, hex, unseen }: UnitEntry): string {
  if (enter) return `entering from turn ${turn ?? 1}`;
  if (hex || unseen) return 'on the map at the start';
  return turn === undefined ? 'not yet placed' : `the wave of turn ${turn}`;
}

/** "British, the wave of turn 2", for each unit. A passenger goes with its carrier. */
function unitHeadings({ units, unitTypes, sides }: ScenarioDocument): string[] {
  const sideNames = new Map(unitTypes.map(({ id, side }) => [id, sides[side]]));
  const entries = new Map(units.map((unit) => [unit.id, unit]));
  return units.map((unit) => {
    const carrier = unit.carrier === undefined ? undefined : entries.get(unit.carrier);
    return `${sideNames.get(unit.type) ?? 'Of no known type'}, ${arrivalOf(carrier ?? unit)}`;
  });
}

function planHeadings({ units, landingPlan }: ScenarioDocument): string[] {
  const turns = new Map(units.map(({ id, turn }) => [id, turn]));
  return landingPlan.map(({ unit }) => (turns.get(unit) ? `The wave of turn ${turns.get(unit)}` : 'In no wave'));
}

function fieldOf(document: ScenarioDocument, name: string, value: unknown): Node {
  switch (name) {
    case 'map':
      return mapSection(document.map);
    case 'briefing':
      return mapOf(value as Fields, (text) => prose(text as string));
    case 'setup':
    case 'zones':
      return mapOf(value as Fields, inline);
    case 'modules':
      return mapOf(value as Fields, moduleSection);
    case 'units':
      return headed(lineByLine(value), unitHeadings(document));
    case 'landingPlan':
      return headed(lineByLine(value), planHeadings(document));
    case 'victory':
      return mapOf(value as Fields, (it, field) => (field === 'thresholds' ? mapOf(it as Fields, inline) : inline(it)));
    case 'resultsTable':
      return listOf((value as string[]).map(quoted));
    default:
      return lineByLine(value);
  }
}

/**
 * Self-contained YAML in the manner of the shipped files. It reads back as the same document, but for the spacing of
 * the map's rows. A draft with faulty references is written as it stands.
 */
export function writeScenario(document: ScenarioDocument): string {
  const written = asWritten(scenarioSchema, document) as Fields;
  const names = new Set([...ORDER.filter((name) => name in written), ...Object.keys(written)]);
  const ordered = Object.fromEntries([...names].map((name) => [name, written[name]]));
  const section = mapOf(ordered, (value, name) => fieldOf(document, name, value));
  return yamlText(spaced(section, NOTES));
}
