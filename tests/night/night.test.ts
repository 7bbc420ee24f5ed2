import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { choicesOf } from '../../src/game/choices.ts';
import { newGame, parseScenario } from '../../src/index.ts';
import { refereed, reopenTable } from '../../src/night/reopen.ts';
import { undeployed } from '../../src/rules/deployment.ts';
import { unassigned } from '../../src/rules/planning.ts';
import { withFreeSetup } from '../../src/scenario/free-setup.ts';
import type { Table } from '../../src/table/table.ts';
import { Battle, battle, order } from '../support/battle.ts';
import { complaintOf } from '../support/complaint.ts';
import { mutatedDocuments } from '../support/mutations.ts';
import { Evening, refereedTable, SPLIT } from '../support/night.ts';
import { shipped } from '../support/shipped.ts';
import { documentOf, type Sketch } from '../support/sketch.ts';

const evening = (...setting: Parameters<typeof refereedTable>) => new Evening(refereedTable(...setting)).settle();

/** Units whose ids end in 2 are of the formation `right`. */
function split(at: string, units: string, sketch: Sketch = {}) {
  const document = documentOf({ at, units, options: { navalPoints: 0 }, ...sketch }) as { units: { id: string }[] };
  const own = document.units.map((unit) => (/\D2$/.test(unit.id) ? { ...unit, formation: 'right' } : unit));
  const scenario = parseScenario({ ...document, formations: [{ id: 'right', name: 'Right' }], units: own });
  return evening(new Battle(newGame(scenario)), {}, SPLIT);
}

afterEach(() => void vi.useRealTimers());

describe('a chair', () => {
  it.each([
    ['german-1', { type: 'order', order: order('move tank D3') }, 'It is not your decision.'],
    ['audience', { type: 'order', order: order('end') }, 'The audience only watches.'],
    ['allied-1', { type: 'order', order: order('end'), token: 'old' }, 'The game has moved on'],
    ['allied-1', { type: 'order', order: order('move pak H8') }, 'belongs to the other side'],
    ['allied-1', { type: 'order', order: { type: 'teleport' } }, 'not a well-formed message'],
    ['allied-1', { type: 'override', override: { type: 'skip' }, reason: '' }, 'Only the referee'],
    ['allied-1', { type: 'save' }, 'Only the referee'],
    ['allied-1', { type: 'standing', side: 'german', standing: { mode: 'hold', odds: '1-1' } }, "other side's"],
    ['referee', { type: 'sketch', sketch: { pointer: 'Z99' } }, 'not on the map'],
  ])('%s is refused %j, and nobody hears of it', async (chair, message, words) => {
    const it = await evening(battle('allied.movement', 'tank D2, pak H12 dispersed'));
    const [save, heard] = [it.table.save(), JSON.stringify(it.heard)];
    expect(await it.send(chair, message)).toContain(words);
    expect([it.table.save(), JSON.stringify(it.heard)]).toEqual([save, heard]);
  });

  it('cannot give one order twice by tapping twice', async () => {
    const it = await evening(battle('allied.fire', 'tank D2'));
    const tap = { type: 'order', token: it.of('allied-1').token, order: order('end') };
    const replies = await Promise.all([it.night.send('allied-1', tap), it.night.send('allied-1', tap)]);
    expect([replies.filter(({ refusal }) => refusal).length, (await it.settle()).battle.time]).toEqual([
      1,
      '1 allied.movement',
    ]);
  });

  it("hears nothing at all of the enemy's plot, and never the dice to come", async () => {
    const it = await evening(
      battle('german.fire', 'werfer1 G1, werfer2 G2, rifle D4', { briefing: { german: 'Wait.' } }),
    );
    const before = JSON.stringify([it.heard['allied-1'], it.heard.audience]);
    expect(await it.give('german-1', 'plot werfer1 D4')).toBeNull();
    expect(JSON.stringify([it.heard['allied-1'], it.heard.audience])).toBe(before);
    expect(before).not.toMatch(/Seed|Wait\./);
    expect(it.of('referee').events.at(-1)).toMatchObject({ type: 'plotted' });
  });
});

