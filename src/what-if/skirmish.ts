import { hexId } from '../hex/id.ts';
import type { Manner } from '../rules/attack.ts';
import { type Position, startingPosition, type Unit } from '../rules/state.ts';
import { contactsSchema } from '../scenario/contacts-schema.ts';
import { quickSchema } from '../scenario/quick-schema.ts';
import type { ResultsTable } from '../scenario/results-table.ts';
import { type Counter, parseScenario } from '../scenario/scenario.ts';
import type { UnitType } from '../scenario/schema.ts';
import { enemyOf, isVehicle, type Side, SYMBOL_OF, type Terrain } from '../scenario/vocabulary.ts';

export const LONGEST_RANGE = 99;

export interface Firer {
  readonly type: UnitType;
  /** From 1 to `LONGEST_RANGE`. */
  readonly range: number;
}

export interface Defender {
  readonly type: UnitType;
  readonly dispersed: boolean;
}

/** An attack that is only imagined. It has at least one firer and one target. */
export interface Skirmish {
  readonly side: Side;
  readonly manner: Exclude<Manner, 'mines'>;
  readonly firers: readonly Firer[];
  /** What the ships fire, in place of the firers. */
  readonly points: number;
  readonly targets: readonly Defender[];
  readonly ground: Exclude<Terrain, 'bluff'>;
  /** Its defence. */
  readonly fort: number | null;
  readonly uphill: boolean;
  /** 5.4 */
  readonly spotted: boolean;
  /** 14.3 */
  readonly hedge: boolean;
  /** Under section 16: whether the firers have moved (16.4), and whether the targets have taken cover (16.7). */
  readonly bag: { readonly moved: boolean; readonly down: boolean } | null;
  /** In a mission: whether the targets are in foxholes (17.13), and the firers well led (17.6). */
  readonly mission?: { readonly dugIn: boolean; readonly led: boolean };
  /** In a quick battle: whether the firers are dispersed (18.4). */
  readonly quick?: { readonly shaken: boolean };
}

/** Everyone stands in one row, under a row of sea for the ships. An overrun ends west of the target. */
const [ROW, TARGET_COLUMN] = [1, 1];
export const TARGET_HEX = hexId(ROW, TARGET_COLUMN);

export function isAtCloseQuarters({ manner }: Skirmish): boolean {
  return manner === 'assault' || manner === 'overrun';
}

export function isInCover({ ground }: Skirmish): boolean {
  return ground === 'woods' || ground === 'town';
}

/** Only British boats are ever afloat, and they do not move there (8.9). */
export function mayBeAfloat({ side, manner, mission, quick }: Skirmish): boolean {
  return side === 'german' && manner !== 'opportunity' && !mission && !quick;
}

/** 16.7 */
export function mayTakeCover(skirmish: Skirmish): boolean {
  const { ground, manner, targets } = skirmish;
  const isFire = !isAtCloseQuarters(skirmish) && manner !== 'opportunity';
  return isFire && ground !== 'sea' && !targets.some(({ type }) => isVehicle(type.kind));
}

function mapOf({ firers, ground, uphill, hedge }: Skirmish): object {
  const columns = TARGET_COLUMN + 1 + Math.max(...firers.map(({ range }) => range));
  const row = (usual: string, atTarget = usual): string =>
    (usual.repeat(TARGET_COLUMN) + atTarget).padEnd(columns, usual);
  return {
    terrain: [row('~'), row('.', SYMBOL_OF.get(ground))],
    elevation: [row('0'), row('0', uphill && ground !== 'sea' ? '1' : '0')],
    hedges: hedge && ground !== 'sea' ? [`${TARGET_HEX}-${hexId(ROW, TARGET_COLUMN + 1)}`] : [],
  };
}

/** Units of one type are numbered, so that a sentence can tell them apart. */
function countersOf(side: Side, units: readonly (Firer | Defender)[], columnOf: (at: number) => number): Counter[] {
  return units.map((unit, index) => {
    const alike = units.filter(({ type }) => type === unit.type);
    const number = units.slice(0, index + 1).filter(({ type }) => type === unit.type).length;
    return {
      id: `${side}-${index}`,
      name: alike.length > 1 ? `${unit.type.name} ${number}` : unit.type.name,
      side,
      type: unit.type,
      formation: null,
      hex: hexId(ROW, columnOf(index)),
      dispersed: 'dispersed' in unit && unit.dispersed,
      carrier: null,
      turn: null,
      enter: null,
    };
  });
}

/** The firers and then the targets, in turn 1. Firers at one range share a hex, which holds any number of them. */
export function fieldOf(skirmish: Skirmish, resultsTable?: ResultsTable): Position {
  const { side, firers, targets, fort, ground, points, spotted, hedge, bag, mission, quick } = skirmish;
  const bare = parseScenario({
    name: 'Skirmish',
    turns: 1,
    map: mapOf(skirmish),
    unitTypes: [],
    units: [],
    options: { stacking: firers.length + targets.length, navalPoints: points },
    modules: { ...(hedge && { bocage: {} }), ...(bag && { bag: {} }) },
  });
  const rangeOf = (index: number): number => (isAtCloseQuarters(skirmish) ? 1 : (firers[index] as Firer).range);
  const { scenario, state } = startingPosition({
    ...bare,
    // Neither would be accepted with the row of sea.
    modules: {
      ...bare.modules,
      ...(mission && { contacts: contactsSchema.parse({ foxholes: mission.dugIn ? [TARGET_HEX] : [] }) }),
      ...(quick && { quick: quickSchema.parse({ game: 'annihilation' }) }),
    },
    resultsTable: resultsTable ?? bare.resultsTable,
    markers: fort !== null && ground !== 'sea' ? [{ kind: 'fort', hex: TARGET_HEX, defence: fort }] : [],
    counters: [
      ...countersOf(side, firers, (index) => TARGET_COLUMN + rangeOf(index)),
      ...countersOf(enemyOf(side), targets, () => TARGET_COLUMN),
    ],
  });
  const hasMoved = bag?.moved && skirmish.manner === 'direct';
  const isDown = bag?.down && mayTakeCover(skirmish);
  const units = state.units.map((unit): Unit => {
    const { activation, done } = unit;
    if (unit.side === side && quick) return { ...unit, duty: 'ready', dispersed: quick.shaken };
    if (unit.side === side) return hasMoved ? { ...unit, done: { ...done, moved: true, spent: 1 } } : unit;
    const cover = isDown && activation && { activation: { ...activation, stage: 'in-cover' as const } };
    return { ...unit, spotted: spotted && isInCover(skirmish), ...cover };
  });
  const led = mission?.led && state.contacts && { contacts: { ...state.contacts, inForce: ['leadership' as const] } };
  return { scenario, state: { ...state, turn: 1, units, ...led } };
}
