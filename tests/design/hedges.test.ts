import { expect, it } from 'vitest';
import { clearAway } from '../../src/design/clear-away.ts';
import { blankDesign, type Design, edited, inlandDesign } from '../../src/design/design.ts';
import { resize } from '../../src/design/ground.ts';
import { FIELD, HEDGE, NO_BARRIER, WIRE } from '../../src/design/hedge-tools.ts';
import { dropBocage, plant } from '../../src/design/hedges.ts';
import { finished } from '../../src/design/ids.ts';
import { addBattery, setFog, setNight } from '../../src/design/modules.ts';
import { judge } from '../../src/design/problems.ts';
import { boardOf } from '../../src/design/sketch.ts';
import { ROAD, type Tool, terrainTool, zoneTool } from '../../src/design/tools.ts';
import { readAsDraft, scenarioOf } from '../../src/scenario/file.ts';
import { writeScenario } from '../../src/scenario/write-scenario.ts';
import { drawn, faultsIn } from '../support/designing.ts';

const INLAND = inlandDesign(8, 6);
const traced = (design: Design, tool: Tool, sides: string) =>
  edited(design, (sheet) => tool.trace?.(sheet, boardOf(design), sides.split(' ')));

it('a hedge switches bocage on, is listed with its row, and can be erased', () => {
  const hedged = traced(traced(INLAND, HEDGE, 'C2-D2 B2-C2 B1-C2'), WIRE, 'C2-D2');
  expect(hedged.map).toMatchObject({ hedges: ['B1-C2 B2-C2', 'C2-D2'], wire: ['C2-D2'] });
  expect(faultsIn(hedged)).toEqual([]);
  expect(traced(hedged, HEDGE, 'B2-C2')).toBe(hedged);
  expect(traced(hedged, NO_BARRIER, 'C2-D2').map).toEqual({ ...INLAND.map, hedges: ['B1-C2 B2-C2'] });
  expect(edited(hedged, dropBocage)).toEqual(INLAND);
});

it('a road takes wire but no hedge, and the sea takes neither', () => {
  const road = drawn(blankDesign(8, 6), ROAD, 'D1 D2');
  expect(traced(road, HEDGE, 'D1-D2 B2-C2')).toBe(road);
  expect(traced(road, WIRE, 'D1-D2 B2-C2').map.wire).toEqual(['D1-D2']);
});

it('a field is hedged round, and open within', () => {
  const { hedges } = boardOf(drawn(INLAND, FIELD, 'C3 C4 D3 C3'));
  expect(hedges.size).toBe(12);
  expect(['C3-C4', 'C3-D3', 'C4-D3'].filter((it) => hedges.has(it))).toEqual([]);
});

it('the sea and a new edge take the hexsides that they leave no land for', () => {
  const field = drawn(drawn(INLAND, FIELD, 'C3'), zoneTool('positions'), 'C3 C4');
  const flooded = drawn(field, terrainTool('sea', 'hex'), 'C4');
  expect(boardOf(flooded).hedges.size).toBe(5);
  expect(faultsIn(flooded)).toMatchObject([{ text: 'A prepared position: C4 is sea.', part: 'works', hex: 'C4' }]);
  expect(faultsIn(edited(flooded, (sheet) => clearAway(sheet, boardOf(flooded))))).toEqual([]);
  const cut = edited(field, (sheet) => resize(sheet, 3, 3));
  expect(cut.map.hedges).toEqual(['B2-C3 B3-C3', 'C2-C3']);
  expect(cut.modules.bocage?.positions).toEqual(['C3']);
});

it('warns of a prepared position with no hedge', () => {
  const { problems } = judge(drawn(INLAND, zoneTool('positions'), 'C3'));
  expect(problems.at(-1)).toMatchObject({ isCaution: true, hex: 'C3', text: expect.stringContaining('no hedge') });
});

it('the night brings fog, goes with it, and asks for a patrol', () => {
  const night = edited(INLAND, (sheet) => setNight(sheet, true));
  expect(faultsIn(night)).toMatchObject([{ text: expect.stringContaining('patrol'), part: 'rules', field: 'modules' }]);
  expect(edited(night, (sheet) => setFog(sheet, false)).modules).toEqual({});
});

it('a planted map with batteries reads back from its export', () => {
  const design = edited(INLAND, (sheet) => {
    plant(sheet, boardOf(INLAND));
    addBattery(sheet, 'allied');
    addBattery(sheet, 'german');
  });
  const text = writeScenario(finished(design));
  const reopened = scenarioOf(
    'it',
    readAsDraft('it.yaml', text, () => expect.fail()),
  );
  expect(boardOf(design).hedges.size).toBeGreaterThan(20);
  expect(reopened.map.hedges).toEqual(design.map.hedges);
  expect(reopened.modules).toEqual(finished(design).modules);
  expect(text).toMatch(/^ +- \{ id: battery-2, name: Battery 2, side: german/m);
});
