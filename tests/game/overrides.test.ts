import { describe, expect, it } from 'vitest';
import { override } from '../../src/game/referee/override.ts';
import { Replay } from '../../src/game/replay.ts';
import { openGame, saveGame } from '../../src/index.ts';
import { afterAction } from '../../src/report/after-action.ts';
import type { Override } from '../../src/rules/overrides.ts';
import { logOf } from '../../src/words/log.ts';
import { Battle, battle, coast, order } from '../support/battle.ts';

/** Every override goes through a save, which must open to the same position. */
function refereed({ game }: Battle, ...overrides: Override[]): Battle {
  const made = overrides.reduce((so, it) => override(so, it, 'Because'), game);
  const reopened = openGame(saveGame(made));
  expect(reopened.position.state).toEqual(made.position.state);
  return new Battle(reopened);
}

const allow = (text: string): Override => ({ type: 'allow', order: order(text) });
const linesOf = ({ game }: Battle, viewer: 'referee' | 'allied' = 'referee') =>
  logOf(new Replay(game, viewer).events, game.position.scenario).map(({ text }) => text);

describe('units', () => {
  const start = battle('allied.movement', 'tank D2, lorry E2, gun in lorry, pak H9', {
    objectives: [{ hex: 'F5', points: 2 }],
  });

  it('are moved, taking objectives and passengers, or leaving their carriers', () => {
    const moved = refereed(
      start,
      { type: 'move', unit: 'tank', hex: 'F5' },
      { type: 'move', unit: 'lorry', hex: 'A1' },
    );
    expect([moved.where('tank gun'), moved.holderOf('F5')]).toEqual(['F5, A1 in lorry', 'allied']);
    expect(refereed(moved, { type: 'move', unit: 'gun', hex: 'B1' }).where('lorry gun')).toBe('A1, B1');
  });

  it('are removed and revived, dispersed and rallied', () => {
    const gone = refereed(start, { type: 'remove', unit: 'lorry' }, { type: 'disperse', unit: 'tank' });
    expect(gone.where('lorry gun tank')).toBe('eliminated, eliminated, D2 dispersed');
    const back = refereed(gone, { type: 'revive', unit: 'gun', hex: 'C3' }, { type: 'rally', unit: 'tank' });
    expect(back.where('gun tank')).toBe('C3, D2');
  });

  it('are added, take orders under their own names, and are not there earlier in the replay', () => {
    const added = refereed(start, { type: 'add', unitType: 'rifle', hex: 'A5' }).after('move extra-1 A6');
    expect(linesOf(added).slice(1)).toEqual([
      'The referee added a unit in A5: rifle. “Because”',
      'rifle +1 moved from A5 to A6.',
    ]);
    const { scenario, state } = new Replay(added.game, 'referee').positionAt(0);
    expect([scenario.counters.length, state.units.length]).toEqual([6, 6]);
  });

  it.each<[Override, string]>([
    [{ type: 'move', unit: 'tank', hex: 'H9' }, 'The other side holds H9.'],
    [{ type: 'move', unit: 'tank', hex: 'Z99' }, 'no hex "Z99"'],
    [{ type: 'revive', unit: 'tank', hex: 'A1' }, 'has not been eliminated'],
    [{ type: 'rally', unit: 'tiger' }, 'no unit "tiger"'],
    [{ type: 'add', unitType: 'tiger', hex: 'A1' }, 'no unit type "tiger"'],
    [{ type: 'add-marker', marker: 'fort', hex: 'A1' }, 'has a defence'],
    [{ type: 'remove-marker', marker: 'mines', hex: 'A1' }, 'no mines marker'],
    [{ type: 'change-roll', value: 3 }, 'No die has been rolled'],
    [{ type: 'rewind', length: 1 }, 'nothing after that step'],
    [allow('place fort F4 -5'), 'from 1 to 1,000'],
    [allow('pass'), 'no effect to allow'],
  ])('%j is refused', (given, message) => {
    expect(() => override(start.game, given)).toThrow(message);
  });
});

it('markers are added and removed', () => {
  const start = battle('allied.movement', 'tank D2', { markers: 'mines D4' });
  const made = refereed(
    start,
    { type: 'remove-marker', marker: 'mines', hex: 'D4' },
    { type: 'add-marker', marker: 'block', hex: 'D3' },
  );
  expect([made.markersIn('D4'), made.cost('tank', 'D3')]).toEqual([[], null]);
});

