import { describe, expect, it } from 'vitest';
import { override } from '../../src/game/referee/override.ts';
import { decision, view } from '../../src/index.ts';
import { Battle } from '../support/battle.ts';
import { eventsFor, WALL } from '../support/fog.ts';
import { bag, battery, everyFall, facesThat, night, tokensIn } from '../support/modules.ts';

/** Ends a round that has a German token left, and is not at its first draw. */
const TIMER = 'draw timer';
const IDLE_ROUND = 'draw german; end; draw timer';

const withGuns = (units: string, batteries: object[], sketch = {}): Battle =>
  bag(units, { modules: { bag: { batteries } }, ...sketch });

function sidesOf({ game }: Battle): number | null {
  const asked = decision(game);
  return asked?.seat === 'dice' ? asked.sides : null;
}

describe('16.1 tokens', () => {
  it.each([
    ['each unit on land, dispersed or not', 'rifle D1, gun D2, tank D3 dispersed', '3 1'],
    ['a carrier, and not its passenger', 'lorry D1, rifle in lorry', '1 1'],
    ['a unit that is due, and not one still to come', 'rifle1 via D1, rifle2 turn 2 via D1', '1 1'],
  ])('one for %s', (_, units, tokens) => {
    expect(tokensIn(bag(`${units}, mg H9`))).toBe(tokens);
  });

  it('one for each battery with a shot left', () => {
    const guns = [battery('mortars', 3), battery('artillery', 0), battery('mortars', 1, 'german')];
    expect(tokensIn(withGuns('rifle D1, mg H9', guns))).toBe('2 2');
  });

  it('a loss takes one out, unless it had already acted', () => {
    const fight = bag('tank D1, rifle H1, panzer D3, mg H9, pak H10');
    const kill = 'draw allied; fire tank at panzer; roll 1; end';
    expect(tokensIn(fight.after(kill))).toBe('1 2');
    expect(tokensIn(fight.after(`draw german; move panzer D4; end; ${kill}`))).toBe('1 2');
  });

  it('all go back in for the next round', () => {
    const next = bag('rifle1 D1, rifle2 D2, mg H9').after(
      `draw allied; move rifle1 C1; end; draw allied; end; ${TIMER}`,
    );
    expect([next.time, tokensIn(next)]).toEqual(['2 bag.draw', '2 1']);
  });
});

describe('16.2 the draw', () => {
  const first = bag('rifle1 D1, rifle2 D2, rifle3 D3, mg H9, pak H10');
  const facesOf = (fight: Battle): string[] =>
    Array.from({ length: sidesOf(fight) ?? 0 }, (_, face) => fight.after(`roll ${face + 1}`).time.replace(/\..*/, ''));

  it('is a die with a side for each token, and no timer at first', () => {
    expect([first.asks, first.ruleAgainst('roll 6')]).toEqual(['draw', '3.4']);
    expect(facesOf(first)).toEqual(['1 allied', '1 allied', '1 allied', '1 german', '1 german']);
  });

  it('then has the timer last, which ends the round', () => {
    expect(facesOf(first.after('draw allied; end'))).toEqual(['1 allied', '1 allied', '1 german', '1 german', '2 bag']);
    expect(facesOf(first.after(IDLE_ROUND))).toEqual(['2 allied', '2 allied', '2 allied', '2 german', '2 german']);
  });

  it('may have more than six sides', () => {
    const crowd = bag(`${[...'1234567'].map((it) => `rifle${it} D${it}`)}, mg H12`);
    expect([sidesOf(crowd), crowd.after('roll 7').time, crowd.after('roll 8').time]).toEqual([
      8,
      '1 allied.activation',
      '1 german.activation',
    ]);
  });

  it('ends the round when only the timer is left, and needs no die for a lone token', () => {
    expect(bag('rifle D1, mg H9').after('draw allied; end; draw german; end').time).toBe('2 bag.draw');
    expect(bag('rifle D1').time).toBe('1 allied.activation');
  });

  it('ends the game with the last round', () => {
    expect(bag('rifle D1, mg H9', { turns: 1, reserves: false }).after(IDLE_ROUND).asks).toBe('nothing');
  });
});

