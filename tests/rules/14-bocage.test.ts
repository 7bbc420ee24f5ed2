import { describe, expect, it } from 'vitest';
import { view } from '../../src/index.ts';
import { withChoices } from '../../src/scenario/with-modules.ts';
import { type Battle, battle } from '../support/battle.ts';
import { eventsFor, WALL } from '../support/fog.ts';
import { banks, everyFall, sees, tested } from '../support/modules.ts';
import { shipped } from '../support/shipped.ts';

const HEDGE = { hedges: 'D4-D5' };
const WIRE = { wire: 'D4-D5' };
const FOG = { modules: { fog: {} } };

const chargesFor = ({ game }: Battle, viewer: Parameters<typeof view>[1]): string[] =>
  view(game, viewer).charges.map(({ side, hexside }) => `${side} ${hexside}`);

describe('14.1 hedges, wire and gaps', () => {
  it('a road passes through a hedge, but not through wire', () => {
    const fight = banks('allied.movement', 'lorry D3', { roads: 'D3 D4 D5', hedges: 'D3-D4 D4-E4', ...WIRE });
    expect([fight.view.hedges, fight.view.wire]).toEqual([['D4-E4'], ['D4-D5']]);
    expect([fight.ruleAgainst('move lorry D4'), fight.ruleAgainst('move lorry D4 D5')]).toEqual([null, '14.7']);
  });

  it('a gap is as if there had never been a hedge', () => {
    const closed = banks('allied.movement', 'tank D4, rifle D4, lorry D4', HEDGE);
    const open = closed.after('move tank D5 E5');
    const facts = (it: Battle) => [it.cost('rifle', 'D5'), it.ruleAgainst('move lorry D5'), sees(it, 'D3', 'D6')];
    expect([facts(closed), facts(open)]).toEqual([
      [2, '14.7', false],
      [1, null, true],
    ]);
  });

  it('under fog of war both sides learn of a gap, but not who made it', () => {
    const { game } = banks('allied.movement', 'tank D4, pak D9', { ...HEDGE, ...FOG, ground: WALL }).after(
      'move tank D5',
    );
    expect([view(game, 'german').hedges, view(game, 'audience').hedges]).toEqual([[], []]);
    expect(JSON.stringify(eventsFor(game, 'german'))).not.toContain('"unit":"tank"');
  });

  it('plants a map that has none, on clear ground away from the coast', () => {
    const { board } = withChoices(shipped('king-sector'), { bocage: 'banks' });
    const fields = [...board.hedges].flatMap((hexside) => hexside.split('-')).map((hex) => board.hex(hex));
    const beside = fields.flatMap(({ neighbours }) => neighbours.map((hex) => board.hex(hex).terrain));
    expect(new Set(fields.map(({ terrain }) => terrain))).toEqual(new Set(['clear']));
    expect(beside.filter((terrain) => ['sea', 'beach', 'bluff'].includes(terrain))).toEqual([]);
  });

  it('leaves the hedges of a map that has its own', () => {
    const written = shipped('bocage');
    expect(withChoices(written, { bocage: 'banks' }).board.hedges).toEqual(written.board.hedges);
  });
});

describe('14.2 sight', () => {
  it.each([
    ['between neighbours', 'D4 D5', HEDGE, true],
    ["on the viewer's hex", 'D4 D8', HEDGE, true],
    ['on both ends', 'D4 D8', { hedges: 'D4-D5 D7-D8' }, true],
    ['across the middle', 'D3 D6', HEDGE, false],
    ['beside the line', 'D3 D6', { hedges: 'D4-E5 C5-D5' }, true],
    ['along the line', 'D4 F4', { hedges: 'E4-E5' }, false],
    ['whose end the line touches', 'B4 F4', { hedges: 'C4-D4' }, false],
    ['whose end the line misses', 'B4 F4', { hedges: 'D3-D4' }, true],
    ['seen from a hill', 'D3 D6', { ...HEDGE, ground: 'level3 D3 D6' }, false],
    ['that is only wire', 'D3 D6', WIRE, true],
  ])('past a hedge %s', (_, ends, sketch, isClear) => {
    const [fight, [one = '', other = '']] = [banks('allied.fire', '', sketch), ends.split(' ')];
    expect([sees(fight, one, other), sees(fight, other, one)]).toEqual([isClear, isClear]);
  });

  it('refuses fire by its number', () => {
    expect(banks('allied.fire', 'tank D3, panzer D6', HEDGE).ruleAgainst('fire tank at panzer')).toBe('14.2');
  });
});

