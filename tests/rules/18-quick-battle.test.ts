import { describe, expect, it } from 'vitest';
import type { Battle } from '../support/battle.ts';
import { facesThat, quick, quickUnrolled } from '../support/modules.ts';

const quickIn = ({ game }: Battle) => game.position.state.quick;
const resultOf = ({ view }: Battle) => view.result && `${view.result.winner} ${view.result.level}`;
const BASES = { bases: { allied: 'B2', german: 'C5' } };

describe('18.1 the battlefield', () => {
  it('takes no other optional rule, and no late arrival', () => {
    expect(() => quick('rifle A1, mg H1', {}, { modules: { fog: {} } })).toThrow(/18\.1/);
    expect(() => quick('rifle A1, mg H1, pak turn 2 via H2')).toThrow(/must start on the map/);
  });
});

describe('18.2 initiative', () => {
  const start = quickUnrolled('rifle A1, mg H1');

  it('goes to the higher die, and is rolled again on a tie', () => {
    const next = ['4 3', '3 4', '3 3', '3 3 1 2'].map((dice) => start.after(`roll ${dice}`).asks);
    expect(next).toEqual(['allied orders', 'german orders', 'initiative', 'german orders']);
  });

  it('holds for every turn', () => {
    const times = ['end', 'end; end'].map((script) => start.after(`roll 1 2; ${script}`).time);
    expect(times).toEqual(['1 allied.orders', '2 german.orders']);
  });
});

describe('18.3 orders', () => {
  const start = quick('rifle1 A1, rifle2 A2, rifle3 A3, rifle4 A4, vickers C3, mg D3, pak H12');

  it('go to three units a turn, or as many as the battle says', () => {
    const script = 'move rifle1 B1; move rifle2 B2; move rifle3 B3';
    expect(start.after(script).ruleAgainst('move rifle4 B4')).toBe('18.3');
    const wider = quick('rifle1 A1, rifle2 A2, rifle3 A3, rifle4 A4, pak H12', { orders: 4 });
    expect(wider.after(script).ruleAgainst('move rifle4 B4')).toBeNull();
  });

  it('are a move and then an action, and never the other way', () => {
    const moved = start.after('move rifle3 B3');
    expect([moved.asks, moved.ruleAgainst('fire rifle3 at mg')]).toEqual(['allied orders', null]);
    expect(start.after('fire vickers at mg; roll 6').ruleAgainst('move vickers B3')).toBe('18.3');
  });

  it('are used up when another unit is given one', () => {
    expect(start.after('move rifle3 B3; move rifle1 B1').ruleAgainst('fire rifle3 at mg')).toBe('18.3');
  });

  it('let units attack one target in turn, but not together', () => {
    expect(start.ruleAgainst('fire vickers rifle3 at mg')).toBe('18.3');
    expect(start.after('fire vickers at mg; roll 6').ruleAgainst('fire rifle3 at mg')).toBeNull();
  });
});

describe('18.4 wounds', () => {
  const start = quick('rifle C3 dispersed, medic C4, tank C5 dispersed, vickers A8 dispersed, mg E3', {
    kits: ['D3', 'B4'],
  });

  it('do not heal by waiting, halve a move, and add 1 to an attack', () => {
    expect(start.after('end; end').where('rifle')).toBe('C3 dispersed');
    expect([start.cost('rifle', 'C2'), start.cost('rifle', 'C1')]).toEqual([1, null]);
    expect(start.after('fire rifle at mg').asks).toBe('4 v 4 at 1-1 +1');
  });

  it('are healed by a medic next to foot, as his action', () => {
    const healed = start.after('rally rifle by medic');
    expect([healed.where('rifle'), healed.ruleAgainst('move medic B4')]).toEqual(['C3', '18.3']);
    expect(['tank by medic', 'vickers by medic', 'rifle'].map((it) => start.ruleAgainst(`rally ${it}`))).toEqual([
      '18.4',
      '18.4',
      '18.4',
    ]);
  });

  it('are healed by a kit once, and the unhurt leave it', () => {
    const used = start.after('move rifle D3; move medic B4');
    expect([used.where('rifle'), quickIn(used)?.kits]).toEqual(['D3', ['B4']]);
  });
});

