import fc from 'fast-check';
import { produce } from 'immer';
import { expect, it } from 'vitest';
import { clearAway } from '../../src/design/clear-away.ts';
import { blankDesign, type Design, type Editable } from '../../src/design/design.ts';
import { addFormation, addUnit, removeFormation, removeUnit } from '../../src/design/forces.ts';
import { resize } from '../../src/design/ground.ts';
import { finished } from '../../src/design/ids.ts';
import { suggestedPlan } from '../../src/design/landing-plan.ts';
import { judge } from '../../src/design/problems.ts';
import { boardOf, sketchOf } from '../../src/design/sketch.ts';
import * as tools from '../../src/design/tools.ts';
import { readAsDraft, scenarioOf } from '../../src/scenario/file.ts';
import { scenarioSchema, type UnitType } from '../../src/scenario/schema.ts';
import { TERRAIN_SYMBOLS } from '../../src/scenario/vocabulary.ts';
import { writeScenario } from '../../src/scenario/write-scenario.ts';
import { SHIPPED, shipped } from '../support/shipped.ts';

const firstWave = shipped('first-wave').document;
const ROSTER = firstWave.unitTypes;
const type = (id: string) => ROSTER.find((it) => it.id === id) as UnitType;
const edited = (design: Design, change: (sheet: Editable) => unknown) => produce(design, (sheet) => void change(sheet));

function drawn(design: Design, tool: tools.Tool, way: string): Design {
  const hexes = way.split(' ').map((id) => boardOf(design).hex(id));
  const stroke = hexes[0] && tool.begin(design, hexes[0]);
  return edited(design, (sheet) => hexes.map((hex, step) => stroke?.(sheet, hex, hexes[step - 1] ?? null)));
}

it('a road is laid once, and parted where the sea is painted over it', () => {
  const road = drawn(drawn(blankDesign(8, 6), tools.ROAD, 'D1 D2 D3 D4 D5'), tools.ROAD, 'D3 D2');
  expect(road.map.roads).toEqual([['D1', 'D2', 'D3', 'D4', 'D5']]);
  expect(drawn(road, tools.terrainTool('sea', 'hex'), 'D3').map.roads).toEqual([
    ['D1', 'D2'],
    ['D4', 'D5'],
  ]);
});

it('a fill stops at other terrain, and a patch takes in seven hexes', () => {
  const count = (design: Design) => boardOf(design).hexes.filter(({ terrain }) => terrain === 'woods').length;
  expect(count(drawn(blankDesign(8, 6), tools.terrainTool('woods', 'fill'), 'E3'))).toBe(24);
  expect(count(drawn(blankDesign(8, 6), tools.terrainTool('woods', 'patch'), 'E3'))).toBe(7);
});

it('a stroke that starts on mines takes them away', () => {
  const mined = drawn(blankDesign(8, 6), tools.markerTool('mines'), 'B2 C2 D2 D3 D2');
  expect(mined.markers.map(({ hex }) => hex)).toEqual(['C2', 'D2', 'D3']);
  expect(drawn(mined, tools.markerTool('mines'), 'D2 D3 D4').markers).toEqual([{ kind: 'mines', hex: 'C2' }]);
});

it('a gun that comes by sea is given a carrier, and outlives it', () => {
  const design = edited(blankDesign(8, 6), (sheet) =>
    addUnit(sheet, type('6-pounder'), { turn: 2 }, undefined, ROSTER),
  );
  expect(finished(design).units).toMatchObject([
    { id: 'lorry-1', turn: 2 },
    { id: '6-pounder-1', carrier: 'lorry-1' },
  ]);
  const { problems } = judge(edited(design, (sheet) => removeUnit(sheet, design.units[0]?.id ?? '')));
  expect(problems[0]).toMatchObject({
    text: '6-pounder 1 is a gun, and must have a carrier to arrive (8.1).',
    unit: design.units[1]?.id,
  });
});

it('a problem names its subject, and where to mend it', () => {
  const { scenario, problems } = judge(drawn(firstWave, tools.terrainTool('sea', 'hex'), 'D6'));
  expect(scenario).toBeNull();
  expect(problems).toMatchObject([
    { text: 'The fort: D6 is sea.', part: 'works', hex: 'D6' },
    { text: 'An objective: D6 is sea.', part: 'works', hex: 'D6' },
  ]);
});

