import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openGame, saveGame } from '../../src/index.ts';
import { Battle, battle } from '../support/battle.ts';
import { complaintOf } from '../support/complaint.ts';
import { foggy, mapFor } from '../support/fog.ts';
import { bag, notesOf, tokensIn } from '../support/modules.ts';

const fixture = (name: string): string => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');
const MID_MOVE = fixture('format-1-mid-move');

// Players keep saves like these, so never write them again to make a test pass.
describe('a save of format 1 opens and plays on', () => {
  it('in the landing phase, with a secret plot to fall', () => {
    const fight = new Battle(openGame(fixture('format-1-landing')));
    expect([fight.time, fight.where('dd gun')]).toEqual(['1 allied.landing', 'A4 afloat, B8 in lorry']);
    const shelled = fight.after('land dd B4; roll 6; land rifle B9; roll 1; until german.fire; roll 6');
    expect(shelled.asks).toBe('12 v 4 at 3-1');
    const over = shelled.after('roll 1; until allied.assault; end');
    expect(over.view.result).toEqual({ winner: 'german', level: 'marginal', score: 0 });
  });

  it('in the middle of a move, with a die to roll', () => {
    const fight = new Battle(openGame(MID_MOVE));
    expect([fight.time, fight.asks, fight.where('dd')]).toEqual(['1 allied.movement', '12 v 4 at 3-1', 'C4']);
    const next = fight.after('roll 6');
    expect([next.where('dd'), next.holderOf('D4'), next.asks]).toEqual(['E4', 'allied', 'allied orders']);
  });
});

describe('a save of format 3 opens and plays on', () => {
  const opened = (name: string): Battle => new Battle(openGame(fixture(`format-3-${name}`)));

  it('at a hedge in the middle of a move, with two of its dice rolled and a charge laid', () => {
    const fight = opened('hedge');
    expect([fight.asks, fight.view.wire, fight.after('roll 1 5').where('tank')]).toEqual(['hedge', [], 'D4']);
    const over = fight.after('roll 1 1');
    expect(over.after('fire pak at tank').asks).toBe('12 v 6 at 2-1 -1');
    expect(over.after('pass; pass; until allied.movement; blow sapper E4-E5').view.hedges).toEqual(['D4-D5']);
  });

  it("at a sentry's shot, with one patrol home", () => {
    const fight = opened('sentry');
    expect([fight.asks, fight.view.night?.minutesLeft]).toEqual(['german opportunity-fire', 210]);
    const dawn = fight.after('fire mg at patrol1; roll 6; move patrol1 D3 D2 D1; roll 1 1; end');
    expect([mapFor(dawn, 'allied'), notesOf(dawn, 'registrations')]).toEqual([
      'mortar G2, mg D6, pak E5',
      'patrol1 E5',
    ]);
  });

  it('in a barrage, with a unit asked to take cover', () => {
    const fight = opened('cover');
    expect([fight.asks, fight.after('cover').asks]).toEqual(['german take-cover', '4 v 4 at 1-1']);
    const next = fight.after('pass; roll 6; end');
    expect([tokensIn(next), next.where('rifle1 rifle2')]).toEqual(['2 1', 'D2, D1 dispersed']);
  });

  it('at a draw under fog of war', () => {
    const fight = opened('draw');
    expect([tokensIn(fight), mapFor(fight, 'allied')]).toEqual(['1 1', 'rifle1 D1, rifle2 D2']);
    expect([1, 2, 3].map((face) => fight.after(`roll ${face}`).time)).toEqual([
      '1 allied.activation',
      '1 german.activation',
      '2 bag.draw',
    ]);
  });

  it("at a contact's direction die, with smoke laid", () => {
    const fight = opened('contact');
    expect([fight.asks, fight.after('roll 2').where('mg-1')]).toEqual(['table', 'G6']);
    expect(fight.game.position.state.contacts?.smoke).toEqual([{ hex: 'B9', turn: 1 }]);
  });

  it('in the blast of a fuel dump, with a flag taken', () => {
    const fight = opened('blast');
    expect([fight.asks, fight.after('roll 4').where('mg')]).toEqual(['shelter', 'D7 dispersed']);
    expect(fight.after('roll 1; end; end; move rifle B5 A5').view.result?.winner).toBe('allied');
  });

  it.each(['hedge', 'sentry', 'cover', 'draw', 'contact', 'blast'])('and saves again as it was: %s', (name) => {
    expect(saveGame(opened(name).game)).toBe(fixture(`format-3-${name}`).trim());
  });

  it.each([
    ['hedge', '"hexside":"E4-E5"', '"hexside":"E4-E6"', 'the scenario has no hexside "E4-E6"'],
    ['hedge', '"dice":[6,1]', '"dice":[6,1,1,1]', 'waits on a test that cannot be taken'],
    ['sentry', '"units":["patrol1"],"hex"', '"units":[],"hex"', 'a shot at "patrol1", which is out of sight'],
    ['cover', '"battery":"artillery"', '"battery":"rockets"', 'the scenario has no battery "rockets"'],
    ['draw', ',"bag":{"batteries":[]}', '', 'the scenario has no module with'],
  ])('unless, in %s, %s has become %s', (name, sound, faulty, fault) => {
    expect(complaintOf(() => openGame(fixture(`format-3-${name}`).replaceAll(sound, faulty)))).toContain(fault);
  });
});