describe('14.3 behind a hedge', () => {
  it.each([
    ["on the target's hex", 'rifle1 D3', 'D4-D5', '4 v 4 at 1-1 +1'],
    ["on the firer's hex", 'rifle1 D3', 'D3-D4', '4 v 4 at 1-1'],
    ['at its back', 'rifle1 D3', 'D5-D6', '4 v 4 at 1-1'],
    ['that ends at the corner where the line comes in', 'rifle1 B5', 'C5-D5', '4 v 4 at 1-1 +1'],
  ])('a hedge %s', (_, firer, hedges, odds) => {
    expect(banks('allied.fire', `${firer}, grenadier D5`, { hedges }).after('fire rifle1 at grenadier').asks).toBe(
      odds,
    );
  });

  it('counts once, if any one attacker fires through it', () => {
    const fight = banks('allied.fire', 'rifle1 D3, rifle2 D4, rifle3 D6, grenadier D5', HEDGE);
    expect(fight.after('fire rifle1 rifle2 rifle3 at grenadier').asks).toBe('12 v 4 at 3-1 +1');
  });

  it('holds for opportunity fire and assault', () => {
    const shot = banks('german.movement', 'rifle D4, grenadier D6', HEDGE).after('move grenadier D5');
    expect(shot.after('fire rifle at grenadier').asks).toBe('4 v 4 at 1-1 +1');
    const charge = banks('allied.assault', 'rifle D4, grenadier D5', HEDGE);
    expect(charge.after('assault rifle at D5').asks).toBe('4 v 4 at 1-1 -1');
  });

  it('is no help against shells', () => {
    const fight = banks('allied.fire', 'mortar D2, grenadier D5', HEDGE);
    expect(fight.after('plot mortar D5; until allied.fire').asks).toBe('8 v 4 at 2-1');
  });
});

describe('14.4 banks', () => {
  it('cost a foot unit 1 more, with no die, and stay', () => {
    const fight = banks('allied.movement', 'rifle D4', HEDGE);
    expect([fight.cost('rifle', 'D5'), fight.ruleAgainst('move rifle D5 D6')]).toEqual([2, '4.6']);
    const over = fight.after('move rifle D5');
    expect([over.where('rifle'), over.asks, over.view.hedges]).toEqual(['D5', 'allied orders', ['D4-D5']]);
  });

  it('never keep a foot unit from its one hex', () => {
    const fight = banks('allied.movement', 'rifle D4', { ...HEDGE, ground: 'stream D5' });
    expect(fight.after('move rifle D5').where('rifle')).toBe('D5');
  });

  it.each(['tank', 'crab', 'bridger', 'sexton'])('cost a %s nothing, and it leaves a gap', (tank) => {
    const fight = banks('allied.movement', `${tank} D4`, { hedges: 'D4-D5 D4-E4' });
    expect([fight.cost(tank, 'D5'), fight.after(`move ${tank} D5`).view.hedges]).toEqual([1, ['D4-E4']]);
  });
});

