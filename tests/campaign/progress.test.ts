import { describe, expect, it } from 'vitest';
import { debrief } from '../../src/campaign/debrief.ts';
import { scenarioFor } from '../../src/campaign/muster.ts';
import { canUndo, newProgress, type Progress, undone, verdictOf, withEntry } from '../../src/campaign/progress.ts';
import { spendingAdvice } from '../../src/campaign/spending.ts';
import { override } from '../../src/game/referee/override.ts';
import { newGame } from '../../src/index.ts';
import { Battle } from '../support/battle.ts';
import { fight, shippedCampaign, smallStart, spend, standings } from '../support/campaign.ts';
import { playedOn } from '../support/played-on.ts';

const start = smallStart();
const figuresIn = (progress: Progress) =>
  scenarioFor(progress)
    .counters.filter(({ side }) => side === 'allied')
    .map(({ id, type }) => `${id} ${type.attack}-${type.defence}`)
    .join(', ');

describe('17.16 the force', () => {
  it('goes without its lost units, under whatever id the mission gives them', () => {
    const next = fight(start, 'allied', 'rifle1 rifle3');
    expect(figuresIn(next)).toBe('rifle2 3-3, mortar 9-3, bren 2-3');
    expect(scenarioFor(next).briefing.allied).toBe('You go without rifle rifle1 and rifle rifle7.');
  });

  it('sends a passenger on foot when its carrier is lost', () => {
    const passenger = scenarioFor(fight(start, 'allied', 'bren')).counters.find(({ id }) => id === 'rifle7');
    expect(passenger).toMatchObject({ carrier: null, turn: 2, enter: ['A1'] });
  });

  it('loses only its own eliminated units, and nothing until the game is over', () => {
    const begun = withEntry(start, { type: 'began' });
    const game = ['rifle3', 'sapper'].reduce(
      (sofar, unit) => override(sofar, { type: 'remove', unit }, ''),
      new Battle(newGame(scenarioFor(begun))).after('until allied.fire').game,
    );
    expect(debrief(begun, game)).toBeNull();
    expect(debrief(begun, playedOn(game, 500))?.lost).toEqual(['rifle3']);
  });
});

describe('17.17 experience', () => {
  it('changes attack and defence, and leaves line and attached units as printed', () => {
    expect(figuresIn(start)).toBe('rifle1 4-4, rifle2 3-3, rifle3 4-4, mortar 9-3, bren 2-3, sapper 4-6');
  });

  it('keeps a unit its counted ammunition, and leaves as many spare counters in the mix', () => {
    const { scenario, state } = newGame(scenarioFor(start)).position;
    expect(state.units.find(({ id }) => id === 'mortar')?.rounds).toBe(3);
    expect(scenario.modules.contacts?.mix).toEqual({ rifle: 3 });
  });
});

describe('17.19 spending', () => {
  const back = fight(start, 'allied', 'rifle1 mortar', 12);

  it('buys a green replacement, or one step of experience', () => {
    const spent = spend(back, 'mortar mortar rifle1 rifle2');
    expect([standings(spent), spent.points]).toEqual(['green line line line line', 0]);
    expect(standings(spend(back, 'rifle3'))).toBe('lost green veteran lost line');
  });

  it('refuses a second step, too high a price, a stranger and a mission under way', () => {
    expect(() => spend(back, 'rifle2 rifle2')).toThrow(/no further/);
    expect(() => spend(back, 'rifle3 rifle1 mortar')).toThrow(/needs 5 points, with 3 in hand/);
    expect(() => spend(back, 'sapper')).toThrow(/no unit "sapper"/);
    expect(() => spend(withEntry(back, { type: 'began' }), 'rifle1')).toThrow(/under way/);
  });

  it('keeps what is not spent, and allows another step after another attempt', () => {
    const again = fight(spend(fight(start, 'german', '', 9), 'rifle2'), 'german');
    expect(standings(spend(again, 'rifle2'))).toBe('line veteran line veteran line');
  });

  it('can be undone until the next mission begins', () => {
    const spent = spend(spend(back, 'rifle1'), 'mortar rifle2');
    expect(undone(undone(spent))).toEqual(back);
    expect([back, withEntry(spent, { type: 'began' })].map(canUndo)).toEqual([false, false]);
  });

  it('by the computer fills the ranks before it trains anybody', () => {
    expect(spendingAdvice(back)).toEqual(['rifle1', 'mortar', 'rifle1', 'rifle2']);
    expect(spendingAdvice(start)).toEqual([]);
  });
});

it('17.20 makes a shattered force up to its least strength, with green units', () => {
  const next = fight(start, 'german', 'rifle1 rifle2 rifle3 mortar bren');
  expect([standings(next), next.actions[0]?.drafted]).toEqual(['green green lost lost lost', ['rifle1', 'rifle2']]);
});

describe('17.21 attempts', () => {
  const placeOf = ({ mission, attempt }: Progress) => [mission, attempt];

  it('go on while a mission is not won and has any left', () => {
    const places = [fight(start, 'allied'), fight(start, 'draw'), fight(fight(start, 'german'), 'german')].map(placeOf);
    expect(places).toEqual([
      [1, 0],
      [0, 1],
      [1, 0],
    ]);
  });

  it('may be given up, but not the first', () => {
    expect(placeOf(withEntry(fight(start, 'german'), { type: 'went-on' }))).toEqual([1, 0]);
    expect(() => withEntry(start, { type: 'went-on' })).toThrow(/attempted once/);
  });

  it('have their own light, markers and calls, in the same weather', () => {
    const { game } = new Battle(newGame(scenarioFor(fight(start, 'german')))).after('until allied.fire');
    const { scenario, state } = game.position;
    expect(state.contacts).toMatchObject({ light: 'night', weather: 'mist', markers: [{ grade: 'A' }] });
    expect(scenario.modules.contacts?.support.map(({ needs }) => needs)).toEqual([3, 5]);
  });
});

it('17.22 gives the best verdict earned, once the last mission is over', () => {
  const first = fight(start, 'allied');
  const ends = [first, fight(first, 'allied'), fight(first, 'draw')];
  expect(ends.map((it) => verdictOf(it)?.name)).toEqual([undefined, 'Victorious', 'Beaten']);
  expect(() => fight(fight(first, 'allied'), 'allied')).toThrow(/is over/);
});

describe.each(['bulge', 'normandy'])('the shipped campaign %s', (name) => {
  const campaign = shippedCampaign(name);

  it('can field every attempt at every mission after losing its whole force each time', () => {
    let progress = newProgress(campaign);
    while (!verdictOf(progress)) {
      const allies = scenarioFor(progress).counters.filter(({ side }) => side === 'allied');
      expect(allies.length).toBeGreaterThanOrEqual(campaign.force.least);
      progress = fight(progress, 'german', progress.roster.flatMap((it) => (it.isLost ? [] : it.id)).join(' '));
    }
    expect(progress.actions).toHaveLength(name === 'bulge' ? 11 : 2);
  });
});

it('the Normandy campaign opens with Gold Beach exactly as written', () => {
  const campaign = shippedCampaign('normandy');
  expect(scenarioFor(newProgress(campaign)).document).toEqual(campaign.missions[0]?.scenario.document);
});