describe('16.3 an activation', () => {
  const token = bag('rifle1 D1, rifle2 D1, tank G1, opel D3, mg H12').after('draw allied');

  it('is of one unit, which may move in stages', () => {
    const begun = token.after('move tank G2');
    expect(['move tank G3', 'move rifle1 C1', 'fire rifle1 at opel'].map((it) => begun.ruleAgainst(it))).toEqual([
      null,
      '16.3',
      '16.3',
    ]);
  });

  it('comes once a round', () => {
    const next = token.after('move rifle1 C1; end; draw allied');
    expect([next.ruleAgainst('move rifle1 D1'), next.ruleAgainst('move rifle2 C1')]).toEqual(['16.3', null]);
    expect(next.after(`end; ${TIMER}; draw allied`).ruleAgainst('move rifle1 D1')).toBeNull();
  });

  it('attacks alone, and is then done', () => {
    const close = bag('rifle1 D2, rifle2 D2, tank1 D2, tank2 D4, panzer D3').after('draw allied');
    const together = ['fire tank1 tank2 at panzer', 'assault rifle1 rifle2 at D3'];
    expect(together.map((it) => close.ruleAgainst(it))).toEqual(['16.3', '16.3']);
    for (const attack of ['assault rifle1 at D3', 'overrun tank1 at D3']) {
      const [, unit] = attack.split(' ');
      expect(close.after(`${attack}; roll 6`).ruleAgainst(`move ${unit} C3`)).toBe('16.3');
    }
  });

  it('may assault or clear after a whole move', () => {
    const fight = bag('rifle D1, sapper F1, panzer D4', { markers: 'block F3' }).after('draw allied');
    expect(fight.after('move rifle D2 D3; pass; pass').ruleAgainst('assault rifle at D4')).toBeNull();
    expect(bag('sapper F1', { markers: 'block F2' }).after('move sapper F2; clear sapper block').asks).toBe('clearing');
  });

  it('a skip gives up the token, and leaves every piece ready', () => {
    const skipped = token.after('end');
    const moves = ['rifle1 C1', 'rifle2 C1', 'tank G2'].map((it) =>
      skipped.after('draw allied').ruleAgainst(`move ${it}`),
    );
    expect([tokensIn(skipped), moves]).toEqual(['2 2', [null, null, null]]);
  });

  it('a carrier loads only as its first order, which uses up the passenger', () => {
    const fight = bag('lorry D1, rifle1 D1, rifle2 D2, tank G1, panzer H12').after('draw allied');
    expect(fight.after('move lorry D2').ruleAgainst('load rifle2 lorry')).toBe('16.3');
    expect(tokensIn(fight.after('load rifle1 lorry; move lorry D2; end'))).toBe('2 1');
  });

  it('a carrier unloads after moving, and the passenger waits for the next round', () => {
    const down = bag('lorry D1, rifle in lorry, tank G1, panzer H12').after(
      'draw allied; move lorry D2; unload rifle; end',
    );
    expect([tokensIn(down), down.after('draw allied').ruleAgainst('move rifle D3')]).toEqual(['1 1', '16.3']);
  });

  it('laying a charge is the whole of one', () => {
    const laid = bag('sapper D4', { hedges: 'D4-D5', modules: { bocage: {} } }).after('lay sapper D5');
    expect([laid.ruleAgainst('move sapper D3'), laid.after('end; blow sapper D4-D5').view.hedges]).toEqual([
      '16.3',
      [],
    ]);
  });
});

describe('16.4 move and shoot', () => {
  const token = (units: string): Battle => bag(`${units}, opel D9`).after('draw allied');

  it('takes +1', () => {
    const fight = bag('rifle D1, opel D3').after('draw allied');
    expect([fight.after('fire rifle at opel').asks, fight.after('move rifle D2; fire rifle at opel').asks]).toEqual([
      '4 v 1 at 4-1',
      '4 v 1 at 4-1 +1',
    ]);
  });

  it.each([
    ['tank D1', 'D2 D3 D4 D5 D6 D7', null],
    ['tank D1', 'D2 D3 D4 D5 D6 D7 D8', '16.4'],
    ['rifle D6', 'D7 D8', null],
    ['guards D5', 'D6 D7', null],
    ['guards D5', 'D6 D7 D8', '16.4'],
    ['captain D6', 'D7', null],
    ['sniper D6', 'D7', null],
    ['vickers D6', 'D7', '16.4'],
  ])('%s, after moving by %s, is refused by %s', (unit, path, rule) => {
    const [id] = unit.split(' ');
    expect(token(unit).after(`move ${id} ${path}`).ruleAgainst(`fire ${id} at opel`)).toBe(rule);
  });

  it('a machine gun fires if it stays, and nobody moves and plots', () => {
    expect(token('vickers D6').ruleAgainst('fire vickers at opel')).toBeNull();
    expect(token('mortar D4').after('move mortar D5').ruleAgainst('plot mortar D9')).toBe('16.4');
  });
});

