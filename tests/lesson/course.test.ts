import { describe, expect, it } from 'vitest';
import { Chance } from '../../src/ai/chance.ts';
import { randomOrder } from '../../src/ai/random.ts';
import { stepsOf } from '../../src/game/game.ts';
import { whyNot } from '../../src/game/legality.ts';
import { allHold } from '../../src/lesson/goals.ts';
import type { Lesson } from '../../src/lesson/lesson.ts';
import { orderFor } from '../../src/lesson/patterns.ts';
import { again, atScene, backward, chosen, onward, ordered, type Place, stepAt } from '../../src/lesson/tutor.ts';
import type { Order } from '../../src/rules/orders.ts';
import { logOf } from '../../src/words/log.ts';
import { BEYOND, COURSE, rested } from '../support/pupil.ts';

/** Gives the step's own orders as a learner would, and not by asking to be shown. */
function answered(from: Place): Place {
  const { do: wanted, puzzle } = stepAt(from);
  let place = from;
  for (const pattern of puzzle?.solution ?? [wanted]) {
    const order = pattern && orderFor(pattern, place.game.position);
    expect(order, JSON.stringify(pattern)).not.toBeNull();
    place = rested(ordered(place, order as Order));
  }
  return place;
}

/** Random orders until the step refuses one or the puzzle is lost. */
function blundered(from: Place, seed: number): Place {
  let place = from;
  const isRefused = () => place.word && !stepAt(place).puzzle;
  for (let count = 0; place.cue.kind === 'order' && !isRefused(); count++)
    place = rested(ordered(place, randomOrder(place.game.position, new Chance(seed, count))));
  return place;
}

function triedWrongly(place: Place): Place | undefined {
  const { cue } = place;
  if (cue.kind === 'choose') return chosen(place, cue.choices.find(({ right }) => !right) ?? expect.fail('all right'));
  for (let seed = 1; seed < 60; seed++) {
    const tried = blundered(place, seed);
    if (tried.word && !tried.word.isRight) return tried;
  }
}

/** Plays to the end, and gives the place in which each step was finished. */
function played(lesson: Lesson, beforeAnswering = (place: Place) => place): Place[] {
  const finished: Place[] = [];
  for (let next: Place | null = atScene(lesson, 0); next; ) {
    const place = rested(next);
    const { kind } = place.cue;
    expect(kind).not.toMatch(/broken|failed/);
    if (kind === 'done' || kind === 'read') finished.push(place);
    if (kind === 'order') next = answered(beforeAnswering(place));
    else next = onward(kind === 'choose' ? beforeAnswering(place) : place);
  }
  return finished;
}

it('has the ten lessons, each of three to five minutes', () => {
  expect(COURSE).toHaveLength(10);
  for (const { minutes } of COURSE) expect([3, 4, 5]).toContain(minutes);
});

describe.each([...COURSE, ...BEYOND].map((lesson) => [lesson.name, lesson] as const))('%s', (_, lesson) => {
  const steps = lesson.scenes.flatMap((scene) => scene.steps);

  it('is played to its end by the right path, and ends in a puzzle judged from the state', () => {
    const finished = played(lesson);
    expect(finished.map(stepAt)).toEqual(steps);
    const last = finished.at(-1) as Place;
    const goal = stepAt(last).puzzle?.goal ?? [];
    expect(allHold(again(last).game.position, goal)).toBe(false);
    expect(allHold(last.game.position, goal)).toBe(true);
  });

  it('is played to the same end after a wrong try at every question, order and puzzle', () => {
    let words = 0;
    const finished = played(lesson, (place) => {
      const tried = triedWrongly(place);
      if (!tried) return place;
      words++;
      expect(tried.word?.text.length).toBeGreaterThan(15);
      if (tried.cue.kind === 'failed') return rested(again(tried));
      expect(tried.game).toBe(place.game);
      return tried;
    });
    expect(words).toBeGreaterThanOrEqual(steps.filter(({ choices, puzzle }) => choices || puzzle).length + 1);
    expect(finished.at(-1)?.game.position.state).toEqual(played(lesson).at(-1)?.game.position.state);
  });

  it('has a word of its own for every wrong order', () => {
    for (const step of steps.filter((it) => it.do)) expect(step.wrong, step.say).toBeDefined();
  });

  it('steps back to the start of every earlier step, across scenes too', () => {
    const starts = played(lesson).map(again);
    for (const [index, place] of starts.entries()) {
      const before = backward(place);
      expect(before?.game.position.state).toEqual(starts[index - 1]?.game.position.state);
      expect(before?.step).toBe(starts[index - 1]?.step);
    }
  });
});