describe('14.5 tested hedges', () => {
  it.each([
    ['rifle', 2, 4],
    ['tank', 4, 528],
    ['bren', 4, 528],
  ])('a %s rolls %i dice, and is stuck on two 5s or 6s', (unit, count, ways) => {
    const falls = everyFall(tested('allied.movement', `${unit} D4`, HEDGE).after(`move ${unit} D5`), count);
    const stuck = falls.filter(({ next }) => next.where(unit) === 'D4').map(({ dice }) => dice);
    expect(stuck).toEqual(falls.map(({ dice }) => dice).filter((dice) => dice.filter((die) => die >= 5).length >= 2));
    expect([stuck.length, new Set(falls.map(({ next }) => next.asks))]).toEqual([ways, new Set(['allied orders'])]);
  });

  const atTheHedge = tested('allied.movement', 'tank D3', HEDGE).after('move tank D4 D5 D6');

  it('asks for the dice one at a time, before the unit crosses', () => {
    expect([atTheHedge.asks, atTheHedge.after('roll 6 6 6').asks, atTheHedge.where('tank')]).toEqual([
      'hedge',
      'hedge',
      'D4',
    ]);
  });

  it('a unit that is stuck moves no further until its next turn', () => {
    const stuck = atTheHedge.after('roll 5 1 6 1');
    expect([stuck.where('tank'), stuck.ruleAgainst('move tank D3')]).toEqual(['D4', '14.5']);
    expect(stuck.after('until allied.movement').ruleAgainst('move tank D5')).toBeNull();
  });

  it('one that gets over goes on, pays nothing extra and leaves no gap', () => {
    const over = atTheHedge.after('roll 6 4 4 4');
    expect([over.where('tank'), over.cost('tank', 'D11'), over.view.hedges]).toEqual(['D6', 5, ['D4-D5']]);
    expect(tested('allied.movement', 'rifle D4', HEDGE).cost('rifle', 'D6')).toBe(2);
  });

  it('a vehicle that gets over is shot at with −1, unwatched, and only in that hex', () => {
    const over = tested('allied.movement', 'tank D4, pak D12', HEDGE).after('move tank D5 D6; roll 1 1 1 1');
    expect([over.where('tank'), over.after('fire pak at tank').asks]).toEqual(['D5', '12 v 6 at 2-1 -1']);
    expect(over.after('pass; fire pak at tank').asks).toBe('12 v 6 at 2-1');
  });

  it('a foot unit shows no belly', () => {
    const over = tested('allied.movement', 'rifle D4, grenadier D7', HEDGE).after('move rifle D5; roll 1 1');
    expect(over.after('fire grenadier at rifle').asks).toBe('4 v 4 at 1-1');
  });
});

describe('14.6 prepared positions', () => {
  const prepared = (crossing: string, at: string, units: string): Battle =>
    battle(at, units, { hedges: 'D4-D5 D5-D6 D7-D8', modules: { bocage: { crossing, positions: ['D5'] } } });

  it('let Germans in and out with no test, though not through other hedges', () => {
    expect(prepared('tested', 'german.movement', 'grenadier D4').after('move grenadier D5 D6').where('grenadier')).toBe(
      'D6',
    );
    expect(prepared('tested', 'german.movement', 'grenadier D7').after('move grenadier D8').asks).toBe('hedge');
  });

  it('are no help to the Allies', () => {
    expect(prepared('tested', 'allied.movement', 'rifle D4').after('move rifle D5').asks).toBe('hedge');
    expect(
      prepared('tested', 'german.assault', 'rifle D5, grenadier D4').ruleAgainst('assault grenadier at D5'),
    ).toBeNull();
  });

  it.each(['tested', 'banks'])('cannot be assaulted across a %s hedge, but can from an open side', (crossing) => {
    const fight = prepared(crossing, 'allied.assault', 'rifle1 D4, rifle2 E5, grenadier D5');
    const rules = ['rifle1', 'rifle1 rifle2', 'rifle2'].map((units) => fight.ruleAgainst(`assault ${units} at D5`));
    expect(rules).toEqual(['14.6', '14.6', null]);
  });
});

