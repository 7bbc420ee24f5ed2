import { describe, expect, it } from 'vitest';
import type { Level } from '../../src/ai/levels.ts';
import { readScenario } from '../../src/cli/files.ts';
import { decision, type Order, play, type Scenario } from '../../src/index.ts';
import { verdictOn } from '../../src/rules/victory.ts';
import { projectPath } from '../../src/server/project.ts';
import { Battle, order } from '../support/battle.ts';
import { adviceIn, orderIn, playedOut, THINKERS } from '../support/computer.ts';
import { mission, table } from '../support/modules.ts';
import type { Sketch } from '../support/sketch.ts';

const END = order('end');

/** The computer's orders until it ends the phase, with every die a 6 and no opportunity fire. */
function phaseOf(start: Battle, level: Level = 'regular'): { orders: Order[]; next: Battle } {
  const [seat, orders] = [decision(start.game)?.seat, [] as Order[]];
  let { game } = start;
  while (orders.at(-1)?.type !== 'end') {
    const asked = decision(game)?.seat;
    const next = asked === seat ? adviceIn(game, level).order : order(asked === 'dice' ? 'roll 6' : 'pass');
    if (asked === seat) orders.push(next);
    game = play(game, next);
  }
  return { orders: orders.slice(0, -1), next: new Battle(game) };
}

describe.each(THINKERS)('a German vehicle under a %s (17.7)', (level) => {
  const routes = [{ hexes: Array.from({ length: 12 }, (_, index) => `D${12 - index}`) }];
  const under = (priorities: string, units: string, more: object = {}): Battle =>
    mission('german.fire', units, { routes, priorities: priorities.split(' ').map((it) => ({ do: it })), ...more });
  const hexAfterItsTurn = (fight: Battle): string => phaseOf(phaseOf(fight, level).next, level).next.where('panzer');

  it.each([
    ['fire-at-armour', 'tank'],
    ['fire-at-weapons', 'mortar'],
    ['fire-at-nearest', 'rifle'],
  ])('obeys %s', (priority, target) => {
    const fight = under(priority, 'panzer D8, rifle D7, mortar D6, tank D4, gun D3, tank2 D2');
    expect(orderIn(fight, level)).toEqual(order(`fire panzer at ${target}`));
  });

  it('joins with another that has chosen the same target', () => {
    const fight = under('fire-at-armour', 'panzer D8, panzer2 D9, tank D4');
    expect(orderIn(fight, level)).toEqual(order('fire panzer panzer2 at tank'));
  });

  it('passes over what it cannot do, and advances as far as it can', () => {
    expect(hexAfterItsTurn(under('fire-at-armour advance', 'panzer D12, rifle F10'))).toBe('D4');
  });

  it('stops at whoever bars the route, and then goes round', () => {
    expect(hexAfterItsTurn(under('advance', 'panzer D12, rifle D9'))).toBe('D10');
    expect(hexAfterItsTurn(under('advance', 'panzer D10, rifle D9'))).toBe('D3');
  });

  it('drives back to a route that it has left', () => {
    expect(hexAfterItsTurn(under('advance', 'panzer H10, rifle A1'))).toMatch(/^D/);
  });

  it.each([
    [2, 'D10', 'D2'],
    [1, 'D10', 'D12'],
    [1, 'D12', 'D12'],
  ])('withdraws only when low: with %i shots from %s to %s', (panzer, from, to) => {
    const fight = under('withdraw-when-low advance', `panzer ${from}, rifle A1`, { ammunition: { panzer } });
    expect(hexAfterItsTurn(fight)).toBe(to);
  });

  it('holds, and takes no passing shot', () => {
    const fight = under('hold advance', 'panzer D8, tank D3');
    expect(phaseOf(fight, level).orders).toEqual([]);
    expect(hexAfterItsTurn(fight)).toBe('D8');
    expect(orderIn(fight.after('until allied.movement; move tank D4 D5'), level)).toEqual(order('pass'));
  });

  it('takes up a priority on its turn', () => {
    const priorities = [{ do: 'advance', from: 3 }, { do: 'fire-at-nearest' }];
    const fight = mission('german.fire', 'panzer D12, rifle F10', { routes, priorities });
    expect(orderIn(fight, level)).toEqual(order('fire panzer at rifle'));
    expect(hexAfterItsTurn(fight.after('until german.fire'))).toBe('D4');
  });

  it('keeps moving when headquarters says so', () => {
    const headquarters = [{ side: 'german', from: 3, to: 3, table: 'enemy' }];
    const more = { headquarters, tables: [table('enemy', 'keep-moving')] };
    const fight = under('fire-at-nearest', 'panzer D12, rifle F10', more).after('until german.fire; roll 1');
    expect(hexAfterItsTurn(fight)).toBe('D4');
  });
});