describe('commands', () => {
  it('each lead their own units, at once, and the phase ends when all are ready', async () => {
    const it = await split('allied.movement', 'tank1 D1, tank2 F1');
    expect(await it.give('allied-1', 'move tank2 F2')).toContain('belongs to another command: Right');
    const { token } = it.of('allied-2');
    await it.give('allied-1', 'move tank1 D2');
    expect(await it.send('allied-2', { type: 'order', token, order: order('move tank2 F2') })).toBeNull();
    await it.give('allied-1', 'end');
    expect([it.battle.time, it.of('allied-1').ask, it.of('allied-1').hasSaidReady]).toEqual([
      '1 allied.movement',
      null,
      true,
    ]);
    await it.send('allied-1', { type: 'unready' });
    await it.give('allied-2', 'end');
    expect(it.battle.time).toBe('1 allied.movement');
    await it.give('allied-1', 'end');
    expect(it.battle.time).not.toBe('1 allied.movement');
  });

  it('are ready only once their own boats are staged', async () => {
    const it = await split('allied.staging', 'tank1 turn 2, tank2 turn 2', { coast: true });
    expect(await it.give('allied-1', 'end')).toContain('must still be put offshore');
    await it.give('allied-1', 'stage tank1 A3');
    expect([await it.give('allied-1', 'end'), it.battle.time]).toEqual([null, '1 allied.staging']);
  });

  it('are each offered a shot, which is passed only when all have passed', async () => {
    const it = await split('german.movement', 'gun1 F3, gun2 F4, panzer D1');
    await it.give('german-1', 'move panzer D2 D3');
    await it.give('allied-1', 'pass');
    expect([it.of('allied-1').ask, it.of('allied-2').ask?.kind]).toEqual([null, 'opportunity-fire']);
    await it.give('allied-2', 'pass');
    expect(it.battle.asks).toBe('german orders');
  });

  it('that can only attack together leave that to the referee, who is asked', async () => {
    const it = await split('allied.assault', 'rifle1 D4, rifle2 D6, grenadier D5', { markers: 'fort D5 20' });
    expect([it.of('allied-1').ask, it.of('referee').ask?.kind]).toEqual([null, 'orders']);
    expect(await it.give('referee', 'assault rifle1 rifle2 at D5')).toBeNull();
  });

  it("undo their own orders, and not a comrade's", async () => {
    const it = await split('allied.movement', 'tank1 D1, tank2 F1');
    await it.give('allied-1', 'move tank1 D2');
    await it.give('allied-2', 'move tank2 F2');
    expect([it.of('allied-1').undoing?.barrier, await it.send('allied-1', { type: 'undo' })]).toEqual([
      'comrade',
      expect.any(String),
    ]);
    await it.send('allied-2', { type: 'undo' });
    expect(it.battle.where('tank1 tank2')).toBe('D2, F1');
    await it.send('allied-2', { type: 'redo' });
    expect(it.battle.where('tank2')).toBe('F2');
  });
});

it('the Germans set up while the British plan, unseen, and that survives a restart and a rewind', async () => {
  const free = new Battle(newGame(withFreeSetup(shipped('first-wave')))).after('end');
  const first = await evening(free);
  const british = JSON.stringify(first.heard['allied-1']);
  for (const { id } of undeployed(free.game.position)) {
    const position = { scenario: free.game.position.scenario, state: first.of('german-1').state };
    const [deploy] = choicesOf(position, position.state.units.find((unit) => unit.id === id) as never, ['deploy']);
    expect(await first.send('german-1', { type: 'order', order: deploy })).toBeNull();
  }
  await first.give('german-1', 'end');
  expect(JSON.stringify(first.heard['allied-1'])).toBe(british);
  expect(undeployed({ ...free.game.position, state: first.of('referee').state })).toEqual([]);

  const it = await new Evening(reopenTable(first.table.save())).settle();
  const { length } = it.table.game.history;
  await it.override({ type: 'add-turns', turns: 1 });
  await it.override({ type: 'rewind', length });
  for (const boat of unassigned(free.game.position)) {
    const [assign] = choicesOf(it.table.game.position, boat, ['assign']);
    await it.send('allied-1', { type: 'order', order: assign });
  }
  await it.give('allied-1', 'end');
  expect([undeployed(it.table.game.position), it.battle.view.phase]).toEqual([[], 'german.fire']);
});

describe('the referee', () => {
  const aimed = battle('allied.fire', 'tank D2, rifle A1, pak D4').after('fire tank at pak');

  it("calls real dice, which no seat may, and switches to the app's at any time", async () => {
    const it = await evening(aimed);
    expect(await it.give('allied-1', 'roll 1')).toBe('It is not your decision.');
    await it.give('referee', 'roll 6');
    await it.override({ type: 'rewind', length: 2 });
    expect(it.battle.asks).toBe('6 v 2 at 3-1');
    await it.send('referee', { type: 'house-rules', rules: { dice: 'app' } });
    expect(it.of('audience').events.filter(({ type }) => type === 'attack-resolved')).toHaveLength(1);
  });

  it('keeps a ledger that outlasts a rewind and a save', async () => {
    const it = await evening(aimed);
    await it.override({ type: 'disperse', unit: 'rifle' }, 'Smoke');
    await it.override({ type: 'rewind', length: 1 });
    expect(it.battle.where('rifle')).toBe('A1');
    expect(reopenTable(it.table.save()).settings.night?.ledger.map(({ text }) => text)).toEqual([
      'The referee dispersed rifle rifle. “Smoke”',
      'The referee rewound the game to here, from British fire of turn 1.',
    ]);
  });

  it('hears an appeal, and may allow it', async () => {
    const it = await evening(battle('allied.movement', 'rifle D2, tank A1'));
    await it.send('allied-1', { type: 'appeal', order: order('move rifle D3 D4 D5') });
    expect([it.of('referee').appeals[0]?.refusal.rule, it.of('german-1').appeals]).toEqual(['4.6', []]);
    await it.override({ type: 'allow', order: order('move rifle D3 D4 D5') });
    expect([it.battle.where('rifle'), it.of('referee').appeals]).toEqual(['D5', []]);
  });

  it('pauses the game, acts for the computer meanwhile, and can hand a side to it', async () => {
    const it = await evening(battle('german.movement', 'panzer H1, tank A12'), { isPaused: true });
    expect(await it.give('german-1', 'end')).toContain('paused');
    await it.send('referee', { type: 'player', side: 'german', player: 'recruit' });
    expect([await it.give('referee', 'move panzer H2'), it.battle.time]).toEqual([null, '1 german.movement']);
    await it.send('referee', { type: 'house-rules', rules: { isPaused: false } });
    await vi.waitFor(() => expect(it.of('allied-1').ask).not.toBeNull(), 10_000);
  });
});