describe('18.5 Annihilation', () => {
  const start = quick('captain A1, vickers C3, major D3, mg H9', { game: 'annihilation', centre: [] });

  it('is lost with the commander', () => {
    expect(resultOf(start.after('fire vickers at major; roll 1'))).toBe('allied decisive');
  });

  it('even to his own barrage', () => {
    expect(resultOf(start.after('bombard captain A1; roll 6 1'))).toBe('german decisive');
  });

  it('and any game is lost with the last unit', () => {
    expect(resultOf(quick('vickers C3, mg D3').after('fire vickers at mg; roll 1'))).toBe('allied decisive');
  });
});

describe('18.6 Capture the Flag', () => {
  const start = quick('rifle C4, tank C6, bren B5, flak D5, grenadier E5', { game: 'flag', ...BASES });
  const flagIn = (fight: Battle) => Object.values(quickIn(fight)?.flags?.german ?? {}).join(' ');
  const taken = start.after('move rifle C5 B5');

  it('is taken by foot, which carries it', () => {
    expect([flagIn(taken), flagIn(start.after('move tank C5'))]).toEqual(['B5 rifle', 'C5 ']);
  });

  it('is won on the back edge, which its bearer must walk to', () => {
    const later = taken.after('end; end');
    expect(later.ruleAgainst('load rifle bren')).toBe('18.6');
    expect(resultOf(later.after('move rifle A5'))).toBe('allied decisive');
  });

  it('drops with its bearer, and goes home when its own side reaches it', () => {
    const dropped = start.after('move rifle C5 C6; move tank B6; end; fire flak at rifle; roll 1');
    expect([flagIn(dropped), flagIn(dropped.after('move grenadier D5 C6'))]).toEqual(['C6 ', 'C5 ']);
  });
});

describe('18.7 Hold the Crossroads', () => {
  const turns = (count: number) =>
    Array(2 * count)
      .fill('end')
      .join(';');

  it('scores a point a turn, and five win', () => {
    const start = quick('rifle D11, mg H1');
    expect([quickIn(start.after(turns(4)))?.tally, resultOf(start.after(turns(4)))]).toEqual([
      { allied: 4, german: 0 },
      null,
    ]);
    expect(resultOf(start.after(turns(5)))).toBe('allied decisive');
  });

  it('scores for nobody while it is contested', () => {
    expect(quickIn(quick('rifle D11, mg E11').after(turns(2)))?.tally).toEqual({ allied: 0, german: 0 });
  });
});

describe('18.8 Demolition', () => {
  const start = quick('rifle C4, tank C7, mg H9', { game: 'demolition', strength: 4, ...BASES });

  it('a hit does 1 damage, or 3 from a gun, and a blast 2', () => {
    const scripts = ['shoot rifle C5; roll 6', 'shoot tank C5; roll 6', 'move rifle C3; bombard rifle C5; roll 6 1'];
    expect(scripts.map((it) => quickIn(start.after(it))?.tally.allied)).toEqual([1, 3, 2]);
  });

  it('is lost with the dump, which nobody enters and its owners do not shoot', () => {
    expect(resultOf(start.after('shoot rifle C5; roll 6; shoot tank C5; roll 6'))).toBe('allied decisive');
    expect([start.ruleAgainst('move rifle C5'), start.ruleAgainst('shoot rifle B2')]).toEqual(['18.8', '18.11']);
  });
});

describe('18.9 time', () => {
  const lastTurn = (units: string) => quick(`vickers C3, mg D3, pak H9, ${units}`, {}, { turns: 1 });
  const winnerOf = (fight: Battle) => fight.after('end; end').view.result?.winner;
  const KILL = 'fire vickers at mg; roll 1';

  it("goes to the leader on the game's count, and then on losses", () => {
    const winners = [
      lastTurn('grenadier D11').after(KILL),
      lastTurn('grenadier H1').after(KILL),
      lastTurn('grenadier H1'),
    ];
    expect(winners.map(winnerOf)).toEqual(['german', 'allied', 'draw']);
  });
});

