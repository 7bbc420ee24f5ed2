import { describe, expect, it } from 'vitest';
import { reachIn } from '../../src/game/choices.ts';
import { type AgencyNow, agencyOf } from '../../src/modules/contacts/support.ts';
import { unitOf } from '../../src/rules/lookup.ts';
import { withMeetings } from '../../src/ui/modules/contacts/approaches.ts';
import { answerWords, callForecast, callLabel } from '../../src/ui/modules/contacts/calls.ts';
import { pioneeringOffers, refusedPioneering } from '../../src/ui/modules/contacts/pioneers.ts';
import { recapOf } from '../../src/ui/modules/contacts/recap.ts';
import { moveTogether } from '../../src/ui/orders/chores.ts';
import { moveOffer } from '../../src/ui/orders/offers.ts';
import { conditionOf, hexNotes } from '../../src/words/describe.ts';
import { logOf } from '../../src/words/log.ts';
import type { Battle } from '../support/battle.ts';
import { eventsFor } from '../support/fog.ts';
import { table } from '../support/modules.ts';
import { sortie } from '../support/sortie.ts';

function movesOf({ game: { position } }: Battle, unit: string) {
  return reachIn(position, unitOf(position, unit)).map((route) => moveOffer(unit, route));
}

function recap({ game }: Battle) {
  const [{ position }, events] = [game, eventsFor(game, 'allied')];
  const ask = { position, side: 'allied', kind: 'orders', token: 0, answered: 0 } as const;
  const told = recapOf(ask, events, logOf(events, position.scenario));
  return told && [told.title, ...told.lines.map(({ text }) => text)];
}

describe('a move near a contact marker', () => {
  const fight = sortie('allied.movement', 'tank B6, tank2 B6');
  const { position } = fight.game;

  it('is marked just if it meets the marker, and ends where its offer says', () => {
    const offers = withMeetings(position, movesOf(fight, 'tank'), ['tank']);
    for (const { hex, tag, label, order } of offers) {
      const moved = fight.after(`move tank ${'path' in order ? order.path.join(' ') : ''}`);
      expect(moved.where('tank'), label).toBe(/stops it in (\w+)/.exec(label)?.[1] ?? hex);
      expect(tag?.endsWith('!'), label).toBe(moved.game.position.state.contacts?.markers.length === 0);
    }
    expect(offers.find(({ hex }) => hex === 'G6')?.tag).toMatch(/^\d$/);
  });

  it('keeps a stack together where the first is stopped', () => {
    const errands = moveTogether(['tank', 'tank2'], 'E6');
    const usual = movesOf(fight, 'tank').flatMap((it) => (it.hex === 'E6' ? { ...it, action: { errands } } : []));
    const [{ action } = { action: {} }] = withMeetings(position, usual, ['tank', 'tank2']);
    const orders = 'errands' in action ? (action.errands as typeof errands).map((errand) => errand(position)) : [];
    expect(orders).toMatchObject(['tank', 'tank2'].map((unit) => ({ unit, path: [expect.any(String), 'D6'] })));
  });
});

describe('a call for fire', () => {
  const words = ({ game: { position } }: Battle) => answerWords(position, agencyOf(position, 'howitzers') as AgencyNow);
  const forecast = ({ game }: Battle, battery: string, hex: string) =>
    callForecast(game.position, { type: 'barrage', battery, hex });

  it('counts a hand-off once, and only while the other agency is free', () => {
    const fight = sortie('allied.fire', 'rifle B6, mg G6');
    expect(words(fight)).toBe('Answers on 4 or more, or hands on to Cannon company (attack 8): 75% in all.');
    expect(words(fight.after('barrage cannon H1; roll 6'))).toBe('Answers on 4 or more: 50%.');
  });

  it('gives the chance of an answer, unless no roll could hurt the target', () => {
    const label = (attack: number) => {
      const support = [{ id: 'guns', name: 'Guns', arm: 'artillery', attack, missions: 1, needs: 4 }];
      const { position } = sortie('allied.fire', 'rifle B6, mg G6', { support }, { markers: 'fort G6 16' }).game;
      return callLabel(position, { type: 'barrage', battery: 'guns', hex: 'G6' });
    };
    expect([label(64), label(2)]).toEqual(['Fire on G6: 50% to answer', 'Fire on G6: no effect']);
  });

  it('says whom smoke would blind, and what a flare would show', () => {
    const smoke = forecast(sortie('allied.fire', 'rifle B6, mg B10'), 'smoke', 'B7');
    expect([smoke.atOnce, smoke.attacks]).toEqual([expect.stringContaining('parts mg mg from 1 of your units'), []]);
    const night = sortie('allied.fire', 'rifle B6, mg B10', { visibility: [{ turn: 1, light: 'night' }] });
    expect(forecast(night, 'flares', 'B10').atOnce).toContain('7 more hexes into sight, with mg mg');
  });
});

