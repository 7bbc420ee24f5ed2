import type { HexId } from '../hex/id.ts';
import { InputError, type InputIssue } from '../scenario/input-error.ts';
import { isPlayedAsWritten } from '../scenario/module-checks.ts';
import { parseScenario, type Scenario } from '../scenario/scenario.ts';
import { type Ability, SIDES } from '../scenario/vocabulary.ts';
import { withSuggestion } from '../scenario/written-scenario.ts';
import type { Design } from './design.ts';
import { nameOf, typeOf } from './forces.ts';
import { finished } from './ids.ts';
import { moduleCautions, placeOfIssue } from './module-problems.ts';
import { boardOf } from './sketch.ts';

export type Part = 'ground' | 'works' | 'forces' | 'types' | 'rules' | 'mission' | 'battle' | 'story';

/** Something wrong with a design, and where to mend it. */
export interface Problem {
  readonly text: string;
  /** It can be played all the same. */
  readonly isCaution?: boolean;
  readonly part: Part;
  readonly hex?: HexId;
  readonly unit?: string;
  readonly type?: string;
  /** The field of the document, such as `victory`, or of a mission or a battle, such as `tables.2.rows`. */
  readonly field?: string;
}

const PARTS: Record<string, Part> = {
  map: 'ground',
  markers: 'works',
  objectives: 'works',
  sectors: 'works',
  setup: 'works',
  zones: 'works',
  units: 'forces',
  formations: 'forces',
  landingPlan: 'forces',
  unitTypes: 'types',
};

const ZONES: Record<string, string> = {
  setup: 'The set-up zone',
  zones: 'A free set-up zone',
  victory: 'Victory levels',
  start: 'The start',
};

/** `named` is the design with the ids that the issue speaks of. */
function problemOf(design: Design, named: Design, { path, message }: InputIssue): Problem {
  const [, field = '', number] = /^(\w*)(?:\[(\d+)\])?/.exec(path) ?? [];
  const at = <Item>(list: string, items: readonly Item[]): Item | undefined =>
    field === list ? items[Number(number)] : undefined;
  const berth = at('landingPlan', design.landingPlan);
  const unit = at('units', design.units) ?? design.units.find(({ id }) => id === berth?.unit);
  const [type, marker, objective] = [
    at('unitTypes', design.unitTypes),
    at('markers', design.markers),
    at('objectives', design.objectives),
  ];
  const isPosition = path.startsWith('modules.bocage.positions');
  const place = placeOfIssue(design, { path, message });
  const subject =
    place?.subject ??
    (isPosition ? 'A prepared position' : undefined) ??
    (unit && `${berth ? 'The plan for ' : ''}${nameOf(design, unit)}`) ??
    (marker && `The ${marker.kind}`) ??
    (objective && 'An objective') ??
    (type ?? at('sectors', design.sectors) ?? at('formations', design.formations))?.name ??
    ZONES[field];
  const lead = `${at('units', named.units)?.id} `;
  const cause =
    field === 'victory'
      ? `each must be at least the one before, from a decisive ${design.sides.german} win up to a decisive ${design.sides.allied} one, and the two marginal ones must differ`
      : message;
  const isPredicate = unit && !berth && message.startsWith(lead);
  const text = isPredicate ? `${subject} ${message.slice(lead.length)}` : subject ? `${subject}: ${cause}` : message;
  const hex = [message.match(/\b[A-Z]{1,2}\d+\b/)?.[0], (marker ?? objective ?? unit)?.hex].find(
    (it) => it && boardOf(design).has(it),
  );
  return {
    text: `${text.charAt(0).toUpperCase()}${text.slice(1)}${text.endsWith('?') ? '' : '.'}`,
    part: place?.part ?? (isPosition ? 'works' : (PARTS[field] ?? 'rules')),
    hex,
    unit: unit?.id,
    type: type?.id,
    field: place?.field ?? (isPosition ? 'zones' : field),
  };
}

/** 16.8 and 16.9 */
const BAG_ABILITIES: readonly Ability[] = ['commander', 'elite', 'sniper'];

function* cautionsIn(design: Design): Generator<Omit<Problem, 'isCaution'>> {
  const { units, sides, objectives, turns, modules, unitTypes } = design;
  for (const side of modules.contacts ? (['allied'] as const) : SIDES)
    if (!units.some((unit) => typeOf(design, unit)?.side === side))
      yield { text: `There are no ${sides[side]} units, so the game would end at once.`, part: 'forces', field: side };
  if (objectives.length === 0 && !modules.quick)
    yield { text: 'There are no objectives, so only losses will count.', part: 'works', field: 'objectives' };
  for (const { name } of design.sectors.filter(({ id }) => design.formations.every(({ sector }) => sector !== id)))
    yield { text: `${name} binds nobody until a formation is given that sector.`, part: 'forces', field: 'formations' };
  for (const unit of units.filter(({ turn = 0 }) => turn > turns))
    yield { text: `${nameOf(design, unit)} is due after the last turn.`, part: 'forces', unit: unit.id };
  const board = boardOf(design);
  for (const hex of modules.bocage?.positions.filter((it) => board.has(it)) ?? [])
    if (!board.hex(hex).neighbours.some((next) => board.hedges.has(board.hexside(hex, next))))
      yield { text: `The prepared position in ${hex} has no hedge, so it gives nothing (14.6).`, part: 'ground', hex };
  for (const { id, name, abilities } of unitTypes.filter((type) => units.some((unit) => unit.type === type.id))) {
    const idle = abilities.find((it) => BAG_ABILITIES.includes(it));
    if (idle && !modules.bag && !isPlayedAsWritten(design))
      yield { text: `${name}: the ${idle} ability counts only under the bag.`, part: 'types', type: id };
  }
}

/** The scenario, if the design is one; and what is wrong with it, by the same checks that a file must pass. */
export function judge(design: Design): { scenario: Scenario | null; problems: Problem[] } {
  const cautions = [...cautionsIn(design), ...moduleCautions(design)].map((caution) => ({
    ...caution,
    isCaution: true,
  }));
  const named = finished(design);
  try {
    return { scenario: parseScenario(named), problems: cautions };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      scenario: null,
      problems: [...error.issues.map((issue) => problemOf(design, named, withSuggestion(issue, named))), ...cautions],
    };
  }
}
