import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readScenario, readText } from '../../src/cli/files.ts';
import { type Game, newGame, openGame, parseScenario, saveGame, view } from '../../src/index.ts';
import { assembleScenario } from '../../src/scenario/assemble.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { parseUnitTable } from '../../src/scenario/unit-table.ts';
import { complaintOf } from '../support/complaint.ts';
import { skirmish } from '../support/melee.ts';
import { mutatedDocuments, mutatedTexts } from '../support/mutations.ts';
import { playedOn } from '../support/played-on.ts';
import { shipped } from '../support/shipped.ts';

const RUNS = { seed: 1944, numRuns: Number(process.env.MUTATIONS ?? 100) };
const SCENARIO = 'scenarios/first-wave.yaml';
const firstWave = shipped('first-wave');

/** Only an InputError may come of reading. What is accepted must play on, and its save must open again. */
function expectRefusedOrSound<Input>(inputs: fc.Arbitrary<Input>, read: (input: Input) => Game): void {
  const outcomes = new Set<boolean>();
  const property = fc.property(inputs, (input) => {
    let game: Game | undefined;
    complaintOf(() => {
      game = read(input);
    });
    outcomes.add(game !== undefined);
    if (!game) return;
    const later = playedOn(game, 25);
    expect(view(openGame(saveGame(later)), 'referee')).toEqual(view(later, 'referee'));
  });
  fc.assert(property, RUNS);
  expect(outcomes).toEqual(new Set([true, false]));
}

it.each([
  ['historical', firstWave],
  ['free', withFreeSetup(firstWave)],
])('a mutated scenario with a %s set-up', (_, { document }) => {
  expectRefusedOrSound(mutatedDocuments(document), (mutated) => newGame(parseScenario(mutated)));
});

it('a mutated scenario with every module', () => {
  expectRefusedOrSound(mutatedDocuments(skirmish().document), (mutated) => newGame(parseScenario(mutated)));
});

it("a scenario file's mutated text", () => {
  expectRefusedOrSound(mutatedTexts(readText(SCENARIO)), (text) => newGame(readScenario(SCENARIO, text)));
});

it("a map file's mutated text", () => {
  expectRefusedOrSound(mutatedTexts(readText('maps/first-wave.yaml')), (text) =>
    newGame(parseScenario(assembleScenario({ ...firstWave.document, map: 'map.yaml' }, () => text))),
  );
});

it("a unit table's mutated text", () => {
  const british = firstWave.unitTypes.filter(({ side }) => side === 'allied');
  expectRefusedOrSound(mutatedTexts(readText('units/german.csv')), (text) =>
    newGame(parseScenario({ ...firstWave.document, unitTypes: [...british, ...parseUnitTable(text, 'german.csv')] })),
  );
});

const SAVES = [
  ['in a landing', readText('tests/fixtures/format-1-landing.json')],
  ['in the middle of a move', readText('tests/fixtures/format-1-mid-move.json')],
  ['under fog, with overrides', readText('tests/fixtures/format-2-night.json')],
  ['at a hedge', readText('tests/fixtures/format-3-hedge.json')],
  ["at a sentry's shot", readText('tests/fixtures/format-3-sentry.json')],
  ['in a barrage', readText('tests/fixtures/format-3-cover.json')],
  ['at a contact', readText('tests/fixtures/format-3-contact.json')],
  ['in a blast', readText('tests/fixtures/format-3-blast.json')],
  ['late in a game', saveGame(playedOn(newGame(firstWave), 70))],
  ['in a free set-up', saveGame(playedOn(newGame(withFreeSetup(firstWave)), 20))],
];

it.each(SAVES)('a save %s, with its steps mutated', (_, text) => {
  const save = JSON.parse(text);
  expectRefusedOrSound(mutatedDocuments(save.steps), (steps) => openGame(JSON.stringify({ ...save, steps })));
});

it.each(SAVES)('a save %s, with its scenario mutated', (_, text) => {
  const save = JSON.parse(text);
  expectRefusedOrSound(mutatedDocuments(save.scenario), (scenario) => openGame(JSON.stringify({ ...save, scenario })));
});

it("a save's mutated text", () => {
  expectRefusedOrSound(mutatedTexts(SAVES[1]?.[1] as string), openGame);
});
