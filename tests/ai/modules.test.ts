import { describe, expect, it } from 'vitest';
import { computerAdvice } from '../../src/ai/computer.ts';
import { adviceOnDemand } from '../../src/ai/on-demand.ts';
import { known } from '../../src/game/knowledge.ts';
import { decision, type Game, type Order, play } from '../../src/index.ts';
import { withChoices } from '../../src/scenario/with-modules.ts';
import { type Battle, order } from '../support/battle.ts';
import { adviceIn, orderIn, playedOut, THINKERS } from '../support/computer.ts';
import { eventsFor } from '../support/fog.ts';
import { bag, banks, battery, night, tested } from '../support/modules.ts';
import { shipped } from '../support/shipped.ts';

describe('whole games', () => {
  it.each([
    ['bocage', ['lay', 'blow']],
    ['night-patrol', ['spot', 'register', 'return', 'plot']],
    ['hedgerow-company', ['barrage', 'cover', 'rally']],
  ])('regulars play %s with its own orders', (name, types) => {
    const { orders } = playedOut(shipped(name), 'regular', 'regular');
    expect(orders.map(({ type }) => type)).toEqual(expect.arrayContaining(types));
  });

  it.each(['bocage', 'night-patrol', 'hedgerow-company'])('random play finishes %s', (name) => {
    expect(playedOut(shipped(name), 'random', 'random').game.position.state.result).not.toBeNull();
  });

  it.each([
    ['veteran', 'recruit', { bag: true }],
    ['regular', 'veteran', { bocage: 'tested' }],
    ['recruit', 'regular', { bag: true, bocage: 'banks', fog: true }],
  ] as const)('a %s lands against a %s with %o', (allied, german, choices) => {
    const { game } = playedOut(withChoices(shipped('first-wave'), choices), allied, german);
    expect(eventsFor(game, 'referee').map(({ type }) => type)).toEqual(expect.arrayContaining(['landed', 'moved']));
  });
});

describe('among hedges', () => {
  const FENCE = 'A5-A6 A6-B5 B5-B6 B5-C6 C5-C6 C6-D5 D5-D6 D5-E6 E5-E6 E6-F5 F5-F6 F5-G6 G5-G6 G6-H5 H5-H6';
  const objectives = [{ hex: 'D9', points: 5 }];

  it.each(THINKERS)('a %s blows a way through wire that bars the advance', (level) => {
    const barred = tested('allied.movement', 'sapper D5, rifle D4', { wire: FENCE, objectives });
    expect(orderIn(barred, level)).toMatchObject({ type: 'lay', unit: 'sapper' });
    expect(orderIn(barred.after('lay sapper D6; until allied.movement'), level)).toEqual(order('blow sapper D5-D6'));
  });

  it('leaves the wire to a tank that is at hand, and drives it through', () => {
    const fight = tested('allied.movement', 'sapper D5, rifle D4, tank D3', { wire: FENCE, objectives });
    let { game } = fight;
    while (game.position.state.phase === 'allied.movement') game = play(game, adviceIn(game).order);
    expect(eventsFor(game, 'allied').filter(({ type }) => type === 'charge-laid')).toEqual([]);
    expect(game.position.scenario.board.wire.size).toBe(fight.game.position.scenario.board.wire.size - 1);
  });

  it.each(THINKERS)('a %s cuts a charge laid beside its engineer', (level) => {
    const laid = banks('allied.movement', 'sapper D5, pioneer D6', { hedges: FENCE, objectives });
    const morning = laid.after('lay sapper D6; until german.fire');
    expect(orderIn(morning, level)).toEqual(order('end'));
    expect(orderIn(morning.after('end'), level)).toEqual(order('cut pioneer D5'));
  });
});

