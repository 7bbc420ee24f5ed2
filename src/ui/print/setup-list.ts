import type { HexId } from '../../hex/id.ts';
import { goesOutByNight } from '../../modules/recon/rule-hooks.ts';
import type { Counter, Scenario } from '../../scenario/scenario.ts';
import { sectorOf } from '../../scenario/sectors.ts';
import { MARKER_KINDS, SIDES, type Side } from '../../scenario/vocabulary.ts';
import { figure, MARKER_WORDS, unitName } from '../../words/terms.ts';
import { formationsOf } from './chits.ts';
import { inBatches } from './paper.ts';

/** A heading has no `where`. A line that carries on the one above has no `name`. */
export interface Line {
  readonly name: string;
  readonly where?: string;
  /** Its name is short, such as a die's faces. */
  readonly isKeyed?: boolean;
  /** To tick off. */
  readonly boxes?: number;
}

const HEXES_A_LINE = 7;
const ENTRIES_A_LINE = 3;

function hexLines(name: string, hexes: readonly HexId[]): Line[] {
  return inBatches(hexes, HEXES_A_LINE).map((some, index) => ({ name: index > 0 ? '' : name, where: some.join(' ') }));
}

function unitLines(scenario: Scenario, unit: Counter): Line[] {
  const { id, name, hex, turn, enter, carrier, dispersed } = unit;
  if (carrier) return [{ name, where: `In ${unitName(scenario, carrier)}` }];
  if (hex) return [{ name, where: dispersed ? `${hex}, dispersed` : hex }];
  if (turn === null) return [{ name, where: 'Off the map' }];
  if (enter) {
    const from = scenario.modules.recon && goesOutByNight(unit) ? 'By night' : `From turn ${turn}`;
    const where = `${from}, by ${enter.slice(0, ENTRIES_A_LINE).join(' ')}`;
    return [{ name, where }, ...hexLines('', enter.slice(ENTRIES_A_LINE))];
  }
  const plan = scenario.landingPlan.find((it) => it.unit === id);
  const place = plan ? `${plan.sea} to ${plan.beach}` : sectorOf(scenario, unit)?.name;
  return [{ name, where: `Lands on turn ${turn}${place ? `: ${place}` : ''}` }];
}

function markerLines({ markers }: Scenario): Line[] {
  return MARKER_KINDS.flatMap((kind) => {
    const ofKind = markers.filter((it) => it.kind === kind);
    const word = MARKER_WORDS[kind].name;
    const hexes = ofKind.map(({ hex }) => hex);
    if (kind !== 'fort') return hexLines(word, hexes);
    return ofKind.map(({ name = word, hex, defence = 0 }) => ({ name, where: `${hex}, fort of ${figure(defence)}` }));
  });
}

/** Section 18 */
function battleLines({ modules: { quick }, sides }: Scenario): Line[] {
  if (!quick) return [];
  const { game, centre, bases, fuel, kits } = quick;
  const base = { flag: 'flag', demolition: 'supply dump', annihilation: null, crossroads: null }[game];
  return [
    ...hexLines('The centre', game === 'crossroads' ? centre : []),
    ...SIDES.flatMap((side) => (base && bases ? hexLines(`${sides[side]} ${base}`, [bases[side]]) : [])),
    ...hexLines('Fuel', fuel),
    ...hexLines('Aid kits', kits),
  ];
}

/** Where and when a side's units start. The markers are on the German list, since mines may be secret (13.3). */
export function setupLinesOf(scenario: Scenario, side: Side): Line[] {
  const { objectives, sides, sectors, setup } = scenario;
  const headed = (name: string, lines: Line[]): Line[] => (lines.length > 0 ? [{ name }, ...lines] : []);
  const aims = objectives.map(({ name, hex, points, holder }) => ({
    name: name ?? hex,
    where: `${hex}, worth ${figure(points)}, ${sides[holder]}`,
  }));
  return [
    ...(scenario.options.freeSetup ? [{ name: 'Free set-up (3.7)', where: 'These places are only a suggestion' }] : []),
    ...formationsOf(scenario, side).flatMap(({ name, units }) =>
      headed(
        name,
        units.flatMap((unit) => unitLines(scenario, unit)),
      ),
    ),
    ...(side === 'german'
      ? [...headed('Markers', markerLines(scenario)), ...headed('Set-up zone (3.1)', hexLines('', setup?.german ?? []))]
      : headed(
          'Sectors (8.1)',
          sectors.flatMap(({ name, hexes }) => hexLines(name, hexes)),
        )),
    ...headed('The battlefield', battleLines(scenario)),
    ...headed('Objectives', aims),
  ];
}

/** Columns of at most `length` lines, none ending in a heading. */
export function inColumns(lines: readonly Line[], length: number): Line[][] {
  const columns: Line[][] = [];
  for (const line of lines) {
    const last = columns.at(-1);
    if (last && last.length + (line.where === undefined ? 2 : 1) <= length) last.push(line);
    else columns.push([line]);
  }
  return columns;
}
