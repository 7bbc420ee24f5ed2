import { describe, expect, it } from 'vitest';
import { cutBack } from '../../src/game/past.ts';
import { override } from '../../src/game/referee/override.ts';
import { newGame } from '../../src/index.ts';
import { type AfterAction, afterAction } from '../../src/report/after-action.ts';
import { reportLines } from '../../src/report/text/lines.ts';
import { arrivalText, fateText } from '../../src/report/words.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import { Battle, battle, coast } from '../support/battle.ts';
import { playedOn } from '../support/played-on.ts';
import { shipped } from '../support/shipped.ts';

const reportOn = ({ game }: Battle): AfterAction => afterAction(game, 'referee');

describe('the turns', () => {
  const sketch = {
    turns: 2,
    objectives: [{ hex: 'D4', points: 3, name: 'Farm' }],
    victory: { perLoss: 0.5 },
    markers: 'mines F2',
  };
  const start = battle('allied.movement', 'tank D2, panzer D7', sketch);
  const end = start.after(
    'move tank D3 D4; pass; until german.fire; fire panzer at tank; roll 1; until allied.assault; end',
  );

  it('show the set-up, and then each turn as it ended', () => {
    const { turns, result, losses } = reportOn(end);
    expect(turns.map(({ stacks }) => stacks.map(({ hex }) => hex))).toEqual([['D2', 'D7'], ['D4', 'D7'], ['D7']]);
    expect(turns.map(({ score }) => score.total)).toEqual([0, 3, 2.5]);
    expect(turns.map(({ objectives }) => objectives[0]?.holder)).toEqual(['german', 'allied', 'allied']);
    expect(turns[1]).toMatchObject({
      moves: [{ unit: 'tank', path: ['D2', 'D3', 'D4'] }],
      losses: [],
      moments: ['Farm fell into British hands.'],
    });
    expect(turns[2]).toMatchObject({ ended: true, moves: [], losses: [{ unit: 'tank', hex: 'D4', cause: 'direct' }] });
    expect(result?.score).toBe(2.5);
    expect(losses).toMatchObject({ allied: { total: 1, causes: [{ cause: 'direct' }] }, german: { total: 0 } });
  });

  it('of a game with only its first step, begun mid-turn and without boats', () => {
    const { turns, waves, headline, result } = reportOn(start);
    expect(turns.map(({ turn, ended }) => [turn, ended])).toEqual([
      [0, true],
      [1, false],
    ]);
    expect({ waves, headline, result }).toEqual({
      waves: [],
      headline: 'The battle so far: turn 1, British movement',
      result: null,
    });
  });

  it('skip those before a late start', () => {
    const late = battle(undefined, 'tank D2', { start: { turn: 4, phase: 'german.fire' } });
    expect(reportOn(late).turns.map(({ turn }) => turn)).toEqual([0, 4]);
  });

  it('are drawn in text', () => {
    const lines = reportLines(reportOn(end), end.game.position.scenario.board);
    expect(lines.filter((line) => line.startsWith('D  '))).toEqual([
      'D  .  B1 .  -  .  .  G1 .  .  .  .  .',
      'D  .  .  .  B1+.  .  G1 .  .  .  .  .',
      'D  .  .  .  +x .  .  G1 .  .  .  .  .',
    ]);
    expect(lines).toContain('F  .  M  .  .  .  .  .  .  .  .  .  .');
  });
});

