import { expect, it } from 'vitest';
import { computerAdvice } from '../../src/ai/computer.ts';
import { REGULAR } from '../../src/ai/doctrine.ts';
import type { Level } from '../../src/ai/levels.ts';
import { threatMap } from '../../src/ai/threats.ts';
import { known } from '../../src/game/knowledge.ts';
import { playOut, tableFor } from '../../src/match/match.ts';
import { unitOf } from '../../src/rules/lookup.ts';
import type { Side } from '../../src/scenario/vocabulary.ts';
import { type Battle, battle } from '../support/battle.ts';
import { shipped } from '../support/shipped.ts';

const objectives = [{ hex: 'G6', points: 5 }];

const orderOf = (level: Level, side: Side, { game }: Battle) =>
  computerAdvice(level, known(game.position, side), 1, 0).order;

it('sees a threat only where a gun that is free to fire can reach an exposed unit', () => {
  const threatIn = (units: string, hex: string) => {
    const { position } = battle('allied.movement', `tank A1, ${units}`, { ground: 'woods D4' }).game;
    return threatMap({ position, side: 'allied', doctrine: REGULAR.attacker })(unitOf(position, 'tank'), hex);
  };
  expect(threatIn('pak G4', 'E4')).toBeGreaterThan(threatIn('pak G4', 'G10'));
  expect(threatIn('pak G4', 'G10')).toBeGreaterThan(0);
  expect([threatIn('pak G4', 'G12'), threatIn('pak G4', 'D4'), threatIn('pak G4 dispersed', 'E4')]).toEqual([0, 0, 0]);
});

it('keeps its turn for a better shot, where the recruit takes a passing one', () => {
  const offered = battle('allied.movement', 'tank D1, pak G6', { objectives }).after('move tank D2 D3');
  expect(offered.asks).toBe('german opportunity-fire');
  expect([orderOf('recruit', 'german', offered).type, orderOf('regular', 'german', offered).type]).toEqual([
    'fire',
    'pass',
  ]);
});

it('gives the same order wherever the enemy has plotted', () => {
  const start = battle('german.fire', 'werfer H1, tank B6', { objectives });
  const orderAfter = (hex: string) =>
    orderOf('regular', 'allied', start.after(`plot werfer ${hex}; until allied.movement`));
  expect(orderAfter('G6')).toMatchObject({ type: 'move' });
  expect(orderAfter('G6')).toEqual(orderAfter('A1'));
});

it('outscores the recruit in King Sector, with sides swapped', () => {
  const scenario = shipped('king-sector');
  const scoreOf = (allied: Level, german: Level, index: number) => {
    const match = { games: 1, seed: 1, allied, german };
    return playOut(tableFor(scenario, match, index), match).result.score;
  };
  const margins = Array.from(
    { length: 8 },
    (_, index) => scoreOf('regular', 'recruit', index) - scoreOf('recruit', 'regular', index),
  );
  expect(margins.reduce((sum, margin) => sum + margin)).toBeGreaterThan(8 * 3);
});
