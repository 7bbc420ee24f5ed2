import { describe, expect, it } from 'vitest';
import { view } from '../../src/index.ts';
import type { Battle } from '../support/battle.ts';
import { eventsFor, mapFor, markersFor } from '../support/fog.ts';
import { everyFall, facesThat, night, notesOf, sees } from '../support/modules.ts';

const PATROLS = 'patrol1 via D1, patrol2 via D1 G1';
const BOCAGE = { hedges: 'D1-D2', modules: { bocage: { crossing: 'tested' } } };

/** The first patrol stands unseen in D3, the second has yet to set out. */
const out = (others: string, sketch = {}): Battle =>
  night(`${PATROLS}, ${others}`, sketch).after('move patrol1 D1 D2 D3; roll 1 1');

const HOME = 'move patrol1 D2 D1; roll 1 1';
const minutesIn = (fight: Battle): number | undefined => fight.view.night?.minutesLeft;

/** The faces that succeed at each of so many tries, if all before it failed. */
function triesOf(fight: Battle, text: string, count: number): string[] {
  if (count === 0) return [];
  const faces = facesThat(fight.after(text), ({ asks }) => asks !== 'watch');
  return [faces, ...triesOf(fight.after(`${text}; roll 1 1 1 1`), text, count - 1)];
}

describe('15.1 the night', () => {
  const dusk = night(`${PATROLS}, sapper1 via D1, sapper2 F2, rifle1 via D1, rifle2 C1, mg D5`);

  it('comes after the German set-up and before turn 1', () => {
    const settingUp = night(`${PATROLS}, mg D5`, { setup: { german: ['D5', 'D6'] } });
    const times = [settingUp, settingUp.after('end'), settingUp.after('end; end')].map(({ time }) => time);
    expect(times).toEqual(['0 german.setup', '0 allied.patrol', '1 german.fire']);
  });

  it.each([
    ['move patrol1 D1', null],
    ['move patrol1 G1', '3.6'],
    ['move sapper1 D1', null],
    ['move sapper2 F3', null],
    ['move rifle1 D1', '15.1'],
    ['move rifle2 C2', '15.1'],
    ['move mg D6', '3.2'],
    ['fire rifle2 at mg', '3.2'],
  ])('%s: %s', (text, rule) => {
    expect(dusk.ruleAgainst(text)).toBe(rule);
  });

  it('patrols take no part in the battle, even if they never set out', () => {
    const day = dusk.after('end; until allied.movement');
    expect([day.where('patrol1'), day.ruleAgainst('move patrol1 D1')]).toEqual(['returned', '15.9']);
    expect([day.ruleAgainst('spot patrol1 D2'), day.ruleAgainst('move rifle1 D1')]).toEqual(['15.3', null]);
  });

  it('no objective changes hands', () => {
    expect(out('mg H9', { objectives: [{ hex: 'D2', points: 1 }] }).holderOf('D2')).toBe('german');
  });

  it('mines end a move, but do not attack', () => {
    const stopped = out('mg H9', { markers: 'mines D2' });
    expect([stopped.where('patrol1'), stopped.asks, markersFor(stopped, 'allied')]).toEqual([
      'D2',
      'allied orders',
      'mines D2',
    ]);
    expect(stopped.after('move patrol1 D3; roll 1 1').where('patrol1')).toBe('D3');
  });
});

describe('15.2 darkness and the clock', () => {
  it('sight reaches 3 hexes, or what the scenario says, until dawn', () => {
    const reach = (fight: Battle): boolean[] => ['D3', 'D4', 'D5'].map((hex) => sees(fight, 'D1', hex));
    expect(reach(night(PATROLS))).toEqual([true, true, false]);
    expect(reach(night(PATROLS, { modules: { recon: { sight: 2 } } }))).toEqual([true, false, false]);
    expect(reach(night(PATROLS).after('end'))).toEqual([true, true, true]);
  });

  it.each([
    'move patrol1 D4; roll 1 1',
    'move patrol1 D4 D5 D6; roll 1 1',
    'move patrol2 G1; roll 1 1',
    'spot patrol1 D5; roll 6',
    'register patrol1 D5; roll 1 1 1 1',
  ])('"%s" takes 5 of the 240 minutes', (script) => {
    const fight = out('mg H9');
    expect([minutesIn(fight), minutesIn(fight.after(script))]).toEqual([235, 230]);
  });

  it('a move is of one allowance, and the next starts afresh', () => {
    expect([out('mg H9').cost('patrol1', 'D6'), out('mg H9').ruleAgainst('move patrol1 D4 D5 D6 D7')]).toEqual([
      3,
      '4.6',
    ]);
  });

  it('neighbours do not see each other', () => {
    const fight = out('mg D4');
    expect([mapFor(fight, 'allied'), mapFor(fight, 'german')]).toEqual(['patrol1 D3', 'mg D4']);
  });

  it('dawn comes by itself, once the last action is over', () => {
    const last = out('mg H9', { modules: { recon: { minutes: 14 } } }).after('move patrol1 D2 D1');
    expect([last.time, last.after('roll 1 1').time]).toEqual(['0 allied.patrol', '1 german.fire']);
  });
});

