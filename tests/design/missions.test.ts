import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { baseTool, battleTool, needBattle, setGame } from '../../src/design/battle.ts';
import { clearAway } from '../../src/design/clear-away.ts';
import { type Design, edited, inlandDesign } from '../../src/design/design.ts';
import { mergeTypes, removeType } from '../../src/design/forces.ts';
import { resize } from '../../src/design/ground.ts';
import { finished } from '../../src/design/ids.ts';
import {
  addAgency,
  addBand,
  addPackage,
  addTable,
  beginMission,
  enlist,
  needMission,
  removeAgency,
  removePackage,
  removeTable,
} from '../../src/design/mission.ts';
import {
  arrivalTool,
  attackTool,
  contactTool,
  FOXHOLES,
  MISSION_ZONE,
  routeTool,
} from '../../src/design/mission-tools.ts';
import { judge } from '../../src/design/problems.ts';
import { boardOf } from '../../src/design/sketch.ts';
import { addRow, closeGaps, rollOf, spreadRows } from '../../src/design/tables.ts';
import { quickBattle } from '../../src/quick/generate.ts';
import type { DieTable, Mission } from '../../src/scenario/contacts-schema.ts';
import { tableFaults } from '../../src/scenario/die-table.ts';
import { scenarioSchema } from '../../src/scenario/schema.ts';
import { PATROL } from '../../src/scenario/with-modules.ts';
import { turnsIn } from '../../src/ui/design/mission/turns.ts';
import { drawn, faultsIn } from '../support/designing.ts';
import { MISSIONS, shipped } from '../support/shipped.ts';

const BARE = edited(inlandDesign(8, 6), beginMission);
const BATTLE = quickBattle({ size: 'skirmish', mat: 'snow', game: 'flag', seed: 5 }).document;

const missionIn = ({ modules }: Design) => modules.contacts as Mission;
const revised = (design: Design, change: (mission: Mission) => unknown) =>
  edited(design, (sheet) => change(needMission(sheet)));
const textsOf = (design: Design) => faultsIn(design).map(({ text }) => text);

function mended(die: number, rolls: string, mend: (table: DieTable) => unknown): string {
  const table = { id: 't', name: 'T', die, rows: rolls.split(' ').map((roll) => ({ roll, result: 'nothing' })) };
  mend(table);
  return `d${table.die} ${table.rows.map(({ roll }) => roll).join(' ')}`;
}

describe('a table', () => {
  it('is closed up with the least change, or spread with the same odds', () => {
    expect(mended(10, '1-3 6-8 9', closeGaps)).toBe('d10 1-3 4-8 9-10');
    expect(mended(10, '1-6 5-8 9-10', closeGaps)).toBe('d10 1-6 7-8 9-10');
    expect(mended(20, '1-3 4-9 10', spreadRows)).toBe('d20 1-6 7-18 19-20');
  });

  it('gives a new row the bare faces, or a face of the widest row, or a new face', () => {
    const add = (table: DieTable) => addRow(table, 'rain');
    expect(mended(10, '1-3 7-10', add)).toBe('d10 1-3 4-6 7-10');
    expect(mended(10, '1-7 8-10', add)).toBe('d10 1-6 7 8-10');
    expect(mended(2, '1 2', add)).toBe('d3 1 2 3');
  });

  it('has a row for every face, and loses none, after either mending of any rows', () => {
    const face = fc.integer({ min: 1, max: 120 });
    const rolls = fc.array(fc.tuple(face, face), { minLength: 1, maxLength: 15 });
    const property = fc.property(
      fc.integer({ min: 2, max: 100 }),
      rolls,
      fc.constantFrom(closeGaps, spreadRows),
      (die, spans, mend) => {
        const table = {
          id: 't',
          name: 'T',
          die,
          rows: spans.map((span, at) => ({ roll: rollOf(...span), result: `${at}` })),
        };
        mend(table);
        expect(tableFaults(table)).toEqual([]);
        expect(new Set(table.rows.map(({ result }) => result)).size).toBe(spans.length);
      },
    );
    fc.assert(property, { seed: 17 });
  });

  it('leads from each of its faults to the field', () => {
    const faulty = revised(BARE, ({ tables }) =>
      Object.assign(tables[0] ?? {}, { rows: [{ roll: '1-9', result: 'rian' }] }),
    );
    expect(faultsIn(faulty)).toMatchObject([
      { text: '"Contact" has no row for face 10 of its 10 (17.1).', part: 'mission', field: 'tables.0.rows' },
      { text: expect.stringMatching(/^Contact, row 1: there is no .* mean "rain"/), field: 'tables.0.rows.0.result' },
    ]);
  });
});