describe('16.5 dispersed units', () => {
  it('fire at +1, and at +2 on the move', () => {
    const fight = bag('rifle D1 dispersed, opel D3').after('draw allied');
    expect([fight.after('fire rifle at opel').asks, fight.after('move rifle D2; fire rifle at opel').asks]).toEqual([
      '4 v 1 at 4-1 +1',
      '4 v 1 at 4-1 +2',
    ]);
  });

  it.each([
    ['tank', 'D5', 'D6'],
    ['rifle', 'D2', 'D3'],
    ['guards', 'D2', 'D3'],
  ])('a %s has half its allowance', (unit, farthest, beyond) => {
    const fight = bag(`${unit} D1 dispersed`);
    expect([fight.cost(unit, farthest) !== null, fight.cost(unit, beyond)]).toEqual([true, null]);
  });

  it('assault with no penalty, but neither observe nor plot', () => {
    expect(bag('rifle D2 dispersed, opel D3').after('draw allied; assault rifle at D3').asks).toBe('4 v 1 at 4-1 -2');
    expect(
      withGuns('rifle D2 dispersed', [battery('mortars', 1)])
        .after('draw allied')
        .ruleAgainst('barrage mortars D3'),
    ).toBe('7.1');
    expect(bag('mortar D2 dispersed, rifle D2').after('draw allied').ruleAgainst('plot mortar D5')).toBe('16.5');
  });

  it.each([
    ['rests', 'draw german; end', 'D1'],
    ['is missed', 'draw german; fire grenadier at rifle; pass; roll 6; end', 'D1'],
    ['takes cover', 'draw german; fire grenadier at rifle; cover; roll 6; end', 'D1'],
    ['acts', 'draw allied; fire rifle at grenadier; pass; roll 6; end', 'D1 dispersed'],
    ['is hit again', 'draw german; fire grenadier at rifle; pass; roll 3; end', 'D1 dispersed'],
  ])('one that %s ends the round in %s', (_, script, where) => {
    expect(bag('rifle D1 dispersed, grenadier D3, opel H12').after(`${script}; ${TIMER}`).where('rifle')).toBe(where);
  });

  it('one that is dispersed in a round keeps its token, and recovers only in the next', () => {
    const hit = bag('rifle D1, grenadier D3').after('draw german; fire grenadier at rifle; pass; roll 2; end');
    const states = [hit.after(TIMER), hit.after(`${TIMER}; ${IDLE_ROUND}`)].map((it) => it.where('rifle'));
    expect([tokensIn(hit), states]).toEqual(['1 0', ['D1 dispersed', 'D1']]);
  });

  it('neither load nor handle charges', () => {
    const sketch = { hedges: 'D1-D2', modules: { bocage: {} } };
    const token = bag('sapper D1 dispersed, lorry D1', sketch).after('draw allied');
    expect([token.ruleAgainst('load sapper lorry'), token.ruleAgainst('lay sapper D2')]).toEqual(['4.7', '14.8']);
  });

  it('a hit ends a move, and the activation', () => {
    const hit = bag('guards D1, grenadier D4').after(
      'draw allied; move guards D2 D3; fire grenadier at guards; roll 2',
    );
    expect([hit.where('guards'), hit.ruleAgainst('fire guards at grenadier')]).toEqual(['D2 dispersed', '16.3']);
  });
});