describe('a refused order is allowed', () => {
  it('a move too far, which spends all its points', () => {
    const moved = refereed(battle('allied.movement', 'rifle D2'), allow('move rifle D9'));
    expect([moved.where('rifle'), moved.cost('rifle', 'D10')]).toEqual(['D9', null]);
  });

  it('a shot out of range and too weak, at 1-4', () => {
    const start = battle('allied.fire', 'rifle D1, panzer D12');
    expect(refereed(start, allow('fire rifle at panzer')).asks).toBe('0 v 6 at 1-4');
  });

  it('opportunity fire by a gun that has not watched, after which the move goes on', () => {
    const offer = battle('allied.movement', 'tank D1, pak F4, flak H12 dispersed').after('move tank D2 D3 D4');
    expect(refereed(offer, allow('fire flak at tank')).after('roll 6').where('tank')).toBe('D4');
  });

  it('a plot, which stays secret', () => {
    const plotted = refereed(
      battle('german.fire', 'werfer G1, rifle D4', { ground: 'woods A1' }),
      allow('plot werfer A1'),
    );
    expect([linesOf(plotted).length, linesOf(plotted, 'allied')]).toEqual([3, ['German fire']]);
  });
});

describe('time', () => {
  const start = battle('allied.assault', 'rifle D2 dispersed', { turns: 1 });

  it('added turns are played', () => {
    expect(refereed(start, { type: 'add-turns', turns: 2 }).after('end').time).toBe('2 german.fire');
  });

  it('the last turn is called', () => {
    const called = refereed(battle('allied.assault', ''), { type: 'last-turn' });
    expect(called.after('end').view.result).not.toBeNull();
  });

  it('the game is adjudicated in the middle of a move', () => {
    const offer = battle('allied.movement', 'tank D1, pak F4', { objectives: [{ hex: 'D2', points: 4 }] }).after(
      'move tank D2 D3 D4',
    );
    expect(refereed(offer, { type: 'adjudicate' }).view.result).toEqual({
      winner: 'allied',
      level: 'tactical',
      score: 4,
    });
  });

  it('the report says so, and lists the override', () => {
    const { headline, overrides } = afterAction(refereed(start, { type: 'adjudicate' }).game, 'audience');
    expect(headline).toMatch(/, adjudicated in turn 1$/);
    expect(overrides).toEqual([{ turn: 1, text: 'The referee ended the game on the score as it stood. “Because”' }]);
  });

  it('a skipped phase still closes', () => {
    const next = refereed(start, { type: 'add-turns', turns: 1 }, { type: 'skip' });
    expect([next.time, next.where('rifle')]).toEqual(['2 german.fire', 'D2']);
  });

  it('a wave whose staging is skipped comes a turn late', () => {
    const late = refereed(coast('allied.staging', 'tank turn 2'), { type: 'skip' }).after('until allied.staging');
    expect([late.time, late.ruleAgainst('stage tank A4')]).toEqual(['2 allied.staging', null]);
  });
});

describe('the past', () => {
  const shot = battle('allied.fire', 'tank D2, pak D4').after('fire tank at pak; roll 1; end');

  it('a changed roll takes back all since, and says so', () => {
    const changed = refereed(shot, { type: 'change-roll', value: 6 });
    expect([shot.where('pak'), changed.where('pak'), changed.time]).toEqual(['eliminated', 'D4', '1 allied.fire']);
    expect(linesOf(changed)).toContain('The referee changed a roll of 1 to 6. “Because”');
  });

  it('a rewind goes to any step, in the middle of an attack too, and is in the replay', () => {
    const rewound = refereed(shot, { type: 'rewind', length: 2 });
    expect(rewound.asks).toBe('6 v 2 at 3-1');
    expect(linesOf(rewound).at(-1)).toBe(
      'The referee rewound the game to here, from British movement of turn 1. “Because”',
    );
  });
});

describe('in the middle of an interrupt', () => {
  it('an attack whose target is taken away is dropped', () => {
    const aimed = battle('allied.fire', 'tank D2, pak D4').after('fire tank at pak');
    expect(refereed(aimed, { type: 'move', unit: 'pak', hex: 'H1' }).asks).toBe('allied orders');
  });

  it('an offer whose only gun is dispersed lapses, and the move goes on', () => {
    const offer = battle('allied.movement', 'tank D1, pak F4').after('move tank D2 D3 D4');
    expect(refereed(offer, { type: 'disperse', unit: 'pak' }).where('tank')).toBe('D4');
  });

  it('a DD tank that has swum does not swim again', () => {
    const swum = coast('allied.landing', 'dd A4').after('land dd B4; roll 1');
    expect(refereed(swum, { type: 'add-marker', marker: 'block', hex: 'B4' }).asks).toBe('drift');
  });

  it('an overstacked hex that is thinned asks for no loss', () => {
    const crush = coast('allied.landing', 'rifle1 B4, rifle2 B4, rifle3 B4, rifle4 A4').after('land rifle4 B4; roll 1');
    expect([crush.asks, refereed(crush, { type: 'move', unit: 'rifle1', hex: 'C4' }).asks]).toEqual([
      'allied overstack',
      'allied orders',
    ]);
  });
});

it('only a game that needs it is saved in format 2', () => {
  const start = battle('allied.fire', 'tank D2');
  const formats = [start, refereed(start, { type: 'skip' })].map(({ game }) => JSON.parse(saveGame(game)).format);
  expect(formats).toEqual([1, 2]);
});
