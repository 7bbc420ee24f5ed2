import { expect, it } from 'vitest';
import { Replay } from '../../src/game/replay.ts';
import { facesOf } from '../../src/game/throws.ts';
import { readDigits } from '../../src/ui/referee/typing.ts';
import { beforeDie, explainedAt } from '../../src/words/explain.ts';
import { facesText, outcomesOf, type Question, questionIn } from '../../src/words/faces.ts';
import { logOf } from '../../src/words/log.ts';
import type { Battle } from '../support/battle.ts';
import { quick, quickUnrolled } from '../support/modules.ts';
import { patrol } from '../support/solo.ts';

const rowsOf = ({ game }: Battle) =>
  outcomesOf(questionIn(game.position) as Question)
    .map(({ faces, meaning }) => `${facesText(faces)} ${meaning}`)
    .join('; ');

const contact = patrol('allied.movement', 'rifle D4').after('move rifle D5');
const sappers = patrol(
  'allied.assault',
  'sapper D2',
  { bangalores: 1 },
  { wire: 'D2-D3', markers: 'mines D1', modules: { bocage: {} } },
);
const units = 'rifle G2, grenadier F4, mg H12';
const field = quick(
  units,
  { fuel: ['G3'], reinforcements: { allied: ['rifle', 'rifle', 'mortar'] } },
  { ground: 'woods F4' },
);

it.each<[string, Battle, string]>([
  ['a table', contact, '1–3, 10 Nothing; 4–8 Nest; 9 Shells'],
  ['a call', patrol('allied.fire', 'rifle D2').after('barrage guns D4'), '1–3 No answer; 4–6 The call is answered'],
  ['a Bangalore', sappers.after('breach sapper D3'), '1, 2 The wire holds; 3–6 The wire is cut'],
  ['marking', sappers.after('mark sapper D1'), '1 A mine goes off; 2, 3 No path yet; 4–6 A path is marked'],
  [
    'the initiative',
    quickUnrolled(units).after('roll 4'),
    '1–3 British side first; 4 A tie: both roll again; 5, 6 German side first',
  ],
  ['a shot at fuel', field.after('shoot rifle G3'), '1, 2 A miss; 3–6 The fuel explodes'],
  ['the barrage', field.after('bombard rifle E4'), '1–3 One hex off; 4–6 On target'],
  ['its burst', field.after('bombard rifle E4; roll 4'), '1, 3, 5 D4, F4 and E3; 2, 4, 6 E5, F3 and D3'],
  ['shelter', field.after('bombard rifle E4; roll 4 1'), '1–3 No shelter: dispersed; 4–6 Shelter: unhurt'],
  ['a reinforcement', field.after('move rifle H2'), '1, 2 rifle; 3 mortar'],
])('the die for %s says what each face means', (_, fight, rows) => {
  expect(rowsOf(fight)).toBe(rows);
});

it('a barrage that goes wide strays as other shells do', () => {
  expect(rowsOf(field.after('bombard rifle E4; roll 1'))).toContain('2 East: E5');
});

it("the log and the replay have a table's die, and another face can be supposed", () => {
  const { game } = contact.after('roll 7');
  const replay = new Replay(game, 'audience');
  expect(logOf(replay.events, game.position.scenario).flatMap(({ die }) => die ?? [])).toEqual([
    { face: 7, sides: 10 },
  ]);
  const { length } = game.history;
  const [fell, supposed] = [explainedAt(replay, { length }), explainedAt(replay, { length, supposed: 10 })];
  expect([fell, supposed].map((it) => [it.roll?.die, it.position.state.units.some(({ id }) => id === 'mg-1')])).toEqual(
    [
      [7, true],
      [10, false],
    ],
  );
});

it('a step-through stops before a table and before the initiative, and tells nothing of the fall', () => {
  const stops = [contact, quickUnrolled(units)].map(({ game }) => beforeDie(game, 'audience'));
  expect(stops.map((it) => it?.next?.what)).toEqual([
    'A die will be read on "The wood".',
    'The British side will roll for the initiative.',
  ]);
  expect(stops.map((it) => it?.roll?.die)).toEqual([null, null]);
});

it.each<[number, string, number | undefined, boolean]>([
  [6, '1', 1, false],
  [6, '0', undefined, false],
  [10, '0', 10, false],
  [10, '1', 1, true],
  [12, '2', 2, false],
  [12, '01', 1, false],
  [12, '13', undefined, false],
  [100, '7', 7, true],
  [100, '07', 7, false],
  [100, '00', 100, false],
  [100, '10', 10, true],
])('on a d%i, typing %s', (sides, digits, face, isOpen) => {
  expect(readDigits(digits, sides)).toEqual({ face, isOpen });
});

it.each([2, 9, 10, 11, 20, 21, 100])('every face of a d%i can be typed as it is written', (sides) => {
  for (const face of facesOf(sides)) {
    const digits = String(face);
    const isCutShort = facesOf(digits.length - 1).some((typed) => !readDigits(digits.slice(0, typed), sides).isOpen);
    expect([readDigits(digits, sides).face, isCutShort]).toEqual([face, false]);
  }
});