describe('15.3 spotting', () => {
  const fight = out('mg D6, pak D5, flak D7, sapper D2');

  it('succeeds on a 6 four times, and then on 4 to 6', () => {
    expect(triesOf(fight, 'spot patrol1 D6', 6)).toEqual(['6', '6', '6', '6', '456', '456']);
  });

  it("counts each patrol's tries at each hex", () => {
    const failed = fight.after(Array(4).fill('spot patrol1 D4; roll 1 1 1 1').join(';'));
    const joined = failed.after('move patrol2 D1 D2 D3; roll 1 1');
    const tries = ['spot patrol1 D4', 'spot patrol1 D5', 'spot patrol2 D4'].flatMap((it) => triesOf(joined, it, 1));
    expect(tries).toEqual(['456', '6', '6']);
  });

  it.each([
    ['spot patrol1 D7', '15.2'],
    ['spot patrol1 D3', '15.3'],
    ['spot patrol2 D2', '2.5'],
    ['spot sapper D4', '15.3'],
  ])('%s: %s', (text, rule) => {
    expect(fight.ruleAgainst(text)).toBe(rule);
  });

  it('searches the hex and those next to it that the patrol sees', () => {
    expect(notesOf(fight.after('spot patrol1 D6; roll 6'), 'chips')).toBe('patrol1 D6, patrol1 D5');
    expect(notesOf(fight.after('spot patrol1 D6; roll 5 1 1 1'), 'chips')).toBe('');
  });

  it('does not see past a hedge, but sees into woods', () => {
    const hedged = out('mg D6, pak D5', { ...BOCAGE, hedges: 'D4-D5', ground: 'woods D5' });
    expect(hedged.ruleAgainst('spot patrol1 D6')).toBe('14.2');
    expect(notesOf(hedged.after('spot patrol1 D5; roll 6'), 'chips')).toBe('patrol1 D5');
  });
});

describe('15.4 chips', () => {
  const marked = out('mg D6, pak D6').after('spot patrol1 D6; roll 6');

  it('one for a hex, which does not say what is there, and which the Germans never see', () => {
    expect([notesOf(marked.after('spot patrol1 D6; roll 6'), 'chips'), mapFor(marked, 'allied')]).toEqual([
      'patrol1 D6',
      'patrol1 D3',
    ]);
    expect([notesOf(marked, 'chips', 'german'), view(marked.game, 'audience').night?.chips]).toEqual(['', []]);
  });

  it('are exchanged in no time by patrols next to each other, and not by those apart', () => {
    const apart = marked.after('move patrol2 D1; roll 1 1');
    const met = apart.after('move patrol2 D2 D1; roll 1 1');
    expect([notesOf(apart, 'chips'), notesOf(met, 'chips'), minutesIn(met)]).toEqual([
      'patrol1 D6',
      'patrol1 D6, patrol2 D6',
      220,
    ]);
  });

  it("lose an eliminated patrol's colour", () => {
    const shot = 'move patrol1 D4; roll 6 6; fire mg at patrol1; roll 1';
    const told = marked.after('move patrol2 D1 D2; roll 1 1');
    const killed = (fight: Battle): Battle =>
      fight.after(`${shot}; rally patrol1; roll 1 6 6 6; fire mg at patrol1; roll 1`);
    expect([killed(marked).where('patrol1'), notesOf(killed(marked), 'chips'), notesOf(killed(told), 'chips')]).toEqual(
      ['eliminated', '', 'patrol2 D6'],
    );
  });

  const blundered = out('mg1 D5, flak D5, mg2 D6').after('move patrol1 D4 D5');

  it('a post that is run into has a shot with no roll, and nobody else has', () => {
    const rules = ['mg1', 'mg2', 'mg1 flak'].map((units) => blundered.ruleAgainst(`fire ${units} at patrol1`));
    expect([blundered.asks, rules]).toEqual(['german opportunity-fire', [null, '15.4', '15.6']]);
  });

  it.each(['pass', 'fire mg1 at patrol1; roll 6'])('after "%s" the post has a chip, and stays unseen', (script) => {
    const met = blundered.after(script);
    expect([met.asks, mapFor(met, 'allied'), notesOf(met, 'chips')]).toEqual([
      'allied orders',
      'patrol1 D4',
      'patrol1 D5',
    ]);
    expect(met.after('move patrol1 D3; roll 6 6').ruleAgainst('fire mg2 at patrol1')).toBeNull();
  });

  it('a patrol that the post kills tells nothing, even to one next to it', () => {
    const killed = out('flak D5').after(
      'move patrol2 D1 D2 D3; roll 1 1; move patrol1 D4 D5; fire flak at patrol1; roll 1',
    );
    expect([killed.where('patrol1'), notesOf(killed, 'chips')]).toEqual(['eliminated', '']);
  });
});