it('a game is saved in the oldest format that holds it', () => {
  const games = [
    battle('allied.fire', 'tank D1'),
    foggy('allied.fire', 'tank D1'),
    bag('tank D1'),
    battle('allied.fire', 'guards D1'),
  ];
  expect(games.map(({ game }) => JSON.parse(saveGame(game)).format)).toEqual([1, 2, 3, 3]);
});

it('saves again as it was opened, byte-order mark or not', () => {
  expect(saveGame(openGame(`\uFEFF${MID_MOVE}`))).toBe(MID_MOVE.trim());
});

it('opens by its facts, and does not judge old orders again', () => {
  const noLongerLegal = MID_MOVE.replace('"class":"A","range":7', '"class":"A","range":1');
  expect(noLongerLegal).not.toBe(MID_MOVE);
  expect(new Battle(openGame(noLongerLegal)).asks).toBe('12 v 4 at 3-1');
});

describe('a save that cannot be used says why', () => {
  const withSteps = (edit: (steps: { events: object[] }[]) => unknown): string => {
    const save = JSON.parse(MID_MOVE);
    return JSON.stringify({ ...save, steps: edit(save.steps) });
  };
  const followedBy = (...events: object[]): string =>
    withSteps((steps) => [
      ...steps,
      { seat: 'dice', order: null, events: events.map((event) => ({ rule: '6.5', ...event })) },
    ]);

  it.each([
    ['empty', '', 'cut off'],
    ['cut off', MID_MOVE.slice(0, -200), 'cut off'],
    ['not JSON', 'name: Gold Beach', 'is not JSON'],
    ['foreign', '{"board":"rnbqkbnr"}', 'not an H-Hour save'],
    ['a list', '[]', 'not an H-Hour save'],
    ['null', 'null', 'not an H-Hour save'],
    [
      'newer',
      MID_MOVE.replace('"format":1', '"format":4'),
      'format: this version reads save formats 1 to 3, not 4. It was made by a newer H-Hour',
    ],
    ['without steps', withSteps(() => []), 'steps: a save has at least one step'],
    ['with a faulty scenario', MID_MOVE.replace('"turns":2', '"turns":0'), 'scenario.turns'],
    ['with an unknown event', followedBy({ type: 'promoted' }), 'events[0].type'],
    ['with an unknown unit', followedBy({ type: 'dispersed', unit: 'tiger' }), 'the scenario has no unit "tiger"'],
    ['with an unknown hex', MID_MOVE.replaceAll('"E4"', '"E44"'), 'the scenario has no hex "E44"'],
    [
      'with a step repeated',
      withSteps((steps) => [...steps, steps.at(-2)]),
      '"dd" moved from somewhere that it was not',
    ],
    ['with its staging lost', withSteps((steps) => steps.slice(4)), '"lorry" landed from somewhere that it was not'],
    ['with a turn skipped', followedBy({ type: 'turn-began', turn: 3 }), 'turn 3 follows turn 1'],
    [
      'that goes on after its end',
      followedBy(
        { type: 'game-ended', result: { winner: 'draw', level: 'draw', score: 0 } },
        { type: 'dispersed', unit: 'dd' },
      ),
      'the game was already over',
    ],
    [
      'with a passenger adrift',
      followedBy({ type: 'loaded', unit: 'rifle', carrier: 'lorry', cost: 7 }),
      '"rifle" ends up away from its carrier',
    ],
    [
      'with both sides in a hex',
      followedBy({ type: 'deployed', unit: 'pak', hex: 'C4' }),
      `"pak" ends up in an enemy's hex`,
    ],
    ['with a boat inland', followedBy({ type: 'staged', unit: 'rifle', hex: 'E8' }), '"rifle" ends up afloat in E8'],
    ['with a gun at sea', followedBy({ type: 'deployed', unit: 'pak', hex: 'A1' }), '"pak" ends up ashore in the sea'],
    [
      'landing twice',
      followedBy({ type: 'awaiting', pending: [{ kind: 'landing', step: 'drift', unit: 'dd', hex: 'B4' }] }),
      'a landing that "dd" cannot make',
    ],
    ['stopped at no decision', MID_MOVE.replaceAll('"step":"combat"', '"step":"tea"'), 'waiting for no decision'],
    [
      'waiting on a lost unit',
      followedBy({ type: 'eliminated', unit: 'dd', hex: 'C4', cause: 'direct' }),
      'waits on "dd", which is not on the map',
    ],
  ])('%s', (_, text, fault) => {
    expect(complaintOf(() => openGame(text))).toContain(fault);
  });
});
