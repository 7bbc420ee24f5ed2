import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newGame } from '../../src/game/game.ts';
import { cutBack } from '../../src/game/past.ts';
import { bound, leafFor, leavesOf } from '../../src/lesson/bookmarks.ts';
import { lessonIn } from '../../src/lesson/file.ts';
import { type Lesson, parseLesson } from '../../src/lesson/lesson.ts';
import { packed, unpacked } from '../../src/lesson/link.ts';
import { isLesson } from '../../src/lesson/mark.ts';
import { rehearse } from '../../src/lesson/rehearsal.ts';
import { complaintOf } from '../support/complaint.ts';
import { mutatedDocuments } from '../support/mutations.ts';
import { playedOn } from '../support/played-on.ts';
import { COURSE } from '../support/pupil.ts';
import { shipped } from '../support/shipped.ts';

const noFiles = () => expect.fail('it names no file');
const read = (text: string) => lessonIn(text, 'lesson.json', noFiles);

const game = playedOn(newGame(shipped('first-wave')), 90);
const other = playedOn(newGame(shipped('first-wave')), 60, 2);
const mark = (from: typeof game, steps: number) =>
  leafFor({ game: cutBack(from, steps), viewer: 'allied', title: `At ${steps}`, note: '<b>Look</b>', point: ['C4'] });

describe('bookmarks', () => {
  const document = bound({ name: 'Mine' }, [mark(game, 70), mark(other, 50), mark(game, 20)]);

  it('string into a lesson that opens at each position, with one copy of each game', () => {
    const { scenes } = read(JSON.stringify(document));
    expect(document.games).toHaveLength(2);
    expect(scenes.map((scene) => scene.game.position.state)).toEqual(
      [cutBack(game, 70), cutBack(other, 50), cutBack(game, 20)].map(({ position }) => position.state),
    );
    expect(scenes[0]?.steps).toEqual([{ say: '<b>Look</b>', point: ['C4'] }]);
  });

  it('keep nothing of a game beyond the last bookmark left', () => {
    const { games } = bound(document, leavesOf(document).slice(2));
    expect(games.map(({ steps }) => steps)).toEqual([mark(game, 20).save?.steps]);
  });

  it('can be strung with the scenes of a written lesson', () => {
    const written = (COURSE[0] as Lesson).document;
    const lesson = parseLesson(bound(written, [mark(game, 20), ...leavesOf(written)]));
    expect(lesson.scenes).toHaveLength(3);
    expect(complaintOf(() => rehearse(lesson))).toBe('');
  });

  it('go through a link unchanged, and a link cut short is refused', async () => {
    const text = JSON.stringify({ ...document, name: 'Déjà vu ✓' });
    const code = await packed(text);
    expect(code).toMatch(/^[\w-]+$/);
    expect(await unpacked(code)).toBe(text);
    for (const spoilt of [code.slice(0, -40), '', '%%%']) await expect(unpacked(spoilt)).rejects.toThrow(/cut short/);
  });
});

it('a link that unpacks to more than a save may hold is refused', async () => {
  await expect(unpacked(await packed(' '.repeat(30_000_001)))).rejects.toThrow(/limit of 30 MB/);
});

it('opens a lesson of bookmarks in format 1', () => {
  const text = readFileSync('tests/fixtures/lesson-1.json', 'utf8');
  expect(isLesson(text)).toBe(true);
  expect(read(text).scenes.map(({ title, game: { history } }) => [title, history.length])).toEqual([
    ['The run in', 12],
    ['Ashore', 40],
  ]);
});

describe('a faulty lesson', () => {
  const { document } = COURSE[0] as Lesson;
  const withStep = (step: object) => ({
    ...document,
    scenes: [{ ...document.scenes[0], steps: [{ say: 'Go', ...step }] }],
  });

  it.each([
    [{ ...document, format: 2 }, 'format: this version reads lesson format 1 only'],
    [withStep({ point: 'Z9' }), 'scenes[0].steps[0]: Z9 is off the map'],
    [withStep({ do: { type: 'move', unit: 'tonk' } }), 'scenes[0].steps[0]: there is no unit "tonk"'],
    [withStep({ rule: 4.1 }), 'scenes[0].steps[0].rule: expected a number in quotes, such as "4.1"'],
    [
      withStep({ watch: [], do: { type: 'end' } }),
      'scenes[0].steps[0]: a step has only one of choices, do, watch, puzzle',
    ],
    [{ ...document, scenario: { ...document.scenario, turns: undefined } }, 'scenes[0].scenario.turns: is missing'],
    [
      { ...document, scenes: [{ bookmark: { game: 0, steps: 1 }, steps: [{ say: '' }] }] },
      'scenes[0].bookmark.game: there is no game 0',
    ],
  ])('is refused with the place and the cause', (faulty, complaint) => {
    expect(complaintOf(() => parseLesson(faulty))).toBe(complaint);
  });

  it('opens if only an order is illegal, and its rehearsal finds the step', () => {
    const lesson = parseLesson(withStep({ do: { type: 'move', unit: 'rifle', hex: 'B9' } }));
    expect(complaintOf(() => rehearse(lesson))).toMatch(/^scenes\[0\]\.steps\[0\]: its orders are not legal/);
  });

  it('is not waited on for ever, nor built without end', () => {
    const endless = {
      ...withStep({ watch: [{ type: 'move', unit: 'rifle', hex: 'B9' }] }),
      scenario: { ...document.scenario, turns: 1e9 },
    };
    expect(complaintOf(() => rehearse(parseLesson(endless)))).toMatch(/its orders are not legal/);
    const map = { terrain: Array(100).fill('.'.repeat(200)) };
    const vast = { ...document, scenario: { ...document.scenario, map }, scenes: Array(200).fill(document.scenes[0]) };
    expect(complaintOf(() => parseLesson(vast))).toBe(': it is over the limit of 100,000 hexes in all its maps');
  });

  it('fails its rehearsal if the worst die beats its own solution', () => {
    const boats = structuredClone((COURSE[3] as Lesson).document);
    Object.assign(boats.scenes[1]?.steps[0]?.puzzle?.solution[0] ?? {}, { targets: ['a'] });
    expect(complaintOf(() => rehearse(parseLesson(boats)))).toMatch(/^scenes\[1\]\.steps\[0\]/);
  });

  it('is refused or can be rehearsed, however it is mutated', () => {
    const outcomes = new Set<boolean>();
    const { scenario, ...rest } = (COURSE[8] as Lesson).document;
    const property = fc.property(mutatedDocuments(rest), (mutated) => {
      outcomes.add(complaintOf(() => rehearse(parseLesson({ ...(mutated as object), scenario }))) === '');
    });
    fc.assert(property, { seed: 1944, numRuns: Number(process.env.MUTATIONS ?? 100) });
    expect(outcomes).toEqual(new Set([true, false]));
  });
});