describe('15.5 the sentries', () => {
  const fight = out('mg D5, sapper D1', { ...BOCAGE, hedges: 'D1-E1' });

  it.each([
    ['a move', 'move patrol1 D4', 2],
    ['a failed try to spot', 'spot patrol1 D4; roll 1', 3],
    ['a failed try to register', 'register patrol1 D4; roll 1', 3],
  ])('after %s every die must show a 5 or a 6', (_, script, count) => {
    const falls = everyFall(fight.after(script), count);
    const expected = falls.map(({ dice }) =>
      dice.every((die) => die >= 5) ? 'german opportunity-fire' : 'allied orders',
    );
    expect(falls.map(({ next }) => next.asks)).toEqual(expected);
  });

  it('roll three dice after a charge, and none after a success', () => {
    expect(['roll 1 1', 'roll 1 1 1'].map((dice) => fight.after(`lay sapper E1; ${dice}`).asks)).toEqual([
      'watch',
      'allied orders',
    ]);
    expect(['spot', 'register'].map((type) => fight.after(`${type} patrol1 D4; roll 6`).asks)).toEqual([
      'allied orders',
      'allied orders',
    ]);
  });

  it('roll with nobody near, so that the roll tells nothing', () => {
    const [near, far] = ['mg D5', 'mg H9'].map((it) => out(it).after('move patrol1 D4; roll 6 6')) as [Battle, Battle];
    expect([near.asks, far.asks]).toEqual(['german opportunity-fire', 'allied orders']);
    expect(eventsFor(near.after('pass').game, 'allied')).toEqual(eventsFor(far.game, 'allied'));
  });
});

describe('15.6 fire in the dark', () => {
  const sighted = out('mg1 D6, mg2 D7, mg3 D8').after('move patrol1 D4; roll 5 6');

  it('is by one unit with range and sight, at +1', () => {
    const rules = ['mg2', 'mg3', 'mg1 mg2'].map((units) => sighted.ruleAgainst(`fire ${units} at patrol1`));
    expect([rules, sighted.after('fire mg1 at patrol1').asks]).toEqual([[null, '15.2', '15.6'], '8 v 4 at 2-1 +1']);
  });

  it('may be declined, and the patrol is then lost in the dark', () => {
    const held = sighted.after('pass');
    expect([mapFor(sighted, 'german'), mapFor(held, 'german')]).toEqual([
      'patrol1 D4, mg1 D6, mg2 D7, mg3 D8',
      'mg1 D6, mg2 D7, mg3 D8',
    ]);
    expect([held.asks, notesOf(held, 'chips')]).toEqual(['allied orders', '']);
  });

  it('is one shot, and a survivor marks where it came from', () => {
    const missed = sighted.after('fire mg2 at patrol1; roll 6');
    expect([missed.asks, notesOf(missed, 'chips'), mapFor(missed, 'allied')]).toEqual([
      'allied orders',
      'patrol1 D7',
      'patrol1 D4',
    ]);
  });

  it('tells nothing if it kills', () => {
    const killed = out('flak D5').after('move patrol1 D4; roll 6 6; fire flak at patrol1; roll 1');
    expect([killed.where('patrol1'), notesOf(killed, 'chips')]).toEqual(['eliminated', '']);
    expect(JSON.stringify(eventsFor(killed.game, 'allied'))).not.toMatch(/flak|D5/);
  });

  it('costs the firer nothing', () => {
    const again = sighted.after(
      'fire mg1 at patrol1; roll 6; spot patrol1 D5; roll 1 6 6 6; fire mg1 at patrol1; roll 6',
    );
    expect(again.after('end; until german.movement').ruleAgainst('move mg1 D5')).toBeNull();
  });

  it('cannot find a patrol that is concealed', () => {
    const asks = ['mg D6', 'mg D5'].map(
      (it) => out(it, { ground: 'woods D4' }).after('move patrol1 D4; roll 6 6').asks,
    );
    expect(asks).toEqual(['allied orders', 'german opportunity-fire']);
  });
});

