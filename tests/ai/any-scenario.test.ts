import fc from 'fast-check';
import { expect, it } from 'vitest';
import { computerAdvice } from '../../src/ai/computer.ts';
import { hexId } from '../../src/hex/id.ts';
import { parseScenario } from '../../src/index.ts';
import { nextOrder, tableFor } from '../../src/match/match.ts';
import { UNIT_TYPES } from '../support/roster.ts';
import { documentOf } from '../support/sketch.ts';

const MATCH = { games: 1, seed: 1, allied: 'veteran', german: 'veteran' } as const;
const INLAND = Array.from({ length: 72 }, (_, index) => hexId(2 + Math.floor(index / 12), index % 12));

const forceOf = (side: string) =>
  fc.array(fc.constantFrom(...UNIT_TYPES.filter((type) => type.side === side)), { minLength: 1, maxLength: 6 });

const sketches = fc
  .record({
    hexes: fc.shuffledSubarray(INLAND, { minLength: 30, maxLength: 30 }),
    allied: forceOf('allied'),
    german: forceOf('german'),
    coast: fc.boolean(),
    holders: fc.array(fc.constantFrom('allied', 'german'), { maxLength: 3 }),
    terrain: fc.array(fc.constantFrom('woods', 'town', 'stream', 'level1', 'level2', 'bluff'), { maxLength: 20 }),
    works: fc.array(fc.constantFrom('mines', 'block', 'trench', 'wreck'), { maxLength: 8 }),
    perLoss: fc.constantFrom(0, 1),
    stacking: fc.integer({ min: 2, max: 4 }),
  })
  .map(({ hexes, allied, german, coast, holders, terrain, works, perLoss, stacking }) => ({
    turns: 3,
    coast,
    reserves: false,
    units: [...allied, ...german]
      .map(({ id, side, kind }, index) => {
        const lands = coast && side === 'allied' && kind !== 'gun' && index % 2 === 0;
        return `${id}${index} ${lands ? 'turn 1' : hexes[index]}`;
      })
      .join(),
    ground: terrain.map((feature, index) => `${feature} ${hexes[index + 5]}`).join(),
    markers: [`fort ${hexes[allied.length]} 10`, ...works.map((kind, index) => `${kind} ${hexes[index + 20]}`)].join(),
    objectives: holders.map((holder, index) => ({ hex: hexes[5 * index + 1], points: 3, holder })),
    victory: { perLoss },
    options: { stacking },
  }));

it('the veteran plays any forces on any ground, for any stakes, without falling back', () => {
  fc.assert(
    fc.property(sketches, (sketch) => {
      const table = tableFor(parseScenario(documentOf(sketch)), MATCH, 0);
      for (let prompt = table.prompt; prompt; prompt = table.prompt) {
        const { seat } = prompt.decision;
        const advice = seat === 'dice' ? null : computerAdvice('veteran', table.positionFor(seat), 1, prompt.token);
        expect(advice?.reason ?? '').not.toMatch(/plan failed|undefined|NaN/);
        table.submit(seat, prompt.token, advice?.order ?? nextOrder(table, MATCH, prompt));
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