describe('16.6 rallying', () => {
  const token = bag('rifle1 D1 dispersed, guards D1 dispersed, rifle2 D1').after('draw allied');

  it.each([
    ['rifle1', '456'],
    ['guards', '3456'],
  ])('%s rallies on %s', (unit, faces) => {
    expect(facesThat(token.after(`rally ${unit}`), (next) => next.where(unit) === 'D1')).toBe(faces);
  });

  it('takes the whole activation, whatever the die', () => {
    const rules = everyFall(token.after('rally rifle1'), 1).map(({ next }) => next.ruleAgainst('move rifle1 D2'));
    expect([new Set(rules), token.after('move rifle1 D2').ruleAgainst('rally rifle1')]).toEqual([
      new Set(['16.3']),
      '16.6',
    ]);
  });

  it('is for the dispersed, and a failure is no rest', () => {
    expect(token.ruleAgainst('rally rifle2')).toBe('16.6');
    expect(token.after(`rally rifle1; roll 1; end; ${TIMER}`).where('rifle1 guards')).toBe('D1 dispersed, D1');
  });
});

describe('16.7 taking cover', () => {
  const start = bag('rifle D1, tank H1, mg1 D4, mg2 D4, opel H12');
  const asked = start.after('draw german; fire mg1 at rifle');

  it('is asked after the fire is declared, and before the die', () => {
    expect([asked.asks, asked.ruleAgainst('roll 1'), asked.ruleAgainst('end')]).toEqual([
      'allied take-cover',
      '16.7',
      '16.7',
    ]);
    expect([asked.after('cover').asks, asked.after('pass').asks]).toEqual(['4 v 4 at 1-1', '8 v 4 at 2-1']);
  });

  it('costs the activation and its token, which standing fast does not', () => {
    const [down, up] = ['cover', 'pass'].map((it) => asked.after(`${it}; roll 6; end`)) as [Battle, Battle];
    expect([tokensIn(down), down.after('draw allied').ruleAgainst('move rifle C1')]).toEqual(['1 2', '16.7']);
    expect([tokensIn(up), up.after('draw allied').ruleAgainst('move rifle C1')]).toEqual(['2 2', null]);
  });

  it('halves all fire until the round ends', () => {
    const down = asked.after('cover; roll 6; end');
    expect(down.after('draw german; fire mg2 at rifle').asks).toBe('4 v 4 at 1-1');
    expect(down.after(`${TIMER}; draw german; fire mg2 at rifle; pass`).asks).toBe('8 v 4 at 2-1');
  });

  it('is no help in an assault, and is not offered against one', () => {
    const fight = bag('rifle D1, grenadier D2, mg D4');
    const assault = 'draw german; assault grenadier at D1';
    const odds = [assault, `draw german; fire mg at rifle; cover; roll 6; end; ${assault}`].map(
      (it) => fight.after(it).asks,
    );
    expect(odds).toEqual(['4 v 4 at 1-1 -2', '4 v 4 at 1-1 -2']);
  });

  it.each([
    ['a tank', 'tank D1', 'fire flak at tank', false],
    ['a truck', 'lorry D1', 'fire flak at lorry', false],
    ['a gun', 'gun D1', 'fire flak at gun', true],
    ['two foot units', 'rifle D1, sapper D1', 'fire flak at rifle sapper', true],
    ['a foot unit with a truck', 'rifle D1, lorry D1', 'fire flak at rifle lorry', false],
  ])('%s', (_, units, fire, isAsked) => {
    expect(bag(`${units}, flak D4`).after(`draw german; ${fire}`).asks === 'allied take-cover').toBe(isAsked);
  });

  it('does not halve fire at several units unless all are in cover', () => {
    const down = bag('rifle D1, lorry D1, mg1 D4, mg2 D4').after('draw german; fire mg1 at rifle; cover; roll 6; end');
    expect(down.after('draw german; fire mg2 at rifle lorry').asks).toBe('8 v 5 at 1-1');
  });

  it('is not for a unit that has been activated', () => {
    const fight = start.after('draw allied; fire rifle at mg1; pass; roll 6; end');
    expect(fight.after('draw german; fire mg1 at rifle').asks).toBe('8 v 4 at 2-1');
  });

  it('is offered against shells, even before the first draw', () => {
    const falling = bag('rifle D1, werfer D9').after(`draw german; plot werfer D1; end; ${TIMER}`);
    expect([falling.time, falling.asks, falling.after('cover').asks]).toEqual([
      '2 bag.draw',
      'allied take-cover',
      '6 v 4 at 1-1',
    ]);
  });

  it('fire that is halved below 1-4 has no effect', () => {
    const fight = bag('sapper D1, grenadier D5').after('draw german; fire grenadier at sapper');
    expect([fight.after('pass').asks, fight.after('cover').asks]).toEqual(['2 v 6 at 1-3', 'german orders']);
  });
});