it('all that a new coast or edge has stranded can be cleared away at once', () => {
  const { document } = shipped('king-sector');
  const flooded = edited(drawn(document, tools.terrainTool('sea', 'patch'), 'D11'), (sheet) => resize(sheet, 13, 10));
  expect(judge(flooded).scenario).toBeNull();
  const cleared = edited(flooded, (sheet) => clearAway(sheet, boardOf(flooded)));
  expect(judge(cleared).problems).toEqual([]);
  expect(cleared.units.map(({ id }) => id)).toEqual(expect.arrayContaining(['dd1', 'light-gun', 'ver-inf']));
  expect(edited(document, (sheet) => clearAway(sheet, boardOf(document)))).toBe(document);
});

it.each(SHIPPED)('%s has no problems, keeps its ids, and is given a plan that the rules accept', (name) => {
  const { document } = shipped(name);
  expect(judge(document).problems).toEqual([]);
  expect(finished(document)).toEqual(document);
  const landingPlan = suggestedPlan(document);
  expect(landingPlan).toHaveLength(document.landingPlan.length);
  expect(judge({ ...document, landingPlan }).problems).toEqual([]);
});

const index = fc.nat(200);
const anyTool = fc.constantFrom(
  ...Object.values(TERRAIN_SYMBOLS).map((terrain) => tools.terrainTool(terrain, 'patch')),
  ...[tools.LOOK, tools.ROAD, tools.NO_ROAD, tools.NAME, tools.FORT, tools.OBJECTIVE, tools.levelTool(2, 'fill')],
  ...[tools.markerTool('block'), tools.zoneTool('setup'), tools.zoneTool('garrison')],
  ...['jig', 'new.1'].map((id) => tools.sectorTool({ id, name: 'Jig' })),
);
const anyEdit = fc.oneof(
  fc.tuple(anyTool, index).map(([tool, at]) => (design: Design) => {
    const { hexes } = boardOf(design);
    const { id, neighbours } = hexes[at % hexes.length] ?? expect.fail();
    return drawn(design, tool, [id, ...neighbours.slice(0, 2)].join(' '));
  }),
  fc
    .oneof(
      fc
        .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 10 }))
        .map((size) => (sheet: Editable) => resize(sheet, ...size)),
      fc
        .constantFrom(...ROSTER)
        .map((it) => (sheet: Editable) => addUnit(sheet, it, { turn: 1 }, sheet.formations.at(-1)?.id, ROSTER)),
      index.map((at) => (sheet: Editable) => removeUnit(sheet, sheet.units[at % sheet.units.length]?.id ?? '')),
      fc.constantFrom(addFormation, (sheet: Editable) => removeFormation(sheet, sheet.formations[0]?.id ?? '')),
    )
    .map((change) => (design: Design) => edited(design, change)),
);

it('whatever is done to it, a design can be drawn, judged, stored, exported and opened again', () => {
  const bare = ({ map, ...rest }: Design) => ({
    ...rest,
    map: {
      ...map,
      terrain: String(map.terrain).replaceAll(' ', ''),
      elevation: map.elevation?.join().replaceAll(' ', ''),
    },
  });
  const verdicts = new Set<boolean>();
  const property = fc.property(fc.array(anyEdit, { maxLength: 12 }), (edits) => {
    const design = edits.reduce((last, edit) => edit(last), firstWave);
    expect(sketchOf(design, 1).state.units).toHaveLength(design.units.length);
    verdicts.add(judge(design).scenario !== null);
    expect(scenarioSchema.parse(JSON.parse(JSON.stringify(design)))).toEqual(design);
    const reopened = scenarioOf(
      'it',
      readAsDraft('it.yaml', writeScenario(finished(design)), () => expect.fail()),
    );
    expect(bare(reopened)).toEqual(bare(finished(design)));
  });
  fc.assert(property, { seed: 1944, numRuns: 80 });
  expect(verdicts).toEqual(new Set([true, false]));
});
