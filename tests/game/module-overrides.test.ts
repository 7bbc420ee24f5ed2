import { describe, expect, it } from 'vitest';
import { override } from '../../src/game/referee/override.ts';
import { newGame, view } from '../../src/index.ts';
import type { Override } from '../../src/rules/overrides.ts';
import { withFog } from '../../src/scenario/with-modules.ts';
import { logOf } from '../../src/words/log.ts';
import { Battle, battle, order } from '../support/battle.ts';

const MORTARS = { id: 'mortars', name: 'Mortars', side: 'allied', kind: 'mortars', attack: 12, rounds: 0 };

const ruled = ({ game }: Battle, ...given: Override[]) => new Battle(given.reduce((so, it) => override(so, it), game));
const allowing = (fight: Battle, text: string) => ruled(fight, { type: 'allow', order: order(text) });
const lastLines = ({ game }: Battle) => logOf(game.history.step.events, game.position.scenario).map(({ text }) => text);

describe('in the bocage', () => {
  const field = battle('allied.movement', 'sapper D2, lorry D2, pioneer H9', {
    modules: { bocage: { crossing: 'banks' } },
  });
  const hedge = { barrier: 'hedge', hexside: 'D3-D2' } as const;
  const hedged = ruled(field, { type: 'add-barrier', ...hedge });
  const charge = { side: 'allied', hexside: 'D2-D3' } as const;

  it('a hedge is planted and grubbed up, however its hexside is spelt', () => {
    expect([hedged.view.hedges, hedged.ruleAgainst('move lorry D3')]).toEqual([['D2-D3'], '14.7']);
    expect(ruled(hedged, { type: 'remove-barrier', ...hedge }).ruleAgainst('move lorry D3')).toBeNull();
  });

  it("the referee's charge can be blown at once, and goes with its hedge", () => {
    const mined = ruled(hedged, { type: 'add-charge', ...charge });
    expect(mined.after('blow sapper D2-D3').view.hedges).toEqual([]);
    expect(ruled(mined, { type: 'remove-charge', ...charge }).view).toMatchObject({ charges: [], hedges: ['D2-D3'] });
    expect(ruled(mined, { type: 'remove-barrier', ...hedge }).view.charges).toEqual([]);
  });

  it('under fog of war the enemy hears nothing of a charge', () => {
    const start = new Battle(newGame(withFog(field.game.position.scenario)));
    const { game } = ruled(start, { type: 'add-barrier', ...hedge }, { type: 'add-charge', ...charge });
    expect(view(game, 'german').charges).toEqual([]);
    expect(game.history.step.events.map(({ seenBy }) => seenBy)).toEqual([['allied'], ['allied']]);
  });

  it('a charge may be allowed to be blown in the turn that it was laid', () => {
    const laid = hedged.after('lay sapper D3');
    expect(laid.ruleAgainst('blow sapper D2-D3')).not.toBeNull();
    expect(allowing(laid, 'blow sapper D2-D3').view.hedges).toEqual([]);
  });

  it.each<[Override, string]>([
    [{ type: 'add-barrier', barrier: 'wire', hexside: 'D2-D5' }, 'D2 is not next to D5'],
    [{ type: 'remove-barrier', barrier: 'wire', hexside: 'D2-D3' }, 'has no wire'],
    [{ type: 'add-charge', ...charge }, 'no hedge or wire'],
    [{ type: 'set-clock', minutesLeft: 5 }, 'only by night'],
    [{ type: 'set-shots', battery: 'mortars', shots: 1 }, 'no battery'],
    [{ type: 'set-activation', unit: 'sapper', stage: 'spent' }, 'round of the bag'],
    [{ type: 'change-draw', token: 'timer' }, 'No token has been drawn'],
  ])('%j is refused', (given, words) => {
    expect(() => ruled(field, given)).toThrow(words);
  });
});