describe('15.7 rallying by night', () => {
  const pinned = out('mg D6, sapper F1 dispersed, rifle F1 dispersed').after(
    'move patrol1 D4; roll 6 6; fire mg at patrol1; roll 3',
  );

  it.each(['patrol1', 'sapper'])('%s rallies on 3 to 6', (unit) => {
    expect(facesThat(pinned.after(`rally ${unit}`), (next) => !next.where(unit).includes('dispersed'))).toBe('3456');
  });

  it.each(['move patrol1 D3', 'spot patrol1 D5', 'register patrol1 D5', 'move sapper F2', 'rally rifle'])(
    'refuses %s',
    (text) => {
      expect(pinned.ruleAgainst(text)).toBe('15.7');
    },
  );

  it('takes 5 minutes, and a failure lets the sentries roll three dice', () => {
    const failed = pinned.after('rally patrol1; roll 2 1 1');
    expect([failed.asks, failed.after('roll 1').asks, minutesIn(failed)]).toEqual(['watch', 'allied orders', 225]);
  });

  it('a dispersed patrol may still return', () => {
    const hit = night(`${PATROLS}, mg D3`).after('move patrol1 D1; roll 6 6; fire mg at patrol1; roll 3');
    expect([hit.where('patrol1'), hit.after('return patrol1').where('patrol1')]).toEqual(['D1 dispersed', 'returned']);
  });

  it('an engineer recovers at dawn', () => {
    expect(pinned.after('end').where('sapper rifle')).toBe('F1, F1 dispersed');
  });
});

describe('15.8 registering a target', () => {
  const fight = out('mg H9');

  it('succeeds on a 6, then 5, then 4, and on 3 from then on', () => {
    expect(triesOf(fight, 'register patrol1 D6', 6)).toEqual(['6', '56', '456', '3456', '3456', '3456']);
  });

  it('counts the tries at each hex, and apart from those to spot', () => {
    const failed = fight.after('register patrol1 D6; roll 1 1 1 1; spot patrol1 D5; roll 1 1 1 1');
    expect(triesOf(failed, 'register patrol1 D5', 1)).toEqual(['6']);
  });

  it('needs sight, and is done once', () => {
    const done = fight.after('register patrol1 D6; roll 6');
    expect([done.ruleAgainst('register patrol1 D7'), done.ruleAgainst('register patrol1 D6')]).toEqual([
      '15.2',
      '15.8',
    ]);
  });

  it('is never exchanged, nor shown to the Germans', () => {
    const met = fight.after('register patrol1 D6; roll 6; move patrol2 D1 D2; roll 1 1');
    expect([notesOf(met, 'registrations'), notesOf(met, 'registrations', 'german')]).toEqual(['patrol1 D6', '']);
  });
});

