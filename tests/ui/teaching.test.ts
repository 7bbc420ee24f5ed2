import { describe, expect, it } from 'vitest';
import { Replay } from '../../src/game/replay.ts';
import { playOut, tableFor } from '../../src/match/match.ts';
import { DIE_FACES } from '../../src/rules/dice.ts';
import { unitOf } from '../../src/rules/lookup.ts';
import { TURN_PHASES } from '../../src/scenario/vocabulary.ts';
import { OUTLINE } from '../../src/sequence/outline.ts';
import { foretell } from '../../src/words/foretell.ts';
import { workingOf } from '../../src/words/working.ts';
import { type Battle, battle } from '../support/battle.ts';
import { shipped } from '../support/shipped.ts';

function workingIn({ game: { position } }: Battle): string {
  const [top] = position.state.pending;
  return top && 'attack' in top ? workingOf(top.attack, position.scenario).join(' ') : '';
}

describe('the arithmetic is laid out', () => {
  it.each([
    ['german.fire', 'pak D2, tank D4', {}, 'fire pak at tank', '12 doubled for close range is 24, against 6: 4-1.'],
    [
      'allied.fire',
      'tank D3, rifle D5, grenadier D4 dispersed',
      { ground: 'woods D4' },
      'fire tank rifle at grenadier',
      'tank tank: 12 halved for the soft target is 6. rifle rifle: 4. Together 10, against 4: 2-1. The die takes +1 (woods) and −1 (already dispersed): 0 in all. Low is better for the attacker.',
    ],
    [
      'allied.assault',
      'rifle D3, sapper D3, grenadier D4',
      { markers: 'fort D4 8' },
      'assault rifle sapper at D4',
      "rifle rifle: 4. sapper sapper: 4. Together 8, against the fort's 8: 1-1. Engineers with infantry go one column up, to 2-1. The die takes −2 (close combat). Low is better for the attacker.",
    ],
    ['allied.assault', 'tank D3', { markers: 'mines D3' }, 'end', 'Mines always attack at 2-1.'],
  ])('%s: %s', (at, units, sketch, script, words) => {
    expect(workingIn(battle(at, units, sketch).after(script))).toBe(words);
  });
});

describe('in a whole game', () => {
  const match = { allied: 'regular', german: 'regular', seed: 3 } as const;
  const scenario = shipped('king-sector');
  const replay = new Replay(playOut(tableFor(scenario, match, 0), match).table.game, 'referee');
  const rolls = [...replay.frames.keys()].filter((index) => replay.dieAt(index));

  it('every step is foretold, with a reason', () => {
    const untold = replay.frames.filter(({ events }) => !foretell(events, scenario)?.why);
    expect(untold.map(({ events }) => events.map(({ type }) => type))).toEqual([]);
  });

  it('what is foretold of a die is the same however it falls', () => {
    expect(rolls.length).toBeGreaterThan(50);
    for (const index of rolls) {
      const told = DIE_FACES.map((face) => JSON.stringify(foretell(replay.supposing(index, face).events, scenario)));
      expect(new Set(told).size).toBe(1);
    }
  });

  it('supposing the face that fell gives what happened', () => {
    for (const index of rolls) {
      expect(replay.supposing(index, replay.dieAt(index) ?? 1).position.state).toEqual(replay.positionAt(index).state);
    }
  });

  it("a stride of one order never stops short of that order's dice", () => {
    for (let index = 0; index < replay.last; index = replay.stepFrom(index, 'order', 1)) {
      expect(index === 0 || replay.dieAt(index + 1) === null).toBe(true);
    }
  });
});

it('another face brings another result, but not while that could show a secret', () => {
  const replayOf = (sketch = {}) =>
    new Replay(battle('allied.fire', 'tank D2, pak D4', sketch).after('fire tank at pak; roll 6').game, 'allied');
  const replay = replayOf();
  expect([replay.positionAt(2), replay.supposing(2, 1).position].map((it) => unitOf(it, 'pak').status)).toEqual([
    'ashore',
    'eliminated',
  ]);
  expect([replay.maySuppose, replayOf({ modules: { fog: {} } }).maySuppose]).toEqual([true, false]);
});

it('the outline read from the machine is that of rules 3.2 and 3.7', () => {
  expect(OUTLINE.turn).toEqual(TURN_PHASES);
  expect(OUTLINE.setup).toEqual(['german.works', 'allied.planning', 'german.setup', 'allied.staging']);
  expect(OUTLINE.interrupts).toContainEqual({ kind: 'landing', stops: ['swim', 'drift', 'overstack'] });
});