describe('a mission', () => {
  it('is painted on the map', () => {
    const strokes = [
      [contactTool(0), 'C2 C3 C4'],
      [contactTool(1), 'C5 C4'],
      [contactTool(0), 'C2'],
      [contactTool(0), 'C3'],
      [attackTool(0), 'D1'],
      [MISSION_ZONE, 'F1 F2'],
      [FOXHOLES, 'A1'],
      [arrivalTool(0), 'F8'],
      [routeTool(0), 'E1 E6'],
      [routeTool(0), 'E4'],
    ] as const;
    const design = strokes.reduce((sofar, [tool, way]) => drawn(sofar, tool, way), revised(BARE, addPackage));
    expect(missionIn(design)).toMatchObject({
      markers: [{ hexes: ['C3'] }, { hexes: ['C5', 'C4'] }],
      timetable: [{ hexes: ['D1'] }],
      zone: ['F1', 'F2'],
      foxholes: ['A1'],
      packages: [{ at: ['F8'] }],
      routes: [{ hexes: ['E1', 'E2', 'E3', 'E4'] }],
    });
    expect(textsOf(design)).toEqual([]);
  });

  it('takes its ids from its names as it leaves the editor, and every reference follows', () => {
    const design = edited(drawn(BARE, contactTool(0), 'C2'), (sheet) => {
      const mission = needMission(sheet);
      mergeTypes(sheet, [{ ...PATROL, id: 'new.1', name: 'Constructor', side: 'german', abilities: [] }]);
      for (const add of [addPackage, addAgency, addAgency]) add(mission);
      enlist(mission, 0, 'new.1');
      addBand(mission, 8);
      mission.ammunition['new.1'] = 2;
      const [parcel, onward] = [Object.assign(mission.packages[0] ?? { id: '' }, { name: 'Rain' }), addTable(mission)];
      for (const { id } of [parcel, onward]) addRow(mission.tables[0] as DieTable, id);
      Object.assign(mission.support[0] ?? {}, { handOff: mission.support[1]?.id });
    });
    expect(textsOf(design)).toEqual([]);
    expect(JSON.stringify(finished(design))).not.toContain('new.');
    expect(missionIn(finished(design))).toMatchObject({
      packages: [{ id: 'rain-2', units: ['constructor'] }],
      mix: { constructor: 1 },
      ammunition: { constructor: 2 },
    });
  });

  it('reads turns as they are typed', () => {
    expect(['6, 2 - 4;3', '', '0', '4-2', '2 x'].map(turnsIn)).toEqual([[2, 3, 4, 6], null, null, null, null]);
  });
});

describe.each(MISSIONS)('%s in the editor', (name) => {
  const { document } = shipped(name);
  const { tables, packages, support, mix } = missionIn(document);

  it('loses nothing, and has no problem', () => {
    expect(finished(document)).toEqual(document);
    expect(textsOf(document)).toEqual([]);
  });

  it('is sound without any one table, package, agency or type of its mix', () => {
    const spare = Object.keys(mix).filter((id) => document.units.every(({ type }) => type !== id));
    const designs = [
      ...tables.map(({ id }) => revised(document, (it) => removeTable(it, id))),
      ...packages.map(({ id }) => revised(document, (it) => removePackage(it, id))),
      ...support.map(({ id }) => revised(document, (it) => removeAgency(it, id))),
      ...spare.map((id) => edited(document, (sheet) => removeType(sheet, id))),
    ];
    expect(designs.flatMap(textsOf)).toEqual([]);
  });

  it('names no hex that a smaller map has lost, and can still be stored', () => {
    const small = edited(document, (sheet) => resize(sheet, 6, 6));
    const named = JSON.stringify(missionIn(small)).match(/(?<=")[A-Z]\d+(?=")/g) ?? [];
    expect(named.filter((hex) => !boardOf(small).has(hex))).toEqual([]);
    expect(scenarioSchema.safeParse(JSON.parse(JSON.stringify(small))).error).toBeUndefined();
  });
});

describe('a quick battle', () => {
  it('keeps its code until it is changed', () => {
    expect(judge(BATTLE).problems).toEqual([]);
    expect(edited(BATTLE, needBattle)).toBe(BATTLE);
    const moved = drawn(BATTLE, baseTool('german'), 'K1');
    expect(moved.modules.quick).toEqual({
      ...BATTLE.modules.quick,
      code: undefined,
      bases: { ...BATTLE.modules.quick?.bases, german: 'K1' },
    });
  });

  it('is given what its game needs, and puts a kit in the place of fuel', () => {
    const fields = inlandDesign(8, 6);
    const design = edited(fields, (sheet) => setGame(sheet, boardOf(fields), 'demolition'));
    const stocked = drawn(drawn(design, battleTool('fuel'), 'C2 C3'), battleTool('kits'), 'C3');
    expect(stocked.modules.quick).toMatchObject({ bases: { allied: 'A5', german: 'F5' }, fuel: ['C2'], kits: ['C3'] });
    expect(textsOf(stocked)).toEqual([]);
    expect(faultsIn(drawn(stocked, baseTool('allied'), 'C2'))).toMatchObject([
      { part: 'battle', field: 'bases', hex: 'C2' },
    ]);
  });

  it('keeps its bases on a smaller map, and its reinforcements among its types', () => {
    const small = edited(BATTLE, (sheet) => resize(sheet, 11, 9));
    const cleared = edited(small, (sheet) => {
      clearAway(sheet, boardOf(small));
      removeType(sheet, 'german-rifles');
    });
    expect(cleared.modules.quick?.bases?.german).toBe(BATTLE.modules.quick?.bases?.german.replace('K', 'I'));
    expect(textsOf(cleared)).toEqual([]);
  });
});