describe('15.9 coming home', () => {
  const laden = out('mg D6, pak H9', { ground: 'woods D6' }).after(
    'spot patrol1 D6; roll 6; register patrol1 D5; roll 6',
  );
  const reportOf = (fight: Battle): string[] => [
    fight.where('patrol1'),
    mapFor(fight, 'allied'),
    notesOf(fight, 'registrations'),
  ];

  it('is from an entry hex, in no time, and tells nothing until dawn', () => {
    const home = laden.after(HOME);
    const back = home.after('return patrol1');
    expect([laden.ruleAgainst('return patrol1'), minutesIn(back), mapFor(back, 'allied')]).toEqual([
      '15.9',
      minutesIn(home),
      '',
    ]);
    expect(back.ruleAgainst('move patrol1 D1')).toBe('15.9');
  });

  it.each(['return patrol1; end', 'end'])('after "%s" its chips are units and its registrations stand', (script) => {
    const dawn = laden.after(`${HOME}; ${script}`);
    expect([...reportOf(dawn), notesOf(dawn, 'chips')]).toEqual(['returned', 'mg D6', 'patrol1 D5', '']);
  });

  it('a patrol still out is eliminated with all that it carried', () => {
    expect(reportOf(laden.after('end'))).toEqual(['eliminated', '', '']);
  });

  it('another patrol brings home its sightings, but not its registrations', () => {
    expect(reportOf(laden.after('move patrol2 D1 D2 D1; roll 1 1; end'))).toEqual(['eliminated', 'mg D6', '']);
  });

  it('a reported unit is in sight until it leaves its hex, but may still be concealed', () => {
    const dawn = out('mg D6, tank D1', { ground: 'woods D6 D7' }).after(`spot patrol1 D6; roll 6; ${HOME}; end`);
    const still = dawn.after('until allied.fire');
    expect([mapFor(still, 'allied'), still.ruleAgainst('fire tank at mg')]).toEqual(['mg D6, tank D1', '5.4']);
    expect(mapFor(dawn.after('end; move mg D7 ; until german.movement; move mg D6'), 'allied')).toBe('tank D1');
  });
});

describe('15.10 engineers by night', () => {
  const laid = night(`${PATROLS}, sapper via D1`, BOCAGE).after('move sapper D1; roll 1 1; lay sapper D2; roll 1 1 1');

  it('lay a charge in 5 minutes, and go on', () => {
    expect([laid.view.charges.length, minutesIn(laid), laid.ruleAgainst('move sapper E1')]).toEqual([1, 230, null]);
  });

  it('test a hedge as by day, and may try again at once', () => {
    const stuck = laid.after('move sapper D2; roll 6 6 1 1');
    expect([stuck.where('sapper'), stuck.after('move sapper D2; roll 1 1 1 1').where('sapper')]).toEqual(['D1', 'D2']);
  });

  it('stay where dawn finds them, and blow their charges from turn 1', () => {
    expect(laid.ruleAgainst('blow sapper D1-D2')).toBe('14.9');
    const blown = laid.after('move sapper E2; roll 1 1; end; until allied.movement; blow sapper D1-D2');
    expect([blown.time, blown.where('sapper'), blown.view.hedges]).toEqual(['1 allied.movement', 'E2', []]);
  });
});

describe('15.11 fire on a registered hex', () => {
  const registered = out('mortar G2, werfer H9, mg D6', { ground: 'woods D6 H5' }).after(
    `register patrol1 D6; roll 6; ${HOME}; end`,
  );
  const day = registered.after('until allied.fire');

  it('needs no observer, and falls at once with no scatter', () => {
    expect(day.after('plot mortar D6').asks).toBe('8 v 4 at 2-1 +1');
    expect(out('mortar G2', { ground: 'woods D6' }).after('end; until allied.fire').ruleAgainst('plot mortar D6')).toBe(
      '7.1',
    );
  });

  it('has no dead zone', () => {
    const near = out('howitzer D4').after(`register patrol1 D5; roll 6; ${HOME}; end; until allied.fire`);
    expect(['D5', 'E4'].map((hex) => near.ruleAgainst(`plot howitzer ${hex}`))).toEqual([null, '7.2']);
  });

  it('is no use to the Germans', () => {
    expect(
      out('werfer H9, mg H9', { ground: 'woods D6' })
        .after(`register patrol1 D6; roll 6; ${HOME}; end`)
        .ruleAgainst('plot werfer D6'),
    ).toBe('7.1');
  });

  it("is the unit's fire for the turn", () => {
    const fired = day.after('plot mortar D6; roll 6');
    expect([fired.ruleAgainst('plot mortar D6'), fired.after('end').ruleAgainst('move mortar G3')]).toEqual([
      '3.5',
      '3.5',
    ]);
  });

  it('waits for a unit whose last plot has just fallen, and still does not scatter', () => {
    const waiting = day.after('plot mortar G5; until allied.fire; plot mortar D6');
    expect([waiting.asks, waiting.after('until allied.fire').asks]).toEqual(['allied orders', '8 v 4 at 2-1 +1']);
  });
});