describe('14.7 trucks and wire', () => {
  it.each([
    ['rifle', null, null, '14.7'],
    ['lorry', '14.7', '14.7', '14.7'],
    ['bren', '14.7', null, '14.7'],
    ['tank', null, null, null],
  ])('a %s at a bank, a tested hedge and wire', (unit, ...rules) => {
    const at = ['allied.movement', `${unit} D4`] as const;
    const fights = [banks(...at, HEDGE), tested(...at, HEDGE), banks(...at, WIRE)];
    expect(fights.map((fight) => fight.ruleAgainst(`move ${unit} D5`))).toEqual(rules);
  });

  it('a tank flattens wire for all, and leaves a tested hedge standing', () => {
    const flat = tested('allied.movement', 'tank D4, rifle D4', { ...HEDGE, ...WIRE }).after(
      'move tank D5; roll 1 1 1 1',
    );
    expect([flat.view.wire, flat.view.hedges, flat.ruleAgainst('move rifle D5')]).toEqual([[], ['D4-D5'], null]);
  });

  it('nobody assaults across wire', () => {
    expect(banks('allied.assault', 'rifle D4, grenadier D5', WIRE).ruleAgainst('assault rifle at D5')).toBe('14.7');
  });

  it.each([
    [HEDGE, '14.7'],
    [WIRE, '14.7'],
    [{ hedges: 'D5-D6' }, '14.7'],
    [{ wire: 'D5-D6' }, '14.7'],
    [{ hedges: 'D5-E5' }, null],
  ])('an overrun with %o is refused by %s', (sketch, rule) => {
    expect(banks('allied.movement', 'tank D4, grenadier D5', sketch).ruleAgainst('overrun tank at D5')).toBe(rule);
  });

  it('no bridge is laid across either', () => {
    const rules = [HEDGE, WIRE, {}].map((sketch) =>
      banks('allied.movement', 'bridger D4', { ...sketch, ground: 'stream D5' }).ruleAgainst('bridge bridger D5'),
    );
    expect(rules).toEqual(['14.7', '14.7', null]);
  });
});

describe('14.8 laying and cutting charges', () => {
  const FENCED = { hedges: 'D4-D5 D4-E4', wire: 'D3-D4' };
  const ready = banks('allied.movement', 'sapper D4, rifle D4, sapper2 D5, sapper3 E4 dispersed', FENCED);

  it.each([
    ['lay sapper D5', null],
    ['lay sapper D3', null],
    ['lay sapper C4', '14.8'],
    ['lay sapper D6', '14.8'],
    ['lay rifle D5', '14.8'],
    ['lay sapper3 D4', '2.3'],
    ['cut sapper D5', '14.8'],
  ])('%s: %s', (text, rule) => {
    expect(ready.ruleAgainst(text)).toBe(rule);
  });

  it('needs the bocage rules', () => {
    expect(battle('allied.movement', 'sapper D4').ruleAgainst('lay sapper D5')).toBe('14.8');
  });

  it('takes the whole turn', () => {
    const fight = banks('allied.fire', 'sapper D4, grenadier C5', FENCED);
    expect(fight.after('fire sapper at grenadier; roll 6; end').ruleAgainst('lay sapper D5')).toBe('3.5');
    expect(ready.after('move sapper C4 D4').ruleAgainst('lay sapper D5')).toBe('14.8');
    const laid = fight.after('end; lay sapper D5');
    expect([laid.ruleAgainst('move sapper C4'), laid.ruleAgainst('lay sapper E4')]).toEqual(['14.8', '14.8']);
    expect(laid.after('until allied.assault').ruleAgainst('assault sapper at C5')).toBe('11.2');
  });

  it('an engineer has two, and a hexside takes one of a side', () => {
    const once = ready.after('lay sapper D5');
    expect(once.ruleAgainst('lay sapper2 D4')).toBe('14.8');
    const twice = once.after('until allied.movement; lay sapper E4; until allied.movement');
    expect([chargesFor(twice, 'german'), twice.ruleAgainst('lay sapper D3')]).toEqual([
      ['allied D4-D5', 'allied D4-E4'],
      '14.8',
    ]);
  });

  it("cutting takes the enemy's charge, and a whole turn", () => {
    const fight = banks('allied.movement', 'sapper D4, pioneer D5', HEDGE).after(
      'lay sapper D5; until german.movement',
    );
    const cut = fight.after('cut pioneer D4');
    expect([cut.view.charges, cut.view.hedges, cut.ruleAgainst('move pioneer D6')]).toEqual([[], ['D4-D5'], '14.8']);
    expect(cut.after('until allied.movement').ruleAgainst('blow sapper D4-D5')).toBe('14.9');
  });

  it("under fog of war an enemy's charge shows only to a unit beside it", () => {
    const laid = banks('allied.movement', 'sapper D4, pioneer D6', { ...HEDGE, ...FOG }).after('lay sapper D5');
    const seen = (fight: Battle) =>
      (['allied', 'german', 'audience'] as const).map((it) => chargesFor(fight, it).length);
    const beside = laid.after('until german.movement; move pioneer D5; pass');
    expect([seen(laid), seen(beside), seen(beside.after('move pioneer D6'))]).toEqual([
      [1, 0, 0],
      [1, 1, 0],
      [1, 0, 0],
    ]);
  });
});