describe('by night', () => {
  const objectives = [{ hex: 'D8', points: 4 }];
  const FORCE = 'patrol1 via D1, patrol2 via F1, mortar B1';

  it.each(THINKERS)('a %s sends out a patrol, in the app as in a match', async (level) => {
    const position = known(night(`${FORCE}, mg D8`, { objectives }).game.position, 'allied');
    const advice = computerAdvice(level, position, 1, 0);
    expect(advice.order).toMatchObject({ type: 'move', unit: expect.stringContaining('patrol') });
    expect(await adviceOnDemand(level, position, 1, 0)).toEqual(advice);
  });

  it('gives the same orders wherever the Germans are, until it finds them', () => {
    const hasFound = ({ history }: Game): boolean =>
      history.step.events.some(({ type }) => ['chip-placed', 'found-empty', 'contact', 'dawn-broke'].includes(type));
    let games = ['mg D8, pak H12', 'mg A12, pak E8'].map((it) => night(`${FORCE}, ${it}`, { objectives }).game);
    let compared = 0;
    while (!games.some(hasFound)) {
      const isRoll = games.every((game) => decision(game)?.seat === 'dice');
      const [one, other] = games.map((game) => (isRoll ? null : adviceIn(game, 'regular', compared)));
      expect(one).toEqual(other);
      compared += Number(!isRoll);
      games = games.map((game) => play(game, one?.order ?? order('roll 4')));
    }
    expect(compared).toBeGreaterThan(5);
  });

  it('spots into a suspected hex, and never walks into one', () => {
    const places = [{ hex: 'D4', points: 1 }, ...objectives];
    let { game } = night('patrol via D1, mortar B1, mg1 D4, mg2 D8', { objectives: places });
    for (let step = 0; game.position.state.turn === 0; step++) {
      const isRoll = decision(game)?.seat === 'dice';
      game = play(game, isRoll ? order('roll 4') : adviceIn(game, 'regular', step).order);
    }
    const events = eventsFor(game, 'allied');
    expect(events.flatMap((it) => (it.type === 'chip-placed' ? `${it.cause} ${it.hex}` : [])).sort()).toEqual([
      'spotted D4',
      'spotted D8',
    ]);
    expect(events.filter(({ type }) => type === 'contact')).toEqual([]);
  });

  it('a post that has been run into fires, having no secret to keep', () => {
    const blundered = night(`${FORCE}, grenadier D3`, { objectives }).after('move patrol1 D1 D2 D3');
    expect(orderIn(blundered)).toEqual(order('fire grenadier at patrol1'));
  });

  it('a sentry fires when it may kill, and keeps still when it would only give itself away', () => {
    const sighted = (sentry: string): Battle =>
      night(`${FORCE}, ${sentry}`, { objectives }).after('move patrol1 D1 D2 D3; roll 6 6');
    expect(orderIn(sighted('flak D5'))).toEqual(order('fire flak at patrol1'));
    expect(orderIn(sighted('grenadier D5'))).toEqual(order('pass'));
    expect(orderIn(sighted('grenadier D5'), 'recruit')).toEqual(order('fire grenadier at patrol1'));
  });

  it.each(THINKERS)('a %s shells the Germans that a patrol found and registered', (level) => {
    const dawn = night(`${FORCE}, mg D4`, { objectives, ground: 'woods D4' }).after(
      'move patrol1 D1; roll 1 1; spot patrol1 D4; roll 6; register patrol1 D4; roll 6; end; until allied.fire',
    );
    expect(orderIn(dawn, level)).toEqual(order('plot mortar D4'));
  });
});

describe('under the bag', () => {
  it('shells with a battery, but never where the splash would reach its own men', () => {
    const guns = { modules: { bag: { batteries: [battery('artillery', 2)] } } };
    const orderWith = (friend: string): Order => orderIn(bag(`${friend}, mg D8`, guns).after('draw allied'));
    expect(orderWith('gun D1')).toEqual(order('barrage artillery D8'));
    expect(orderWith('gun D7')).not.toEqual(order('barrage artillery D8'));
  });

  it('moves and shoots on one token', () => {
    const { game } = bag('tank D1, panzer D9').after('draw allied');
    const move = adviceIn(game);
    expect(move.reason).toContain('move and shoot at panzer');
    let moved = play(game, move.order);
    while (decision(moved)?.seat === 'german') moved = play(moved, order('pass'));
    expect(adviceIn(moved).order).toEqual(order('fire tank at panzer'));
  });

  it('has a commander rally a unit, which otherwise rallies itself', () => {
    const orderWith = (captain: string): Order =>
      orderIn(bag(`gun D2 dispersed, ${captain}, mg D8`).after('draw allied'));
    expect(orderWith('captain D1')).toEqual(order('rally gun by captain'));
    expect(orderWith('captain turn 9 via D1')).toEqual(order('rally gun'));
  });

  it('takes cover from fire that could kill, and stands fast under fire that could not', () => {
    const firedOn = (firer: string, hex: string): Order =>
      orderIn(bag(`vickers D2, ${firer} ${hex}`).after(`draw german; fire ${firer} at vickers`));
    expect([firedOn('flak', 'D9'), firedOn('grenadier', 'D6')]).toEqual([order('cover'), order('pass')]);
  });

  it('skips a token that no piece would gain by', () => {
    expect(adviceIn(bag('gun A1, pak H12').after('draw allied').game)).toEqual({
      order: order('end'),
      reason: 'Skip this token: no piece would gain by it.',
    });
  });
});
