import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { hexId } from '../../src/hex/id.ts';
import { newGame, type Scenario } from '../../src/index.ts';
import { isBackEdge, rulesOf } from '../../src/modules/quick/battle.ts';
import { quickBattle } from '../../src/quick/generate.ts';
import { codeOf, type Recipe, recipeIn } from '../../src/quick/recipe.ts';
import { groundBarrier } from '../../src/rules/ground.ts';
import { sees } from '../../src/rules/sight.ts';
import type { Position, Unit } from '../../src/rules/state.ts';
import { QUICK_GAMES } from '../../src/scenario/quick-schema.ts';
import { enemyOf, isFoot, MATS } from '../../src/scenario/vocabulary.ts';
import { playedOn } from '../support/played-on.ts';
import { shipped } from '../support/shipped.ts';

/** The counts have no common factor, so every size, mat and game meet. */
const RECIPES = Array.from(
  { length: 500 },
  (_, seed): Recipe => ({
    size: seed % 5 === 0 ? 'armour' : 'skirmish',
    mat: MATS[seed % 3] ?? 'grass',
    game: QUICK_GAMES[seed % 4] ?? 'flag',
    seed,
  }),
);
const BATTLES = RECIPES.map(quickBattle);
const failing = (holds: (battle: Scenario) => boolean) =>
  BATTLES.filter((it) => !holds(it)).map((scenario) => rulesOf({ scenario }).code);

/** Everything in a hex, with sides told only as near or far. */
function contentsOf(scenario: Scenario, id: string, near: 'allied' | 'german', seen: (hex: string) => string): string {
  const { centre, fuel, kits, bases } = rulesOf({ scenario });
  const { terrain, level, roadTo } = scenario.board.hex(id);
  const units = scenario.counters
    .filter(({ hex }) => hex === id)
    .map(({ type: { id, name, side, picture, ...figures } }) => [side === near, figures]);
  const things = [centre, fuel, kits, [bases?.[near]], [bases?.[enemyOf(near)]]].map((it) => it.includes(id));
  return JSON.stringify([terrain, level, roadTo.map(seen).sort(), units, things]);
}

function isMirrored(scenario: Scenario): boolean {
  const { board } = scenario;
  const mirror = (id: string) => hexId(board.grid.rows - 1 - board.hex(id).row, board.hex(id).column);
  return board.hexes.every(
    ({ id, neighbours }) =>
      contentsOf(scenario, id, 'allied', mirror) === contentsOf(scenario, mirror(id), 'german', (hex) => hex) &&
      neighbours.every((it) => board.distance(mirror(id), mirror(it)) === 1),
  );
}

function groundOpenTo(position: Position, unit: Unit): Set<string> {
  const { board } = position.scenario;
  const reached = new Set([unit.hex ?? '']);
  for (const from of reached) {
    const open = board
      .hex(from)
      .neighbours.filter((to) => !reached.has(to) && !groundBarrier(position, unit, board.hex(from), board.hex(to)));
    for (const to of open) reached.add(to);
  }
  return reached;
}

/** Can every foot unit get to the centre, the kits, the far edge, the enemy's officer and flag, and a shot at his dump? */
function isWithinReach(scenario: Scenario): boolean {
  const { position } = newGame(scenario);
  const [{ board }, { game, centre, kits, bases }] = [scenario, rulesOf(position)];
  const foot = position.state.units.filter(({ type }) => isFoot(type.kind));
  return (['allied', 'german'] as const).every((side) => {
    const [own, base] = [foot.filter((it) => it.side === side), bases?.[enemyOf(side)] ?? ''];
    const open = groundOpenTo(position, own[0] as Unit);
    const farEdge = board.hexes.flatMap(({ id }) => (isBackEdge(board, enemyOf(side), id) ? id : []));
    const wanted = [
      ...foot.map(({ hex }) => hex ?? ''),
      ...centre,
      ...kits,
      ...farEdge,
      ...(game === 'flag' ? [base] : []),
    ];
    const hasShot =
      game !== 'demolition' || board.hex(base).neighbours.some((it) => open.has(it) && sees(board, it, base));
    return hasShot && wanted.every((hex) => open.has(hex));
  });
}

describe('over 500 seeds', () => {
  it('the ground, the roads, the things on it and the forces are mirrored', () => {
    expect(failing(isMirrored)).toEqual([]);
  });

  it('every objective can be reached', () => {
    expect(failing(isWithinReach)).toEqual([]);
  });

  it('every game ends under random play', { timeout: 240_000 }, () => {
    let seed = 0;
    expect(failing((it) => playedOn(newGame(it), 3000, seed++).position.state.result !== null)).toEqual([]);
  });

  it('no two layouts are alike, and each has a code that names it', () => {
    expect(new Set(BATTLES.map(({ document }) => JSON.stringify(document.map.terrain))).size).toBe(500);
    expect(RECIPES.map(codeOf).map(recipeIn)).toEqual(RECIPES);
  });

  it('a link gives the layout that it always has', () => {
    const layouts = BATTLES.map((scenario) => {
      const { centre, fuel, kits, bases } = rulesOf({ scenario });
      return [scenario.document.map.terrain, scenario.document.map.roads, centre, fuel, kits, bases];
    });
    expect(createHash('sha1').update(JSON.stringify(layouts)).digest('hex')).toBe(
      '62089e3f4d6c1fdad5271c4113f3cabcb666f3d4',
    );
  });
});

it.each(['', 'skirmish-grass-flag', 'skirmish-mud-flag-1', 'skirmish-grass-flag--1', 'armour-snow-flag-1000000'])(
  '"%s" is no code',
  (code) => {
    expect(recipeIn(code)).toBeNull();
  },
);

it('the shipped quick battle is the one that its code makes', () => {
  const scenario = shipped('quick-crossroads');
  const made = quickBattle(recipeIn(rulesOf({ scenario }).code ?? '') as Recipe);
  expect([scenario.counters, scenario.modules, scenario.board.hexes]).toEqual([
    made.counters,
    made.modules,
    made.board.hexes,
  ]);
});
