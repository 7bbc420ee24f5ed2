import { DUSK } from '../../modules/recon/record.ts';
import { needsToRegister, needsToSpot } from '../../modules/recon/scouting.ts';
import { DIE_FACES, type Die } from '../../rules/dice.ts';
import { BLUFF_FROM_BEACH, NEVER, ROAD_COST, TERRAIN_COSTS } from '../../rules/ground.ts';
import { type Position, startingPosition } from '../../rules/state.ts';
import { groundModifier } from '../../rules/target.ts';
import { factorsOf, type Shot } from '../../rules/weapons.ts';
import type { Hex } from '../../scenario/board.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { type Terrain, VICTORY_LEVELS, type WeaponClass } from '../../scenario/vocabulary.ts';
import { capitalised, figure, signed } from '../../words/terms.ts';
import { shortened } from '../counters/lettering.ts';

/** The first row holds the headings, and the first cell of a row names it. */
export type Rows = readonly (readonly string[])[];

/** 4.1 */
export function movementRows(scenario: Scenario): Rows {
  const bare: Position = startingPosition({ ...scenario, markers: [] });
  const row = (name: string, costs: readonly number[], terrain: Terrain): string[] => {
    const modifier = groundModifier(bare, { ...(scenario.board.hexes[0] as Hex), terrain, roadTo: [] });
    return [
      name,
      ...costs.map((cost) => (cost === NEVER ? '–' : figure(cost))),
      modifier ? signed(modifier.value) : '',
    ];
  };
  const land = (Object.keys(TERRAIN_COSTS) as Terrain[]).filter((terrain) => terrain !== 'sea');
  return [
    ['Terrain', 'Foot', 'Armour', 'Truck', 'Die'],
    row('Along a road', [ROAD_COST, ROAD_COST, ROAD_COST], 'clear'),
    ...land.map((terrain) => row(capitalised(terrain), TERRAIN_COSTS[terrain], terrain)),
    row('Beach to bluff', BLUFF_FROM_BEACH, 'bluff'),
  ];
}

const SHOTS: readonly [name: string, weapon: WeaponClass, shot: Partial<Shot>][] = [
  ['A, within half range', 'A', {}],
  ['A, further', 'A', { distance: 7 }],
  ['H or (H), to 6 hexes', 'H', { distance: 6 }],
  ['H or (H), further', 'H', { distance: 7 }],
  ['M, or (H) indirectly', 'M', { indirect: true }],
  ['I', 'I', {}],
  ['I, at an open town', 'I', { openTown: true }],
  ['C', 'C', {}],
];

/** 6.2, by asking the engine about a shot of each sort. */
export function weaponRows(): Rows {
  const times = (weapon: WeaponClass, shot: Partial<Shot>, armoured: boolean): string => {
    const plain: Shot = { distance: 1, indirect: false, uphill: false, openTown: false, armoured };
    const product = factorsOf({ class: weapon, range: 8 }, { ...plain, ...shot }).reduce(
      (all, it) => all * it.times,
      1,
    );
    return product === 0 ? '–' : `×${figure(product)}`;
  };
  return [
    ['Class', 'Armoured', 'Soft'],
    ...SHOTS.map(([name, weapon, shot]) => [
      name,
      times(weapon, shot, true),
      shot.openTown ? '' : times(weapon, shot, false),
    ]),
  ];
}

/** Faces that mean the same are neighbours on every die of the game. */
export function dieRows(title: string, meaningOf: (die: Die) => string): Rows {
  const meanings = [...new Set(DIE_FACES.map(meaningOf))];
  return [
    ['Die', title],
    ...meanings.map((meaning) => [facesWhere((die) => meaningOf(die) === meaning), capitalised(meaning)]),
  ];
}

export function facesWhere(test: (die: Die) => boolean): string {
  const faces = DIE_FACES.filter(test);
  return faces.length > 1 ? `${faces[0]}–${faces.at(-1)}` : `${faces[0]}`;
}

/** 15.3 and 15.8, by asking the engine after each number of failures. */
export function tryRows(scenario: Scenario): Rows {
  const { state } = startingPosition(scenario);
  const attempt = { unit: '', hex: '' };
  const rows = ['First', 'Second', 'Third', 'Fourth', 'Later'].map((name, failures) => {
    const notes = Array.from({ length: failures }, () => ({ patrol: attempt.unit, hex: attempt.hex }));
    const position = { scenario, state: { ...state, recon: { ...DUSK, looks: notes, rangings: notes } } };
    return [
      name,
      ...[needsToSpot, needsToRegister].map((needs) => facesWhere((die) => die >= needs(position, attempt))),
    ];
  });
  return [['Try at a hex', 'Spot', 'Register'], ...rows];
}

/** 12.2 */
export function victoryRows({ sides, thresholds: { allied, german } }: Scenario): Rows {
  return [
    ['Victory', shortened(sides.allied), shortened(sides.german)],
    ...VICTORY_LEVELS.map((level) => [
      capitalised(level),
      `${figure(allied[level])} or more`,
      `${figure(german[level])} or less`,
    ]),
  ];
}
