import { describe, expect, it } from 'vitest';
import type { Slide } from '../../src/night/lectern.ts';
import { type Battle, battle, coast } from '../support/battle.ts';
import { foggy, WALL } from '../support/fog.ts';
import { Evening, refereedTable } from '../support/night.ts';

const LANDING = coast('allied.landing', 'dd A4, rifle A9, pak F4');
const LANDED = LANDING.after('land dd B4; roll 1; roll 1; fire pak at dd; roll 1');

async function slideAt(evening: Evening, place: object, of = evening.table.game.history.length): Promise<Slide> {
  expect(await evening.send('referee', { type: 'present', of, place })).toBeNull();
  return evening.of('audience').slide as Slide;
}

/** Each different slide that the referee can bring up, in order. */
async function slidesOf(fight: Battle): Promise<string[]> {
  const evening = new Evening(refereedTable(fight, { isPaused: true }));
  const slides = new Set<string>();
  for (let length = 1; length <= fight.game.history.length; length++)
    for (const how of [{}, { isPoised: true }, { supposed: 6 }])
      slides.add(JSON.stringify(await slideAt(evening, { length, ...how })));
  return [...slides];
}

describe('a replay on the projector', () => {
  const last = LANDED.game.history.length;

  it('foretells a die without its face, then shows it, and supposes another', async () => {
    const evening = new Evening(refereedTable(LANDED));
    const save = evening.table.save();
    expect(await slideAt(evening, { length: last - 1 })).toMatchObject({
      next: { rule: '6.5' },
      hex: 'B4',
      roll: { die: null },
    });
    const [fell, supposed] = [
      await slideAt(evening, { length: last }),
      await slideAt(evening, { length: last, supposed: 6 }),
    ];
    expect([fell.roll?.die, fell.past?.fell, supposed.roll?.die, supposed.past?.fell]).toEqual([1, null, 6, 1]);
    expect([fell, supposed].map(({ state }) => state.units.find(({ id }) => id === 'dd')?.hex)).toEqual([null, 'B4']);
    expect([evening.of('allied-1').slide, evening.table.save()]).toEqual([null, save]);
  });

  it("is the referee's alone, and ends when the referee leaves it or the room", async () => {
    const evening = new Evening(refereedTable(LANDED));
    const present = { type: 'present', of: last, place: { length: 2 } };
    expect(await evening.send('allied-1', present)).toContain('Only the referee');
    expect(await evening.send('referee', { ...present, place: { length: 2, supposed: 101 } })).toContain('well-formed');
    await slideAt(evening, { length: 9999 }, 9999);
    await evening.send('referee', { type: 'stop-presenting' });
    expect(evening.of('audience').slide).toBeNull();
    const leave = evening.night.join('referee', () => {});
    await slideAt(evening, { length: 2 });
    leave();
    expect((await evening.settle()).of('audience').slide).toBeNull();
  });

  it('stays put while the seats play on', async () => {
    const evening = new Evening(refereedTable(LANDED));
    const slide = await slideAt(evening, { length: last });
    expect(await evening.give('allied-1', 'land rifle B9')).toBeNull();
    expect(await slideAt(evening, { length: last }, last)).toEqual(slide);
  });

  it('is the same for two games that differ only in a plot', async () => {
    const start = battle('german.fire', 'werfer G1, pak D6, tank D4, rifle D5');
    const shot = 'fire pak at tank; roll 6';
    const slides = await slidesOf(start.after(`plot werfer D4; ${shot}`));
    expect(slides.length).toBeGreaterThan(3);
    expect(await slidesOf(start.after(`plot werfer D5; ${shot}`))).toEqual(slides);
    expect(await slidesOf(start.after(shot))).toEqual(slides);
  });

  it('is the same for two games that differ only in a hidden move', async () => {
    const start = foggy('german.movement', 'tank D2, panzer D9', { ground: WALL });
    expect(await slidesOf(start.after('move panzer D10; end'))).toEqual(await slidesOf(start.after('end')));
  });

  it('supposes nothing under fog of war', async () => {
    const fight = foggy('german.fire', 'pak D5, tank D4').after('fire pak at tank; roll 6');
    const evening = new Evening(refereedTable(fight));
    expect((await slideAt(evening, { length: fight.game.history.length, supposed: 1 })).roll?.die).toBe(6);
  });
});

describe('a projector that teaches', () => {
  it("waits for the referee before and after each of the app's dice", async () => {
    const evening = new Evening(refereedTable(LANDING, { dice: 'app', isTeaching: true }));
    const room = () => [evening.of('referee').cue, evening.of('audience').slide?.roll?.die];
    await evening.give('allied-1', 'land rifle B9');
    expect(room()).toEqual(['before', null]);
    expect(await evening.send('allied-1', { type: 'go-on' })).toContain('Only the referee');
    await evening.send('referee', { type: 'go-on' });
    expect([...room(), evening.of('allied-1').ask]).toEqual(['after', expect.any(Number), null]);
    await evening.send('referee', { type: 'go-on' });
    expect(room()).toEqual([null, undefined]);
    expect(evening.of('referee').ask).not.toBeNull();
  });

  it('explains a real die until it is called, and lets go when it is switched off', async () => {
    const evening = new Evening(refereedTable(LANDING, { isTeaching: true }));
    await evening.give('allied-1', 'land dd B4');
    expect([evening.of('referee').cue, evening.of('audience').slide?.next?.rule]).toEqual([null, '8.5']);
    await evening.give('referee', 'roll 1');
    expect(evening.of('referee').cue).toBe('after');
    await evening.send('referee', { type: 'house-rules', rules: { isTeaching: false } });
    expect([evening.of('referee').cue, evening.of('audience').slide]).toEqual([null, null]);
  });

  it('does not stop for a die that one side cannot see', async () => {
    const start = foggy('german.assault', 'tank D2, panzer D9', { ground: WALL, markers: 'mines D9' }).after('end');
    const evening = await new Evening(refereedTable(start, { dice: 'app', isTeaching: true })).settle();
    expect(evening.of('referee').events.some((event) => 'die' in event)).toBe(true);
    expect(JSON.stringify([evening.heard.audience, evening.heard['allied-1']])).not.toMatch(/"(D9|before|after)"/);
  });
});
