import { describe, expect, it } from 'vitest';
import { newGame } from '../../src/index.ts';
import { afterAction } from '../../src/report/after-action.ts';
import { fortuneOf } from '../../src/report/luck/fortune.ts';
import type { Luck, SideLuck } from '../../src/report/luck/luck.ts';
import { type Battle, battle, coast } from '../support/battle.ts';
import { playedOn } from '../support/played-on.ts';
import { shipped } from '../support/shipped.ts';

const luckIn = ({ game }: Battle): Luck => afterAction(game, 'referee').luck;

/** `direct +0.56: eliminated 1 v 0.17, dispersed 0 v 0.67` */
function rollsOf({ rolls }: SideLuck): string[] {
  return rolls.map(({ kind, luck, counts }) => {
    const figures = counts.map(({ count, actual, expected }) => `${count} ${actual} v ${expected.toFixed(2)}`);
    return `${kind} ${luck > 0 ? '+' : ''}${luck.toFixed(2)}: ${figures.join(', ')}`;
  });
}

describe('worked by hand', () => {
  it('a shot at 2-1 eliminates on one face and disperses on four', () => {
    // The faces are worth 1, ⅓, ⅓, ⅓, ⅓ and 0: a mean of 7/18 and a variance of 29/324.
    const { allied, german, balance } = luckIn(
      battle('allied.fire', 'tank D2, panzer D7').after('fire tank at panzer; roll 1'),
    );
    expect(rollsOf(allied)).toEqual(['direct +0.61: eliminated 1 v 0.17, dispersed 0 v 0.67']);
    expect(allied.spread).toBeCloseTo(Math.sqrt(29) / 18, 3);
    expect(allied).toMatchObject({
      betterThan: 0.8333,
      worseThan: 0,
      verdict: 'a little lucky: better than 4 games in 5',
    });
    expect(german).toMatchObject({ dice: 0, luck: 0, spread: 0, rolls: [] });
    expect(balance.luck).toBe(allied.luck);
  });

  it('a target already dispersed falls to a DD, and German luck counts against the British', () => {
    // With −1, the faces read X, X, DD, DD, D and D.
    const { german, balance } = luckIn(
      battle('german.fire', 'tank D2 dispersed, panzer D7').after('fire panzer at tank; roll 6'),
    );
    expect(rollsOf(german)).toEqual(['direct -0.67: eliminated 0 v 0.67, dispersed 0 v 0.00']);
    expect(balance.luck).toBeCloseTo(2 / 3, 3);
  });

  it('two DD tanks of two both sink in one game of 36', () => {
    const { allied } = luckIn(
      coast('allied.landing', 'dd1 A4, dd2 A6').after('land dd1 B4; roll 6; land dd2 B6; roll 6'),
    );
    expect(rollsOf(allied)).toEqual(['swim -1.67: swam 0 v 1.67']);
    expect(allied).toMatchObject({ worseThan: 0.9722, verdict: 'very unlucky: worse than 19 games in 20' });
  });

  it('a block one hex east takes a lorry and its gun on two faces', () => {
    const landed = coast('allied.landing', 'lorry A4, gun in lorry', { markers: 'block B5' }).after(
      'land lorry B4; roll 1',
    );
    expect(rollsOf(luckIn(landed).allied)).toEqual(['drift +0.67: aimed 1 v 0.33, block 0 v 0.33']);
  });

  it('drift onto mines costs their attack at 2-1, and into a full hex a unit', () => {
    const beach = coast('allied.landing', 'rifle A4, tank1 B6, tank2 B6, tank3 B6', { markers: 'mines B3' });
    const { allied } = luckIn(beach.after('land rifle B4; roll 3'));
    expect(allied.luck).toBeCloseTo(-7 / 18 + (7 / 18 + 1) / 6, 3);
  });

  it("the shoreline's end keeps a boat on its aimed hex", () => {
    const { allied } = luckIn(coast('allied.landing', 'rifle A1').after('land rifle B1; roll 3'));
    expect(rollsOf(allied)).toEqual(['drift 0.00: aimed 1 v 0.50, block 0 v 0.00']);
  });

  it('shells that stray onto friends lose what they were aimed at, and a friend besides', () => {
    // Either unit is sure to die. Off target is worth −1/6, so the fall is expected to bring 4/6 − 2/36.
    const { allied } = luckIn(
      coast('allied.fire', 'grenadier D4, rifle D5').after('naval D4 50; roll 5; roll 2; roll 3'),
    );
    expect(rollsOf(allied)).toEqual([
      'scatter -0.78: on-target 0 v 0.67',
      'direction -0.83: on-enemy 0 v 0.00',
      'friendly 0.00: eliminated 1 v 1.00, dispersed 0 v 0.00',
    ]);
  });

  it('a shot that goes wide onto a loaded boat is worth twice as much', () => {
    // 12 against 8 is 1-1, which disperses on three faces: 1/6 for one unit, and 1/3 for two.
    const boats = coast('german.fire', 'rifle A4, lorry A5, gun in lorry, flak D4');
    const { german } = luckIn(boats.after('fire flak at rifle; roll 5'));
    expect(rollsOf(german)).toEqual(['boat +0.11: found 0 v 0.67']);
  });

  it('engineers clear on two faces', () => {
    const cleared = battle('allied.assault', 'sapper D4', { markers: 'block D4' }).after('clear sapper block; roll 2');
    expect(rollsOf(luckIn(cleared).allied)).toEqual(['clearing +0.22: cleared 1 v 0.33']);
  });
});

it.each([
  [[1, 0], 'about average'],
  [[1, 1, 1], 'a little lucky: better than 4 games in 5'],
  [[1, 1, 1, 1], 'lucky: better than 9 games in 10'],
  [[0, 0, 0, 0, 0, 0, 0], 'very unlucky: worse than 99 games in 100'],
])('even chances that come out %j are %s', (results, verdict) => {
  expect(fortuneOf(results.map((actual) => ({ actual, faces: [0, 0, 0, 1, 1, 1] }))).verdict).toBe(verdict);
});

describe('over many games', () => {
  const GAMES = Number(process.env.LUCK_GAMES ?? 120);
  const start = newGame(shipped('first-wave'));
  const lucks = Array.from({ length: GAMES }, (_, seed) => afterAction(playedOn(start, 5000, seed), 'referee').luck);

  it.each(['allied', 'german', 'balance'] as const)(
    '%s luck centres on zero, with the spread that it states',
    (whose) => {
      const fortunes = lucks.map((luck) => luck[whose]);
      const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / GAMES;
      const stated = Math.sqrt(mean(fortunes.map(({ spread }) => spread ** 2)));
      const found = Math.sqrt(mean(fortunes.map(({ luck }) => luck ** 2)));
      const centre = mean(fortunes.map(({ luck }) => luck));
      const remarkable = mean(
        fortunes.map(({ betterThan, worseThan }) => Number(Math.max(betterThan, worseThan) >= 0.9)),
      );
      expect(Math.abs(centre)).toBeLessThan((3 * stated) / Math.sqrt(GAMES));
      expect(Math.abs(found / stated - 1)).toBeLessThan(0.2);
      expect(Math.abs(remarkable - 0.2)).toBeLessThan(0.1);
    },
  );
});
