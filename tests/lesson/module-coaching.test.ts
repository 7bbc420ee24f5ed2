import { expect, it } from 'vitest';
import { newGame } from '../../src/game/game.ts';
import { known } from '../../src/game/knowledge.ts';
import { decisionIn } from '../../src/game/legality.ts';
import { hintsFor } from '../../src/lesson/coaching.ts';
import type { Lesson } from '../../src/lesson/lesson.ts';
import { atScene, onward, type Place } from '../../src/lesson/tutor.ts';
import { playedOn } from '../support/played-on.ts';
import { BEYOND, rested } from '../support/pupil.ts';
import { shipped } from '../support/shipped.ts';

it.each([
  ['Hedges, wire and charges', 2, 0, /^A charge between C3 and C4 would open the way/],
  ['A night patrol', 0, 3, /^Someone is in C12. Red patrol can register it/],
  ['The bag', 0, 1, /^A battery can fire on/],
  ['The bag', 0, 4, /^Take cover if/],
  ['The bag', 0, 5, /^Captain can rally 2nd Platoon/],
])('a hint in "%s", scene %i, step %i', (name, scene, step, hint) => {
  let place = rested(atScene(BEYOND.find((it) => it.name === name) as Lesson, scene));
  while (place.step < step) place = rested(onward(place) as Place);
  const texts = hintsFor(known(place.game.position, 'allied')).map(({ text }) => text);
  expect(texts).toContainEqual(expect.stringMatching(hint));
});

it.each(['night-patrol', 'hedgerow-company'])('%s has a hint for every decision that its module brings', (name) => {
  let hinted = 0;
  for (let game = newGame(shipped(name)), seed = 0; seed < 150; game = playedOn(game, 1, seed++)) {
    const { seat } = decisionIn(game.position) ?? {};
    if (seat !== 'allied' && seat !== 'german') continue;
    const position = known(game.position, seat);
    if (!/patrol|activation/.test(position.state.phase) || position.state.bag?.acting) continue;
    expect(hintsFor(position)).not.toEqual([]);
    hinted++;
  }
  expect(hinted).toBeGreaterThan(3);
});