describe.each(THINKERS)('German foot under a %s', (level) => {
  const movesIn = (holder: string, foxholes: string[]): Order[] => {
    const objectives = [
      { hex: 'D6', points: 3, holder: 'allied' },
      { hex: 'H12', points: holder === 'german' ? 5 : 1 },
    ];
    return phaseOf(mission('german.movement', 'grenadier D8, rifle A1', { foxholes }, { objectives }), level).orders;
  };

  it('stay in their foxholes, though they would leave the open for an empty objective', () => {
    expect(movesIn('german', [])).toHaveLength(1);
    expect(movesIn('german', ['D8'])).toEqual([]);
  });

  it('press on through foxholes when they are the attackers', () => {
    expect(movesIn('allied', ['D8'])).toEqual([order('move grenadier D7 D6')]);
  });
});

describe.each(THINKERS)('the Americans under a %s', (level) => {
  const guns = { id: 'guns', name: 'Guns', arm: 'artillery', attack: 16, missions: 9 };
  const smoke = { id: 'smoke', name: 'Smoke', arm: 'company', shell: 'smoke', missions: 9, reach: 1 };
  const flares = { id: 'flares', name: 'Flares', arm: 'company', shell: 'flare', missions: 9, reach: 4 };
  const firstOrder = (units: string, contacts: object, sketch?: Sketch): Order =>
    orderIn(mission('allied.fire', units, contacts, sketch), level);

  it('call fire on an enemy that they observe', () => {
    expect(firstOrder('rifle D2, mg D9', { support: [guns] })).toEqual(order('barrage guns D9'));
  });

  it('aim a battalion so that none of it falls on their own men', () => {
    const call = firstOrder('rifle D8, mg D9', { support: [{ ...guns, splash: true }] });
    expect(call).toMatchObject({ type: 'barrage', hex: expect.stringMatching(/^[CDE]10$/) });
  });

  it('light a flare by night, and shell what it shows', () => {
    const fight = mission('allied.fire', 'rifle D3, grenadier D7', {
      support: [guns, flares],
      visibility: [{ turn: 1, light: 'night' }],
    });
    expect(phaseOf(fight, level).orders.slice(0, 2)).toMatchObject([{ battery: 'flares' }, order('barrage guns D7')]);
  });

  it('keep their flares by day and in fog', () => {
    const visibility = [{ turn: 1, light: 'night', weather: 'fog' }];
    expect(firstOrder('rifle D2, grenadier D7', { support: [flares] })).toEqual(END);
    expect(firstOrder('rifle D3, grenadier D7', { support: [guns, flares], visibility })).toEqual(END);
  });

  it('hide men who are pinned under fire in smoke, and throw none at a harmless enemy', () => {
    const pinned = (enemy: string): Order =>
      firstOrder(`rifle D3 dispersed, rifle2 D2, ${enemy}`, { support: [smoke] });
    expect(pinned('mg D9')).toEqual(order('barrage smoke D3'));
    expect(pinned('grenadier D9')).toEqual(END);
  });

  it('keep a last round for a better shot', () => {
    const sketch = { markers: 'fort D8 13', objectives: [{ hex: 'D3', points: 1, holder: 'allied' }] };
    const shot = (gun: number): Order => firstOrder('gun D3, grenadier D8', { ammunition: { gun } }, sketch);
    expect(shot(9)).toEqual(order('fire gun at grenadier'));
    expect(shot(1)).toEqual(END);
  });

  it('retake an empty position with the unit that can be spared', () => {
    const objectives = [
      { hex: 'D3', points: 3, holder: 'allied' },
      { hex: 'D5', points: 1 },
    ];
    const fight = mission('allied.movement', 'rifle D3, sapper D3, grenadier G3', {}, { objectives });
    expect(phaseOf(fight, level).orders).toEqual([order('move rifle D4 D5')]);
  });

  describe('at wire with mines behind it', () => {
    const sketch = {
      wire: 'A5-A6 A6-B5 B5-B6 B5-C6 C5-C6 C6-D5 D5-D6 D5-E6 E5-E6 E6-F5 F5-F6 F5-G6 G5-G6 G6-H5 H5-H6',
      markers: [...'ABCDEFGH'].map((row) => `mines ${row}6`).join(', '),
      objectives: [{ hex: 'D9', points: 5 }],
      modules: { bocage: {} },
    };
    /** The work done, and whether the objective fell, in six turns against Germans who do nothing. */
    function attackBy(units: string): [string[], string | undefined] {
      let fight = mission('allied.fire', units, { bangalores: 2 }, sketch);
      const orders: Order[] = [];
      while (fight.view.turn <= 6) {
        const phase = fight.time.includes('allied') ? phaseOf(fight, level) : { orders: [], next: fight.after('end') };
        orders.push(...phase.orders);
        fight = phase.next;
        while (decision(fight.game)?.seat === 'dice') fight = fight.after('roll 6');
      }
      return [orders.flatMap(({ type }) => (type === 'move' ? [] : type)), fight.holderOf('D9')];
    }

    it('breach, mark a path and go through', () => {
      expect(attackBy('sapper D4, rifle D3')).toEqual([['breach', 'mark'], 'allied']);
    });

    it('send the captain when there are no engineers', () => {
      expect(attackBy('captain D4, rifle D3')).toEqual([['breach'], 'allied']);
    });

    it('send riflemen ahead of the engineers to spring a contact', () => {
      const contacts = {
        bangalores: 2,
        markers: [{ grade: 'A', table: 'wire', hexes: ['B6', 'D6', 'F6', 'H6'] }],
        tables: [table('wire', 'nothing')],
      };
      const fight = mission('allied.movement', 'sapper D4, rifle D3', contacts, sketch);
      expect(orderIn(fight, level)).toMatchObject({ type: 'move', unit: 'rifle' });
    });
  });
});