describe('16.8 commanders', () => {
  const start = bag(
    'captain D1, rifle1 D4 dispersed, rifle2 D2 dispersed, rifle3 D2 dispersed, rifle4 D5 dispersed, rifle5 D1, opel H12',
  );
  const token = start.after('draw allied');

  it.each([
    ['rally rifle1 by captain', null],
    ['rally rifle4 by captain', '16.8'],
    ['rally rifle5 by captain', '16.8'],
    ['rally rifle2 by rifle5', '16.8'],
    ['rally opel by captain', '3.2'],
  ])('%s: %s', (text, rule) => {
    expect(token.ruleAgainst(text)).toBe(rule);
  });

  it('rally with no die, and leave the token and the unit ready', () => {
    const rallied = token.after('rally rifle1 by captain');
    expect([rallied.where('rifle1'), rallied.asks, rallied.cost('rifle1', 'D6')]).toEqual(['D4', 'allied orders', 2]);
    expect(token.after('move rifle5 C1').ruleAgainst('rally rifle1 by captain')).toBeNull();
  });

  it('rally twice a round, and then cannot act', () => {
    const twice = token.after('rally rifle1 by captain; rally rifle2 by captain');
    expect([twice.ruleAgainst('rally rifle3 by captain'), twice.ruleAgainst('move captain C1')]).toEqual([
      '16.8',
      '16.3',
    ]);
    expect(twice.after(`move rifle3 D3; end; ${TIMER}; draw allied`).ruleAgainst('rally rifle3 by captain')).toBeNull();
  });

  it.each(['rally rifle2 by captain; move captain C1', 'move captain C1; rally rifle2 by captain'])(
    'rally once if they act: %s',
    (script) => {
      expect(token.after(script).ruleAgainst('rally rifle3 by captain')).toBe('16.8');
    },
  );

  it('rally themselves', () => {
    expect(bag('captain D1 dispersed').after('rally captain by captain').where('captain')).toBe('D1');
  });

  it('get a unit up from cover, with its activation and its token', () => {
    const down = bag('captain C1, rifle D1, mg1 D4, mg2 D4').after(
      'draw german; fire mg1 at rifle; cover; roll 6; end; draw allied',
    );
    const up = down.after('rally rifle by captain');
    expect([tokensIn(down), tokensIn(up), up.ruleAgainst('move rifle E1')]).toEqual(['0 1', '1 1', null]);
    expect(up.after('end; draw german; fire mg2 at rifle; pass').asks).toBe('8 v 4 at 2-1');
  });
});

describe('16.9 elite units and snipers', () => {
  it('an elite unit takes −1 in fire, opportunity fire and assault', () => {
    const fight = bag('guards D2, opel D3');
    const scripts = [
      'draw allied; fire guards at opel',
      'draw german; move opel D4 D5 D6; fire guards at opel',
      'draw allied; assault guards at D3',
    ];
    expect(scripts.map((it) => fight.after(it).asks)).toEqual([
      '8 v 1 at 4-1 -1',
      '8 v 1 at 4-1 -1',
      '8 v 1 at 4-1 -3',
    ]);
  });

  it("a sniper's target gains nothing from its ground or a hedge", () => {
    const sketch = { ground: 'marsh D3', hedges: 'D2-D3', modules: { bocage: {} } };
    const fight = bag('sniper D1, rifle D1, grenadier D3', sketch).after('draw allied');
    const odds = ['rifle', 'sniper'].map((it) => fight.after(`fire ${it} at grenadier; pass`).asks);
    expect(odds).toEqual(['4 v 4 at 1-1 +2', '4 v 4 at 1-1']);
  });
});

