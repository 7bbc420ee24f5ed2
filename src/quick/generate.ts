import { hexGrid } from '../hex/grid.ts';
import { type HexId, hexId } from '../hex/id.ts';
import { POINTS_TO_WIN } from '../modules/quick/games.ts';
import type { QuickGame } from '../scenario/quick-schema.ts';
import { parseScenario, type Scenario } from '../scenario/scenario.ts';
import type { UnitEntry } from '../scenario/schema.ts';
import { SIDES, type Side } from '../scenario/vocabulary.ts';
import { GAME_NAMES } from '../words/modules/quick.ts';
import { RANKS, REINFORCEMENTS, type Role, typeIdOf, typeOf } from './forces.ts';
import { type Layout, layoutOf } from './layout.ts';
import { codeOf, type Recipe, type Size } from './recipe.ts';

const SCALES: Record<Size, { orders: number; strength: number }> = {
  skirmish: { orders: 3, strength: 4 },
  armour: { orders: 4, strength: 8 },
};

const TURNS = 20;

export const AIMS: Record<QuickGame, string> = {
  annihilation: 'Eliminate the enemy officer, and keep your own alive.',
  flag: 'Carry the enemy flag, on foot, to your own back edge.',
  crossroads: `Hold the centre alone for a point a turn. The first to ${POINTS_TO_WIN} wins.`,
  demolition: 'Destroy the enemy supply dump before yours goes up.',
};

function briefingFor({ size, game }: Recipe): string {
  return `${AIMS[game]} Wiping out the enemy wins too.

You have ${SCALES[size].orders} orders a turn. Each lets one unit move, and then fire, assault or heal. A dispersed unit stays so until it reaches a medic or an aid kit.

You have one barrage. Fuel dumps explode when they are shot, and set each other off. Each unit that reaches the far edge earns a reinforcement.`;
}

/** Gives a hex of the northern half as a side has it: the Germans get its mirror. */
function mirrorFor({ span }: Layout): (side: Side, hex: HexId) => HexId {
  const mirrors = new Map(hexGrid(span, span).cells.map(({ id, row, column }) => [id, hexId(span - 1 - row, column)]));
  return (side, hex) => (side === 'allied' ? hex : (mirrors.get(hex) as HexId));
}

/** The officer in his house, and the rest along the back edge from the road outwards. */
function lineUp({ span, road, house }: Layout, size: Size): { role: Role; hex: HexId }[] {
  const edge = Array.from({ length: span }, (_, column) => hexId(0, column));
  const fromRoad = (hex: HexId): number => Math.abs(edge.indexOf(hex) - edge.indexOf(road[0] ?? ''));
  const places = edge.filter((hex) => hex !== house).sort((a, b) => fromRoad(a) - fromRoad(b));
  return [
    { role: 'officer', hex: house },
    ...RANKS[size].map((role, place) => ({ role, hex: places[place] as HexId })),
  ];
}

function unitsOf(side: Side, ranks: readonly { role: Role; hex: HexId }[]): UnitEntry[] {
  return ranks.map(({ role, hex }, place) => {
    const { id, name } = typeOf(side, role);
    const alike = ranks.filter((it) => it.role === role);
    const number = alike.indexOf(ranks[place] as (typeof ranks)[number]) + 1;
    return { id: `${id}-${number}`, type: id, name: alike.length > 1 ? `${name} ${number}` : name, hex };
  });
}

/** Section 18: the same recipe always gives the same scenario. */
export function quickBattle(recipe: Recipe): Scenario {
  const { size, mat, game, seed } = recipe;
  const layout = layoutOf(size, seed);
  const { span, terrain, road } = layout;
  const mirrored = mirrorFor(layout);
  const bySide = <Value>(of: (side: Side) => Value): Record<Side, Value> => ({
    allied: of('allied'),
    german: of('german'),
  });
  const forBoth = (hexes: readonly HexId[]): HexId[] => [
    ...new Set(SIDES.flatMap((side) => hexes.map((hex) => mirrored(side, hex)))),
  ];
  const rowOf = (row: number): HexId[] => Array.from({ length: span }, (_, column) => hexId(row, column));
  const rows = Array.from({ length: span }, (_, row) => rowOf(Math.min(row, span - 1 - row)));
  const ranks = lineUp(layout, size);
  const roles = [...new Set([...ranks.map(({ role }) => role), ...REINFORCEMENTS[size]])];
  const base = { flag: layout.flag, demolition: layout.dump, annihilation: null, crossroads: null }[game];
  return parseScenario({
    name: GAME_NAMES[game],
    summary: `A quick battle. ${AIMS[game]}`,
    minutes: 10,
    turns: TURNS,
    briefing: bySide(() => briefingFor(recipe)),
    map: {
      mat,
      terrain: rows.map((row) => row.map((hex) => terrain.get(hex) ?? '.').join('')),
      roads: [
        [
          ...road,
          ...road
            .slice(0, -1)
            .map((hex) => mirrored('german', hex))
            .reverse(),
        ],
        rowOf((span - 1) / 2),
      ],
    },
    unitTypes: SIDES.flatMap((side) => roles.map((role) => typeOf(side, role))),
    units: SIDES.flatMap((side) =>
      unitsOf(
        side,
        ranks.map(({ role, hex }) => ({ role, hex: mirrored(side, hex) })),
      ),
    ),
    options: { stacking: 2, navalPoints: 0 },
    victory: { perLoss: 1 },
    modules: {
      quick: {
        game,
        orders: SCALES[size].orders,
        ...(game === 'crossroads' && { centre: forBoth(layout.centre) }),
        ...(base && { bases: bySide((side) => mirrored(side, base)) }),
        ...(game === 'demolition' && { strength: SCALES[size].strength }),
        fuel: forBoth(layout.fuel),
        kits: forBoth(layout.kits),
        reinforcements: bySide((side) => REINFORCEMENTS[size].map((role) => typeIdOf(side, role))),
        code: codeOf(recipe),
      },
    },
  });
}