describe('18.10 the barrage', () => {
  const start = quick('rifle A5, vickers A6, mg1 E5, mg2 D5, mg3 E6, pak H12', {}, { ground: 'woods C5 E5' });

  it('is called once, by infantry or a commander, within four hexes and unseen', () => {
    const orders = ['rifle E5', 'rifle F5', 'vickers E5'].map((it) => start.ruleAgainst(`bombard ${it}`));
    expect(orders).toEqual([null, '18.10', '18.10']);
    expect(start.after('bombard rifle E5; roll 6 1; end; end').ruleAgainst('bombard rifle E6')).toBe('18.10');
  });

  it('is on target on 4 or more, and otherwise strays a hex', () => {
    expect(facesThat(start.after('bombard rifle E5'), ({ asks }) => asks === 'burst')).toBe('456');
    expect(start.after('bombard rifle E5; roll 3 2 2').where('mg3')).toBe('eliminated');
  });

  it('gives two hits with no shelter, and one to every other neighbour by the die', () => {
    const falls = [1, 2].map((die) => start.after(`bombard rifle E5; roll 6 ${die}`).where('mg1 mg2 mg3'));
    expect(falls).toEqual(['eliminated, D5 dispersed, E6', 'eliminated, D5, E6 dispersed']);
  });
});

describe('18.11 fuel dumps', () => {
  const start = quick('vickers1 C2, vickers2 C4, vickers3 A5 dispersed, mg C7, pak H12', { fuel: ['C5', 'C6'] });

  it('bar movement but not sight', () => {
    expect([start.ruleAgainst('move vickers2 C5'), start.ruleAgainst('fire vickers1 at mg')]).toEqual(['18.11', null]);
  });

  it('are hit on 4 or more, on 3 from the next hex, and one worse by the dispersed', () => {
    const hits = (firer: string) => facesThat(start.after(`shoot ${firer} C5`), (it) => quickIn(it)?.fuel.length === 0);
    expect(['vickers1', 'vickers2', 'vickers3'].map(hits)).toEqual(['456', '3456', '56']);
  });

  it('explode in a chain, on friend and foe', () => {
    expect(start.after('shoot vickers1 C5; roll 6').where('vickers1 vickers2 mg')).toBe('C2, eliminated, eliminated');
  });
});

describe('18.12 blasts', () => {
  const blast = (victim: string, ground = '') =>
    quick(`vickers C2, ${victim}, pak H12`, { fuel: ['C5'] }, { ground }).after('shoot vickers C5; roll 6');

  it.each([
    ['woods', '456'],
    ['town', '3456'],
  ])('lose a hit in %s on %s', (terrain, faces) => {
    expect(facesThat(blast('mg C6', `${terrain} C6`), (it) => it.where('mg') === 'C6 dispersed')).toBe(faces);
  });

  it('give armour one hit and no shelter, and leave no wreck', () => {
    const finished = blast('panzer C6 dispersed', 'town C6');
    expect(blast('panzer C6', 'town C6').where('panzer')).toBe('C6 dispersed');
    expect([finished.where('panzer'), finished.markersIn('C6')]).toEqual(['eliminated', []]);
  });
});

describe('18.13 reinforcements', () => {
  const start = quick('rifle G3, mg H12', { reinforcements: { allied: ['rifle', 'sapper', 'mortar'] } });
  const through = start.after('move rifle H3');

  it("are a die's choice, and join in the middle of the back edge", () => {
    expect([through.after('roll 2').where('sapper-1'), through.after('roll 3').where('mortar-1')]).toEqual([
      'A6',
      'A6',
    ]);
    expect(through.ruleAgainst('roll 4')).toBe('3.4');
  });

  it('take orders from the next turn, and come once for each unit', () => {
    const joined = through.after('roll 2');
    const later = joined.after('end; end');
    expect([joined, later].map((it) => it.ruleAgainst('move sapper-1 B6'))).toEqual(['18.3', null]);
    expect(later.after('move rifle G3 H3').asks).toBe('allied orders');
  });
});