describe('16.10 off-map batteries', () => {
  const GUNS = [battery('mortars', 1), battery('artillery', 2), battery('mortars', 0, 'german')];
  const start = withGuns('lorry D4, tank D1, opel1 D5, opel2 D6, opel3 D8', GUNS, { ground: 'woods G5' });
  const token = start.after('draw allied');
  const shotsOf = (fight: Battle): string => fight.view.bag?.batteries.map(({ rounds }) => rounds).join(' ') ?? '';

  /** Each attack, if all miss: `D5 16`. */
  const attacksOf = (fight: Battle): string[] =>
    fight.asks.includes(' v ') ? [fight.asks.split(' ')[0] ?? '', ...attacksOf(fight.after('roll 6'))] : [];

  it.each([
    ['barrage mortars D5', null],
    ['barrage mortars G5', '7.1'],
    ['barrage german-mortars D5', '16.10'],
    ['barrage rockets D5', '16.10'],
  ])('%s: %s', (text, rule) => {
    expect(token.ruleAgainst(text)).toBe(rule);
  });

  it('mortars fall at once on their hex, and artillery at half strength round it, on friend or foe', () => {
    expect(attacksOf(token.after('barrage mortars D5'))).toEqual(['16']);
    const shelled = token.after('barrage artillery D5');
    expect(attacksOf(shelled)).toEqual(['16', '8', '8']);
    expect(shelled.after('roll 1 1 1').where('opel1 opel2 lorry opel3')).toBe('eliminated, eliminated, eliminated, D8');
  });

  it('take the token, fire once a round, and spend a shot', () => {
    const fired = token.after('barrage artillery B9');
    expect(['barrage mortars D5', 'move tank D2'].map((it) => fired.ruleAgainst(it))).toEqual(['16.3', '16.3']);
    expect([shotsOf(fired), fired.after('end; draw allied').ruleAgainst('barrage artillery D5')]).toEqual([
      '1 1 0',
      '16.10',
    ]);
    expect(token.after('move tank D2').ruleAgainst('barrage mortars D5')).toBe('16.3');
  });

  it('have no token once empty', () => {
    const empty = token.after(`barrage mortars B9; end; ${TIMER}`);
    expect([tokensIn(start), tokensIn(empty), empty.after('draw allied').ruleAgainst('barrage mortars D5')]).toEqual([
      '4 3',
      '3 3',
      '16.10',
    ]);
  });

  it('gain a shot every second round, or every third for artillery, on both sides', () => {
    const rounds = [1, 2, 3, 4, 5, 6].map((count) => shotsOf(start.after(Array(count).fill(IDLE_ROUND).join(';'))));
    expect(rounds).toEqual(['1 2 0', '2 2 1', '2 3 1', '3 3 2', '3 3 2', '4 4 3']);
  });

  it('fire on a registered hex with no observer', () => {
    const dawn = night('patrol via D1, opel D4', { ground: 'woods D4', modules: { bag: { batteries: GUNS } } }).after(
      'move patrol D1; roll 1 1; register patrol D4; roll 6; end; draw allied',
    );
    expect([dawn.after('barrage mortars D4').asks, dawn.ruleAgainst('barrage mortars D3')]).toEqual([
      '16 v 1 at 4-1 +1',
      '7.1',
    ]);
  });
});