it('engineers are offered the wire first, and then the mines behind it at better odds', () => {
  const fight = sortie('allied.assault', 'sapper B2, sapper2 B2', {}, { wire: 'B2-C2', markers: 'mines C2, mines B3' });
  const tags = ({ game: { position } }: Battle) =>
    pioneeringOffers(position, unitOf(position, 'sapper2')).map(({ hex, tag }) => `${hex} ${tag}`);
  expect(tags(fight)).toEqual(['C2 Cut 67%', 'B3 Mark 50%']);
  expect(tags(fight.after('breach sapper C2; roll 6'))).toEqual(['B3 Mark 50%', 'C2 Mark 83%']);
  const { position } = sortie('allied.assault', 'sapper B2', {}, { wire: 'B2-C2', markers: 'mines C2' }).game;
  expect(refusedPioneering(position, unitOf(position, 'sapper')).map(({ refusal }) => refusal?.message)).toEqual([
    'The wire keeps sapper sapper from the mines in C2.',
  ]);
});

it('the recap tells of a contact until the next order, and of headquarters with its roll', () => {
  const met = sortie('allied.movement', 'tank B6').after('move tank C6 D6; roll 7');
  expect(recap(met)).toEqual(['Contact A in E6', 'The ridge, 7 on a d10: MG nest.', 'mg 1 appeared in H12.']);
  expect(recap(met.after('move tank C6'))).toBeNull();
  const headquarters = [{ side: 'allied', from: 1, to: 1, table: 'battalion' }];
  const sent = sortie('allied.fire', 'rifle B6', { markers: [], headquarters, tables: [table('battalion', 'sitrep')] });
  expect(recap(sent.after('roll 2'))?.[1]).toMatch(/^battalion, 2 on a d2: Situation report\. Only one call/);
  const wet = sortie('allied.fire', 'rifle B6', { markers: [], headquarters, tables: [table('battalion', 'rain')] });
  expect(recap(wet.after('roll 2'))?.[1]).toMatch(/Freezing rain\. Bangalores are less sure/);
});

it('the recap of a contact takes in the fire of whoever appeared', () => {
  const packages = [{ id: 'nest', name: 'MG nest', units: ['mg'], at: ['E7'] }];
  const met = sortie('allied.movement', 'rifle C6, tank B1', { packages }).after('move rifle D6; roll 7');
  expect(recap(met.after('fire mg-1 at rifle; roll 6'))?.slice(0, 2)).toEqual([
    'Contact A in E6',
    'The ridge, 7 on a d10: MG nest.',
  ]);
});

it("the recap tells of last turn's Bangalore, and drops a failed call once smoke is thrown", () => {
  const cut = sortie('allied.assault', 'sapper B2', {}, { wire: 'B2-C2' }).after(
    'breach sapper C2; roll 6; until allied.fire',
  );
  expect(recap(cut)).toEqual(['Meanwhile', 'A Bangalore cut the wire between B2 and C2.']);
  expect(recap(cut.after('end; until allied.fire'))).toBeNull();
  const failed = sortie('allied.fire', 'rifle B6').after('barrage howitzers G6; roll 1; roll 1');
  expect(recap(failed)?.[0]).toBe('The call for fire');
  expect(recap(failed.after('barrage smoke B6'))).toBeNull();
});

it('a hex and a unit say what the mission has given them', () => {
  const timetable = [{ turns: [4, 2, 40], grade: 'B', table: 'ridge', hexes: ['B6'] }];
  const fight = sortie('allied.fire', 'vickers B6', { timetable, foxholes: ['B6'], ammunition: { vickers: 3 } });
  const { position } = fight.after('barrage smoke B6').game;
  expect(hexNotes(position, position.scenario.board.hex('B6'))).toEqual([
    'The timetable brings contact B on turns 2 and 4.',
    'Foxholes: +1 against foot and guns.',
    'Smoke blocks sight until the Allied fire phase of turn 3.',
  ]);
  expect(conditionOf(position, unitOf(position, 'vickers'))).toEqual(['3 shots left']);
});