describe('the seven missions', () => {
  const bulge = (name: string): Scenario => readScenario(projectPath(`scenarios/bulge/${name}.yaml`));
  /** Each with the fewest objectives that win it, and two levels to play it. */
  const MISSIONS = [
    ['heartbreak-crossroads', 2, 'veteran', 'regular'],
    ['purple-heart-corner', 6, 'regular', 'recruit'],
    ['cat-and-mouse', 3, 'regular', 'veteran'],
    ['last-attacks', 5, 'veteran', 'regular'],
    ['hill-629', 2, 'recruit', 'veteran'],
    ['schoeneseiffen', 2, 'regular', 'regular'],
    ['road-to-schleiden', 2, 'regular', 'regular'],
  ] as const;

  it.each(MISSIONS)('%s is won by %i objectives, and not by kills', (name, needed) => {
    const { objectives, thresholds, victory } = bulge(name);
    const points = objectives.map((it) => it.points).sort((a, b) => b - a);
    const winnerWith = (held: number[]): string =>
      verdictOn(
        thresholds,
        held.reduce((a, b) => a + b),
      ).winner;
    expect(victory.perLoss).toBe(0);
    expect(winnerWith(points.slice(0, needed))).toBe('allied');
    expect(winnerWith([...points.slice(0, needed - 1), ...(points.at(-1) === points[0] ? [] : points.slice(-1))])).toBe(
      'german',
    );
  });

  it('have one company', () => {
    const companies = MISSIONS.map(([name]) =>
      bulge(name)
        .document.units.filter(({ formation }) => formation && formation !== 'attached')
        .map(({ id, type, name, formation }) => [id, type, name, formation].join()),
    );
    expect(companies[0]).toHaveLength(16);
    expect(new Set(companies.map(String)).size).toBe(1);
  });

  it.each(MISSIONS)('%s (%i to win) is played out by a %s and a %s', (name, _, allied, german) => {
    const { game, orders } = playedOut(bulge(name), allied, german);
    expect(game.position.state.result).not.toBeNull();
    expect(orders.map(({ type }) => type)).toEqual(expect.arrayContaining(['barrage', 'fire', 'move']));
  });
});
