import { expect, it } from 'vitest';
import { Replay } from '../../src/game/replay.ts';
import { explainedAt } from '../../src/words/explain.ts';
import { logOf } from '../../src/words/log.ts';
import { quietCaption } from '../../src/words/modules/narrate.ts';
import { battle } from '../support/battle.ts';

it('gathers a run of quiet watches into one line, for those who see nothing between them', () => {
  const { game } = battle(undefined, 'patrol via A2, mg H9', { modules: { fog: {}, recon: {} } }).after(
    'move patrol A2; roll 1 2; move patrol B2; roll 3 4; move patrol C2; roll 5 6',
  );
  const watchesOf = (viewer: 'allied' | 'german') =>
    logOf(new Replay(game, viewer).events, game.position.scenario).flatMap(({ text }) =>
      /sentries/.test(text) ? text : [],
    );
  expect(watchesOf('german')).toEqual([
    'The sentries rolled twice, and saw nothing.',
    'The sentries rolled 5 and 6: any who are near have a shot.',
  ]);
  expect(watchesOf('allied')).toHaveLength(3);
});

it('explains each step of a round, and never speaks of turns', () => {
  const { game } = battle('german.fire', 'rifle D2, mg D5', {
    options: { navalPoints: 0 },
    modules: { bag: {} },
  }).after('draw german; fire mg at rifle; pass; roll 6; end; draw timer');
  const replay = new Replay(game, 'referee');
  const steps = replay.frames.slice(0, -1).map(({ history }) => explainedAt(replay, { length: history.length }));
  expect(steps.map(({ next }) => next?.what)).toEqual([
    'A token will be drawn from the bag.',
    'mg mg will fire at rifle rifle.',
    'rifle rifle will stand fast.',
    'Direct fire on rifle rifle: one die decides it.',
    'The German side will finish with its token.',
    'A token will be drawn from the bag.',
  ]);
  expect(steps.map(({ next }) => next?.why).join()).not.toMatch(/\bturn/);
  expect(quietCaption(replay.frame(1).events, game.position.scenario)).toBe('The token drawn was German.');
});