describe('the waves', () => {
  const told = (fight: Battle): string[][] =>
    reportOn(fight).waves.map(({ turn, boats }) =>
      boats.map(
        (boat) =>
          `${turn} ${arrivalText(boat)}: ${boat.units.map((fate) => fateText(fate, reportOn(fight))).join(' + ')}`,
      ),
    );

  it('give every way of arriving, and the fate of passengers', () => {
    const units = 'rifle1 A2, rifle2 A3, dd A4, lorry A6, gun in lorry, rifle3 A9, rifle4 A11, tank turn 2';
    const landed = coast('allied.landing', `${units}, crab1 B9, crab2 B9, crab3 B9`, { markers: 'block B6' }).after(
      `land rifle1 B2; roll 1; land rifle2 B3; roll 4; land dd B4; roll 6; land lorry B6; roll 1;
       land rifle3 B9; roll 1; lose rifle3`,
    );
    expect(told(landed)).toEqual([
      [
        '1 B2, as aimed: Ashore in B2',
        '1 Drifted from B3 to B4: Ashore in B4',
        '1 Swamped: Swamped and sunk in A4, turn 1',
        '1 Wrecked on a block, aiming at B6: Wrecked on the block in B6, turn 1 + Wrecked on the block in B6, turn 1',
        '1 Lost in the crush, aiming at B9: Lost in the crush in B9, turn 1',
        '1 Still afloat: Afloat in A11',
      ],
      ['2 Still to come: Not yet arrived'],
    ]);
    expect(reportOn(landed).waves[0]?.arrivals).toEqual({
      aimed: 1,
      drifted: 1,
      swamped: 1,
      block: 1,
      shot: 0,
      crush: 1,
      referee: 0,
      afloat: 1,
      waiting: 0,
    });
  });

  it('count a staged boat that is sunk by fire in the wave that it never joined', () => {
    const sunk = coast('allied.staging', 'rifle turn 2, pak1 D4, pak2 D4').after(
      'stage rifle A9; stage rifle A4; until german.fire; fire pak1 pak2 at rifle; roll 1; roll 1',
    );
    expect(told(sunk)).toEqual([['2 Sunk by fire: Eliminated by direct fire in A4, turn 2']]);
  });

  it('keep the arrival of a unit that is crushed by a later wave', () => {
    const crushed = coast('allied.landing', 'rifle A4, tank turn 2, crab1 B4, crab2 B4').after(
      'land rifle B4; roll 1; end; stage tank A4; until allied.landing; land tank B4; roll 1; lose rifle',
    );
    expect(told(crushed)).toEqual([
      ['1 B4, as aimed: Lost in the crush in B4, turn 2'],
      ['2 B4, as aimed: Ashore in B4'],
    ]);
  });

  it('follow the referee, who may bring a boat back, remove one, or add one', () => {
    const sunk = coast('allied.landing', 'dd A4, rifle A6, tank A8').after('land dd B4; roll 6').game;
    const revived = override(sunk, { type: 'revive', unit: 'dd', hex: 'C4' });
    const removed = override(revived, { type: 'remove', unit: 'rifle' });
    const fight = new Battle(override(removed, { type: 'add', unitType: 'crab', hex: 'A2' })).after(
      'land extra-1 B2; roll 1',
    );
    expect(told(fight)).toEqual([
      [
        '1 Moved by the referee: Ashore in C4',
        '1 Moved by the referee: Removed by the referee in A6, turn 1',
        '1 Still afloat: Afloat in A8',
        '1 B2, as aimed: Ashore in B2',
      ],
    ]);
    const { losses, turns } = reportOn(fight);
    expect(losses.allied).toMatchObject({ total: 1, causes: [{ cause: 'referee' }] });
    expect(turns[1]?.moments.join(' ')).not.toContain('undefined');
  });
});

describe('a viewer', () => {
  it('learns nothing of an enemy plot', () => {
    const quiet = battle('german.fire', 'werfer G1, rifle D4');
    const plotted = quiet.after('plot werfer D4; until allied.movement');
    expect(afterAction(plotted.game, 'allied')).toEqual(
      afterAction(quiet.after('until allied.movement').game, 'allied'),
    );
  });

  it('learns nothing of a secret landing plan', () => {
    const whole = playedOn(newGame(withFreeSetup(shipped('first-wave'))), 200);
    const games = Array.from({ length: whole.history.length }, (_, index) => cutBack(whole, index + 1));
    const planned = games.find(({ position }) => position.state.phase === 'german.setup') ?? whole;
    expect(afterAction(planned, 'allied').waves.flatMap(({ boats }) => boats)).toHaveLength(7);
    expect(afterAction(planned, 'german').waves).toEqual([]);
    expect(afterAction(planned, 'audience').waves).toEqual([]);
  });
});