it.each([
  ['The bag', 'They are dispersed', /Paratroops dispersed/],
  ['The bag', 'A miss, at the halved odds', /1-1\. No effect/],
  ['The bag', 'A second hit finished them', /Paratroops eliminated/],
  ['Hedges, wire and charges', 'Anyone can now drive', /broke a gap/],
  ['Hedges, wire and charges', 'One 6 is not enough', /got over the hedge/],
  ['Hedges, wire and charges', 'Stuck for the turn', /stuck at the hedge/],
  ['A night patrol', 'The red chip', /saw someone in C12/],
  ['A night patrol', 'The second try', /registered C12/],
])('in "%s", what happens fits the words "%s"', (name, words, happening) => {
  const places = played(BEYOND.find((lesson) => lesson.name === name) as Lesson);
  const place = places.find((it) => stepAt(it).after?.startsWith(words)) as Place;
  const events = stepsOf(place.game)
    .slice(again(place).game.history.length)
    .flatMap((step) => step.events);
  expect(logOf(events, place.game.position.scenario).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(happening),
  );
});

const end: Order = { type: 'end' };
const move = (unit: string, ...path: string[]): Order => ({ type: 'move', unit, path });
const fire = (target: string, ...units: string[]): Order => ({ type: 'fire', units, targets: [target] });
const landingAt = (sea: string, hex: string): Order[] => [
  { type: 'stage', unit: 'a', hex: sea },
  { type: 'stage', unit: 'b', hex: 'B4' },
  end,
  { type: 'land', unit: 'a', hex },
];

it.each<[number, Order[], RegExp]>([
  [1, [move('rifle', 'C3', 'C4'), move('rifle', 'D4', 'D5', 'D6')], /a road costs half/],
  [2, [move('tank', 'B4', 'C5'), move('tank', 'D5'), end], /room on the bridge/],
  [3, landingAt('B3', 'C3'), /on a block/],
  [3, landingAt('B5', 'C5'), /on a block/],
  [3, landingAt('B8', 'C9'), /on a block/],
  [4, [fire('sappers', 'gun')], /either neighbour/],
  [4, [fire('a', 'gun')], /either neighbour/],
  [5, [fire('ost', 'tank', 'centaur', 'commando')], /only the Sherman/],
  [5, [fire('ost', 'centaur')], /4-1 takes 20/],
  [6, [move('lorry', 'A4', 'A5', 'A6', 'B6', 'C7'), move('tank', 'C3', 'B3'), end], /not the truck/],
  [7, [{ type: 'naval', hex: 'D5', points: 25 }], /four times its defence/],
  [7, [{ type: 'naval', hex: 'D5', points: 50 }], /wasted/],
  [8, [move('tank', 'D1', 'D2', 'D3', 'D4', 'D5', 'D6', 'C7')], /watched it long enough/],
  [9, [{ type: 'demolish', unit: 'avre', hex: 'C4' }, move('tank', 'C3', 'C4', 'C5')], /Crab in first/],
  [10, [end, fire('gun', 'crab')], /less than 80/],
])("lesson %i's puzzle names the likely mistake", (number, orders, word) => {
  let place = rested(again(played(COURSE[number - 1] as Lesson).at(-1) as Place));
  for (const order of orders) {
    expect(whyNot(place.game.position, order)).toBeNull();
    place = rested(ordered(place, order));
  }
  expect(place.cue.kind).toBe('failed');
  expect(place.word?.text).toMatch(word);
});

it('an End pressed from habit does not throw away the phase after one that ended by itself', () => {
  const puzzle = rested(again(played(COURSE[0] as Lesson).at(-1) as Place));
  const moved = rested(ordered(puzzle, move('rifle', 'D2', 'D3', 'D4')));
  const warned = ordered(moved, end);
  expect(warned.game).toBe(moved.game);
  expect(warned.word?.text).toMatch(/ended by itself.*movement phase of turn 2/);
  expect(rested(ordered(warned, end)).cue.kind).toBe('failed');
});

it('takes any solution that reaches the goal, and not only its own', () => {
  const puzzle = rested(again(played(COURSE[6] as Lesson).at(-1) as Place));
  const first = rested(ordered(puzzle, { type: 'naval', hex: 'C8', points: 12 }));
  expect(rested(ordered(first, { type: 'naval', hex: 'D5', points: 38 })).cue.kind).toBe('done');
});

it("takes a prediction's answer from the scenario's own results table", () => {
  const lesson = COURSE[4] as Lesson;
  let place = atScene(lesson, 0);
  while (!(place.cue.kind === 'choose' && place.cue.question)) place = onward(place) as Place;
  expect(place.cue.question).toBe('Before you roll: what would a 2 bring?');
  expect(place.cue.choices.filter(({ right }) => right).map(({ text }) => text)).toEqual(['DD: dispersed']);
  expect(place.cue.choices[0]?.reply).toBe('That needs a 1. Go down the 2-1 column to row 2.');
});
