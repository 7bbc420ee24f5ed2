import { describe, expect, test } from 'vitest';
import { stepsOf } from '../../src/game/game.ts';
import { DIE_FACES } from '../../src/rules/dice.ts';
import type { Side } from '../../src/scenario/vocabulary.ts';
import { recapFor } from '../../src/ui/words/recap.ts';
import { questionIn } from '../../src/words/faces.ts';
import { logOf } from '../../src/words/log.ts';
import { figure } from '../../src/words/terms.ts';
import { type Battle, battle, coast } from '../support/battle.ts';

function told({ game }: Battle) {
  const events = stepsOf(game).flatMap((step) => step.events);
  const lines = logOf(events, game.position.scenario);
  return { lines: lines.map(({ text }) => text), recap: (side: Side) => recapFor(side, game.position, events, lines) };
}

test.each([
  [2, '2'],
  [0.5, '½'],
  [-1.75, '−1¾'],
  [80 / 3, '26.67'],
])('%d is written %s', (value, text) => expect(figure(value)).toBe(text));

test('the log makes one line of a move, and drops the heading of an empty phase', () => {
  expect(
    told(battle('german.fire', 'panzer D1').after('end; move panzer D2 D3 D4; until allied.movement')).lines,
  ).toEqual(['German movement', 'panzer panzer moved from D1 to D4.', 'British movement']);
});

describe('a recap', () => {
  test("counts the enemy's attacks only, and leaves out a dispersal that has worn off", () => {
    const fought = battle('german.fire', 'panzer D1, tank H3');
    const recap = told(fought.after('end; move panzer D2 D3; fire tank at panzer; roll 4; until allied.fire')).recap(
      'allied',
    );
    expect(recap?.summary).toBe('0 attacks, 1 move. No losses.');
    expect(recap?.lines.map(({ text, hex }) => [text, hex])).toEqual([['panzer panzer moved from D1 to D3.', 'D3']]);
  });

  test('sums up a landing', () => {
    const landed = coast('allied.fire', 'dd A2, rifle A8').after('end; land dd B2; roll 6; land rifle B8; roll 4');
    expect(told(landed).recap('allied')?.summary).toBe('1 of 2 boats ashore; 1 drifted.');
  });
});

test.each([
  ['land dd B4', 6, 'It sinks'],
  ['land dd B4; roll 1', 4, 'One east: B5, on the block'],
  ['land dd B4; roll 1', 3, 'One west: B3'],
])('after "%s", a %d means "%s"', (script, die, meaning) => {
  const { position } = coast('allied.landing', 'dd A4', { markers: 'block B5' }).after(script).game;
  expect(questionIn(position)?.meaningOf(DIE_FACES[die - 1] ?? 1)).toBe(meaning);
});