describe('16.11 the other rules', () => {
  it('mines attack and then plots fall as a round opens, the German first', () => {
    const fight = bag('mortar D1, lorry F1, tank H3, werfer D9, opel F7', { markers: 'mines H4' });
    const opening = fight.after(
      `draw allied; plot mortar F7; end; draw german; plot werfer F1; end; draw allied; move tank H4; end; ${TIMER}`,
    );
    const asks = [opening, opening.after('roll 6'), opening.after('roll 6 6')].map((it) => it.asks);
    expect(asks).toEqual(['mines at 2-1', '12 v 1 at 4-1', '8 v 1 at 4-1']);
  });

  it('a unit whose plot has fallen may only plot again', () => {
    const fallen = bag('mortar D1').after('plot mortar D5; end');
    expect([fallen.time, fallen.ruleAgainst('move mortar D2'), fallen.ruleAgainst('plot mortar D6')]).toEqual([
      '2 allied.activation',
      '3.5',
      null,
    ]);
  });

  describe('the ships', () => {
    const start = bag('rifle D1, opel H9', { coast: true, options: { navalPoints: 50 } });
    const once = start.after('draw allied; naval B9 20; roll 1');

    it('have a token in odd rounds', () => {
      const even = start.after(IDLE_ROUND);
      expect([tokensIn(start), tokensIn(even), even.after('draw allied').ruleAgainst('naval B9 20')]).toEqual([
        '2 1',
        '1 1',
        '7.5',
      ]);
    });

    it('make both their attacks on it, and on no other', () => {
      expect(['naval B9 30', 'naval B9 31', 'move rifle D2'].map((it) => once.ruleAgainst(it))).toEqual([
        null,
        '7.5',
        '16.3',
      ]);
      expect(once.after('end; draw allied').ruleAgainst('naval B9 30')).toBe('16.11');
      expect(start.after('draw allied; move rifle D2').ruleAgainst('naval B9 20')).toBe('16.3');
    });
  });

  it('boats have no tokens, and land as the round ends, before the next wave is staged', () => {
    const start = bag('rifle1 A4, rifle2 turn 2, opel1 H9, opel2 H9', { coast: true });
    const landing = start.after(IDLE_ROUND);
    const staging = landing.after('land rifle1 B4; roll 1');
    const next = staging.after('stage rifle2 A6; end');
    expect([start, landing, staging, next].map(({ time }) => time)).toEqual([
      '1 bag.draw',
      '1 allied.landing',
      '1 allied.staging',
      '2 bag.draw',
    ]);
    expect([tokensIn(start), tokensIn(next), next.after('draw allied').ruleAgainst('move rifle1 C4')]).toEqual([
      '0 2',
      '1 2',
      null,
    ]);
  });

  describe('opportunity fire', () => {
    const start = bag('rifle1 D1, rifle2 G1, mg1 D5, mg2 D5, opel H12');
    const offered = start.after('draw allied; move rifle1 D2');

    it('may be joined by several, and is their activation in this round alone', () => {
      const fired = offered.after('fire mg1 mg2 at rifle1; roll 6; end');
      expect([tokensIn(fired), fired.after('draw german').ruleAgainst('move mg1 D6')]).toEqual(['1 1', '16.3']);
      expect(fired.after(`${TIMER}; draw german`).ruleAgainst('move mg1 D6')).toBeNull();
    });

    it('is not open to a unit that has acted', () => {
      const later = start.after('draw german; fire mg1 at rifle1; pass; roll 6; end; draw allied; move rifle1 D2');
      expect([later.ruleAgainst('fire mg1 at rifle1'), later.ruleAgainst('fire mg2 at rifle1')]).toEqual([
        '16.3',
        null,
      ]);
    });
  });

  it("the referee's skip ends an activation, or at a draw the round", () => {
    const token = bag('rifle1 D1, rifle2 D2, mg H9').after('draw allied');
    const once = override(token.game, { type: 'skip' });
    const times = [once, override(once, { type: 'skip' })].map((game) => new Battle(game).time);
    expect(times).toEqual(['1 bag.draw', '2 bag.draw']);
  });

  it('a unit may be fired at, and a hex assaulted, once an activation', () => {
    const fight = bag('rifle1 D2, rifle2 D2, grenadier D3');
    const again = (first: string, second: string) =>
      fight.after(`draw allied; ${first}; roll 6; end; draw allied`).ruleAgainst(second);
    expect([
      again('fire rifle1 at grenadier; pass', 'fire rifle2 at grenadier'),
      again('assault rifle1 at D3', 'assault rifle2 at D3'),
    ]).toEqual([null, null]);
  });
});

describe('16.12 the bag under fog of war', () => {
  const start = bag('rifle1 D1, rifle2 D2, mg1 D9, mg2 D9', { ground: WALL, modules: { fog: {} } });

  it('each side sees the draw, and counts only its own tokens', () => {
    const { game } = start.after('draw german');
    const bags = (['allied', 'german', 'audience'] as const).map((viewer) => view(game, viewer).bag);
    expect(bags.map((it) => [it?.drawn, it?.tokens.allied, it?.tokens.german])).toEqual([
      ['german', 2, null],
      ['german', null, 1],
      ['german', null, null],
    ]);
  });

  it('a skip looks like an activation out of sight', () => {
    const [skipped, moved] = ['end', 'move mg1 D10; end'].map((it) => start.after(`draw german; ${it}`).game);
    expect(skipped && eventsFor(skipped, 'allied')).toEqual(moved && eventsFor(moved, 'allied'));
  });
});