describe('14.9 blowing a charge', () => {
  const laid = tested('allied.movement', 'sapper D4, sapper2 D7, sapper3 D8, rifle D4', {
    hedges: 'D4-D5 D4-E4',
    ...WIRE,
  }).after('lay sapper D5');
  const next = laid.after('until allied.movement');

  it('waits for the next turn', () => {
    expect([laid.ruleAgainst('blow sapper2 D4-D5'), next.ruleAgainst('blow sapper2 D4-D5')]).toEqual(['14.9', null]);
  });

  it.each([
    ['blow sapper D4-D5', null],
    ['blow sapper3 D4-D5', '14.9'],
    ['blow rifle D4-D5', '14.9'],
    ['blow sapper D4-E4', '14.9'],
  ])('%s: %s', (text, rule) => {
    expect(next.ruleAgainst(text)).toBe(rule);
  });

  it.each(['D4-D5', 'D5-D4'])('on %s takes hedge and wire, hurts nobody, and costs nothing', (hexside) => {
    const blown = next.after(`blow sapper ${hexside}`);
    expect([blown.view.hedges, blown.view.wire, blown.view.charges]).toEqual([['D4-E4'], [], []]);
    expect([blown.asks, blown.where('sapper rifle'), blown.cost('sapper', 'D6')]).toEqual([
      'allied orders',
      'D4, D4',
      2,
    ]);
  });

  it('may follow a move away, but not a turn spent on another charge', () => {
    expect(next.after('move sapper D3 D2').ruleAgainst('blow sapper D4-D5')).toBeNull();
    expect(next.after('lay sapper E4').ruleAgainst('blow sapper D4-D5')).toBe('14.8');
  });

  it('is not for an engineer that has fired, nor for the enemy', () => {
    const fight = banks('allied.movement', 'sapper D4, pioneer D5', HEDGE).after(
      'lay sapper D5; until german.movement',
    );
    expect(fight.ruleAgainst('blow pioneer D4-D5')).toBe('14.9');
    const fired = fight.after('until allied.fire; fire sapper at pioneer; roll 6; end');
    expect(fired.ruleAgainst('blow sapper D4-D5')).toBe('3.5');
  });

  it('a charge goes with the hedge that a tank opens', () => {
    expect(
      banks('allied.movement', 'sapper D4, tank D4', HEDGE).after('lay sapper D5; move tank D5').view.charges,
    ).toEqual([]);
  });
});