it('a shot not taken in time is held, but not while the game is paused', async () => {
  const offer = battle('allied.movement', 'tank D1, pak F4').after('move tank D2 D3');
  vi.useFakeTimers();
  const it = new Evening(refereedTable(offer, { shotSeconds: 10 }));
  const pause = (isPaused: boolean) => it.night.send('referee', { type: 'house-rules', rules: { isPaused } });
  await vi.advanceTimersByTimeAsync(6000);
  await pause(true);
  await vi.advanceTimersByTimeAsync(60_000);
  await pause(false);
  await vi.advanceTimersByTimeAsync(3900);
  expect([it.battle.asks, it.of('audience').shotClock]).toEqual(['german opportunity-fire', expect.any(Object)]);
  await vi.advanceTimersByTimeAsync(200);
  expect(it.battle.asks).toBe('allied orders');
});

it('an order is told to nobody until it is kept, and is taken back if it cannot be', async () => {
  const it = await evening(battle('allied.movement', 'tank D2'));
  const hexOn = () => it.of('audience').state.units[0]?.hex;
  it.keep = async () => {
    expect(hexOn()).toBe('D2');
    throw new Error('the disk is full');
  };
  expect(await it.give('allied-1', 'move tank D3')).toContain('nothing has changed');
  expect([it.battle.where('tank'), hexOn(), it.of('referee').trouble]).toEqual([
    'D2',
    'D2',
    expect.stringContaining('the disk is full'),
  ]);
  it.keep = async () => {};
  expect([await it.give('allied-1', 'move tank D3'), hexOn(), it.of('referee').trouble]).toEqual([null, 'D3', null]);
});

it('a seat cannot hold up a die by sending other messages', async () => {
  const aimed = battle('allied.fire', 'tank D2, rifle A1, pak D4').after('fire tank at pak');
  vi.useFakeTimers();
  const it = new Evening(refereedTable(aimed, { dice: 'app', speed: 'normal' }));
  for (const mode of ['hold', 'ask', 'hold', 'ask']) {
    await vi.advanceTimersByTimeAsync(200);
    await it.night.send('german-1', { type: 'standing', side: 'german', standing: { mode, odds: '1-1' } });
  }
  expect(it.battle.asks).toBe('allied orders');
});

// Referees keep saves like this one, so never write it again to make a test pass.
it('a save of format 2 opens at its die, with its fog, its overrides and its seats, and plays on', async () => {
  const it = await new Evening(reopenTable(readFileSync('tests/fixtures/format-2-night.json', 'utf8'))).settle();
  const { ledger, commands, rules } = it.of('referee');
  expect([it.battle.asks, ledger.length, commands.length, rules.shotSeconds]).toEqual(['24 v 6 at 4-1', 3, 3, 30]);
  expect(JSON.stringify(it.heard['allied-1'])).not.toMatch(/"(H11|B9)"/);
  await it.give('referee', 'roll 1');
  expect([await it.give('allied-1', 'move extra-1 A4'), it.battle.where('tank extra-1')]).toEqual([
    null,
    'eliminated, A4',
  ]);
  expect(it.table.game.position.scenario.turns).toBe(2);
});

it("a refereed save's mutated table is refused with an InputError, or can be held", async () => {
  const save = JSON.parse(readFileSync('tests/fixtures/format-2-night.json', 'utf8'));
  const outcomes = new Set<boolean>();
  for (const table of fc.sample(mutatedDocuments(save.table), { seed: 1944, numRuns: 100 })) {
    let opened: Table | undefined;
    complaintOf(() => {
      opened = refereed(reopenTable(JSON.stringify({ ...save, table })));
    });
    outcomes.add(opened !== undefined);
    if (!opened) continue;
    const it = await new Evening(opened).settle();
    expect(it.of('audience').state.turn).toBeGreaterThan(0);
    await it.night.close();
  }
  expect(outcomes).toEqual(new Set([true, false]));
}, 60_000);
