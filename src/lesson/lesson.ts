import { type Game, newGame } from '../game/game.ts';
import { cutBack } from '../game/past.ts';
import { openGame } from '../game/save.ts';
import { findUnit } from '../rules/lookup.ts';
import type { Position } from '../rules/state.ts';
import { InputError, type InputIssue, parseInput, readPart } from '../scenario/input-error.ts';
import { LIMITS, overLimit, refuseOverLimits } from '../scenario/limits.ts';
import { parseScenario } from '../scenario/scenario.ts';
import { type LessonDocument, type LessonStep, lessonSchema, type SceneDocument } from './schema.ts';

export interface Scene extends SceneDocument {
  /** As the scene opens. */
  readonly game: Game;
}

/** A lesson whose scenes can all be set up. Its orders are judged only as they are played. */
export interface Lesson extends Omit<LessonDocument, 'scenes'> {
  /** Parsing it gives this lesson again. */
  readonly document: LessonDocument;
  readonly scenes: readonly Scene[];
}

export const LESSON_FAULT = 'The lesson cannot be used';

function refuse(path: string, message: string): never {
  throw new InputError(LESSON_FAULT, [{ path, message }]);
}

function openingOf(lesson: LessonDocument, games: readonly Game[], scene: SceneDocument, path: string): Game {
  const { bookmark, scenario } = scene;
  if (!bookmark) {
    const fields = { name: lesson.name, ...lesson.scenario, ...scenario };
    return readPart(LESSON_FAULT, `${path}.scenario`, () => newGame(parseScenario(fields)));
  }
  if (scenario) refuse(path, 'a scene has a scenario or a bookmark, not both');
  const game = games[bookmark.game] ?? refuse(`${path}.bookmark.game`, `there is no game ${bookmark.game}`);
  if (bookmark.steps > game.history.length)
    refuse(`${path}.bookmark.steps`, `that game has only ${game.history.length} steps`);
  return cutBack(game, bookmark.steps);
}

function* strayNames(position: Position, step: LessonStep, path: string): Generator<InputIssue> {
  const { puzzle, show } = step;
  const orders = [step.do ?? [], step.watch ?? [], (step.slips ?? []).map(({ order }) => order)].flat();
  if (puzzle) orders.push(...puzzle.enemy, ...puzzle.solution);
  const tests = puzzle ? [...puzzle.goal, ...puzzle.slips.flatMap(({ when }) => when)] : [];
  const units = [
    ...orders.flatMap(({ unit, units: several, targets, carrier, by }) => [unit, several, targets, carrier, by].flat()),
    ...tests.flatMap(({ unit }) => unit),
    typeof show === 'object' ? show.counter : undefined,
  ];
  const hexes = [step.point, ...[...orders, ...tests].map(({ hex }) => hex), ...orders.map((it) => it.path)].flat();
  for (const id of new Set(units))
    if (id && !findUnit(position, id)) yield { path, message: `there is no unit "${id}"` };
  for (const hex of new Set(hexes))
    if (hex && !position.scenario.board.has(hex)) yield { path, message: `${hex} is off the map` };
}

/** Reads a self-contained document. Throws an InputError. */
export function parseLesson(input: unknown): Lesson {
  refuseOverLimits(LESSON_FAULT, input, LIMITS.saveBytes);
  const document = parseInput(lessonSchema, input, LESSON_FAULT);
  for (const list of ['scenes', 'games'] as const)
    if (document[list].length > LIMITS.scenes) refuse(list, overLimit(LIMITS.scenes, 'entries'));
  let hexes = 0;
  const weighed = (game: Game): Game => {
    hexes += game.position.scenario.board.hexes.length;
    return hexes > LIMITS.lessonHexes
      ? refuse('', `it ${overLimit(LIMITS.lessonHexes, 'hexes in all its maps')}`)
      : game;
  };
  const games = document.games.map((save, index) =>
    weighed(readPart(LESSON_FAULT, `games[${index}]`, () => openGame(JSON.stringify(save)))),
  );
  const scenes = document.scenes.map((scene, index) => {
    const game = openingOf(document, games, scene, `scenes[${index}]`);
    return { ...scene, game: scene.bookmark ? game : weighed(game) };
  });
  const strays = scenes.flatMap(({ game, steps }, scene) =>
    steps.flatMap((step, index) => [...strayNames(game.position, step, `scenes[${scene}].steps[${index}]`)]),
  );
  if (strays.length > 0) throw new InputError(LESSON_FAULT, strays);
  return { ...document, document, scenes };
}