describe('by night', () => {
  const night = battle(undefined, 'patrol via A2, mg E2', { modules: { fog: {}, recon: { minutes: 60 } } }).after(
    'move patrol A2; roll 1 1',
  );

  it('the clock is set on or back, as far as dusk, and brings the dawn when it runs out', () => {
    const at = (minutesLeft: number) => ruled(night, { type: 'set-clock', minutesLeft });
    expect([at(60).view.night?.minutesLeft, at(10).view.night?.minutesLeft]).toEqual([60, 10]);
    expect(at(0).view.turn).toBe(1);
    expect(() => at(65)).toThrow('dusk');
  });

  it('an allowed move takes its five minutes, and the sentries roll', () => {
    const dashed = allowing(night, 'move patrol H9');
    expect([dashed.where('patrol'), dashed.view.night?.minutesLeft, dashed.asks]).toEqual(['H9', 50, 'watch']);
  });

  it('a patrol may be allowed to spot into a hex that it cannot see', () => {
    expect(night.ruleAgainst('spot patrol E2')).toBe('15.2');
    expect(allowing(night, 'spot patrol E2').after('roll 6').view.night?.chips).toEqual([
      { patrol: 'patrol', hex: 'E2' },
    ]);
  });
});

describe('under the bag', () => {
  const round = battle('german.fire', 'rifle D2, tank D3, captain A9, mg H12', {
    options: { navalPoints: 0 },
    modules: { bag: { batteries: [MORTARS] } },
  });
  const tokensIn = (fight: Battle) => fight.view.bag?.tokens.allied;

  it('a battery given a shot has a token', () => {
    const supplied = ruled(round, { type: 'set-shots', battery: 'mortars', shots: 2 });
    expect([tokensIn(round), tokensIn(supplied)]).toEqual([3, 4]);
    expect(lastLines(supplied)).toEqual(['The referee left Mortars with 2 shots.']);
  });

  it('a unit made ready has its token and its movement back, but waits for the next draw', () => {
    const moved = round.after('draw allied; move rifle D1');
    const fresh = ruled(moved, { type: 'set-activation', unit: 'rifle', stage: 'ready' });
    expect([tokensIn(moved), tokensIn(fresh), fresh.ruleAgainst('move rifle D2')]).toEqual([2, 3, '16.3']);
    expect(fresh.after('end; draw allied').ruleAgainst('move rifle D2 D3')).toBeNull();
  });

  it('a unit put in cover loses its token, and a tank cannot be', () => {
    expect(tokensIn(ruled(round, { type: 'set-activation', unit: 'rifle', stage: 'in-cover' }))).toBe(2);
    expect(() => ruled(round, { type: 'set-activation', unit: 'tank', stage: 'in-cover' })).toThrow('No vehicle');
  });

  it('an allowed order takes the token, as a lawful one would', () => {
    const dashed = allowing(round.after('draw allied'), 'move rifle D9').after('pass');
    expect([dashed.where('rifle'), dashed.ruleAgainst('move tank D4')]).toEqual(['D9', '16.3']);
    expect(allowing(round.after('draw allied'), 'barrage mortars H12').asks).toBe('german take-cover');
  });

  it('a commander may be allowed to rally from afar', () => {
    const shaken = ruled(round, { type: 'disperse', unit: 'rifle' }).after('draw allied');
    expect(shaken.ruleAgainst('rally rifle by captain')).toBe('16.8');
    expect(allowing(shaken, 'rally rifle by captain').where('rifle')).toBe('D2');
  });

  it('a draw is changed with all that followed it, but not to a timer that was not in the bag', () => {
    const moved = round.after('draw allied; move rifle D1');
    const redrawn = ruled(moved, { type: 'change-draw', token: 'german' });
    expect([redrawn.time, redrawn.where('rifle')]).toEqual(['1 german.activation', 'D2']);
    expect(() => ruled(moved, { type: 'change-draw', token: 'timer' })).toThrow('No such token');
  });
});
