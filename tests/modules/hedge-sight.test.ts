import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hexId } from '../../src/hex/id.ts';
import { parseScenario } from '../../src/index.ts';
import { isBehindHedge } from '../../src/modules/bocage/sight.ts';
import { sees } from '../../src/rules/sight.ts';
import type { Board } from '../../src/scenario/board.ts';
import { documentOf } from '../support/sketch.ts';

type Spot = readonly [row: number, column: number];
type Motion = (spot: Spot) => Spot;
type Pair = readonly [Spot, Spot];

const RUNS = { seed: 1944, numRuns: 20 };
const SPOTS = Array.from({ length: 36 }, (_, index): Spot => [Math.floor(index / 6), index % 6]);
const PAIRS = SPOTS.flatMap((from) => SPOTS.filter((to) => to !== from).map((to): Pair => [from, to]));
const stay: Motion = (spot) => spot;

function boardWith(hedges: readonly Pair[], motion: Motion): Board {
  const map = {
    terrain: Array(14).fill('.'.repeat(14)),
    hedges: hedges.map((pair) => pair.map((spot) => hexId(...motion(spot))).join('-')),
  };
  return parseScenario(documentOf({ map, modules: { bocage: {} } })).board;
}

const open = boardWith([], stay);
const SIDES = PAIRS.filter(([from, to]) => open.distance(hexId(...from), hexId(...to)) === 1);
const hedgerows = fc.subarray(SIDES, { minLength: 4, maxLength: 24 });

/** For each pair of the patch's hexes, once it has been moved: do they see each other, and is the second behind a hedge? */
function linesAfter(motion: Motion, hedges: readonly Pair[]): string {
  const board = boardWith(hedges, motion);
  return PAIRS.map((pair) => pair.map((spot) => board.hex(hexId(...motion(spot)))))
    .map(([from, to]) => from && to && `${sees(board, from.id, to.id)} ${isBehindHedge(board, to, from)}`)
    .join();
}

function expectUnchangedBy(motions: fc.Arbitrary<Motion>): void {
  const unchanged = fc.property(hedgerows, motions, (hedges, motion) => {
    expect(linesAfter(motion, hedges)).toBe(linesAfter(stay, hedges));
  });
  fc.assert(unchanged, RUNS);
}

it('14.2 sight among random hedges is the same both ways', () => {
  const symmetric = fc.property(hedgerows, (hedges) => {
    const board = boardWith(hedges, stay);
    const there = PAIRS.map(([from, to]) => sees(board, hexId(...from), hexId(...to)));
    expect(PAIRS.map(([from, to]) => sees(board, hexId(...to), hexId(...from)))).toEqual(there);
    expect(there).toContain(false);
  });
  fc.assert(symmetric, RUNS);
});

// Odd rows sit half a hex east, so a motion that changes a row's parity has to make up for it.
it('14.2 and 14.3 are unchanged by shifting', () => {
  const by = fc.tuple(fc.nat(7), fc.nat(7));
  expectUnchangedBy(
    by.map(
      ([down, across]): Motion =>
        ([row, column]) => [row + down, column + across + (row & down & 1)],
    ),
  );
});

it('14.2 and 14.3 are unchanged by mirroring', () => {
  const eastWest: Motion = ([row, column]) => [row, 6 - column - (row & 1)];
  const northSouth: Motion = ([row, column]) => [6 - row, column];
  expectUnchangedBy(fc.constantFrom(eastWest, northSouth));
});
