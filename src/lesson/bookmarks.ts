import type { Game } from '../game/game.ts';
import type { Viewer } from '../game/knowledge.ts';
import { writeSave } from '../game/save.ts';
import type { HexId } from '../hex/id.ts';
import type { LessonDocument, SceneDocument } from './schema.ts';

type Save = LessonDocument['games'][number];

/** A scene with its own game, so that it can go from one lesson to another. */
export interface Leaf {
  readonly scene: SceneDocument;
  readonly save?: Save;
}

export interface Bookmark {
  readonly game: Game;
  readonly viewer: Viewer;
  readonly title: string;
  readonly note: string;
  readonly point: readonly HexId[];
}

export function leafFor({ game, viewer, title, note, point }: Bookmark): Leaf {
  const scene: SceneDocument = {
    ...(title && { title }),
    bookmark: { game: 0, steps: game.history.length },
    side: viewer === 'german' ? viewer : 'allied',
    viewer,
    steps: [{ say: note, ...(point.length > 0 && { point: [...point] }) }],
  };
  return { scene, save: JSON.parse(writeSave(game)) };
}

const stepsIn = (save: Save): unknown[] => save.steps as unknown[];

/** Each holds its game only as far as its bookmark, so that a shared lesson gives away nothing later. */
export function leavesOf({ scenes, games, scenario }: LessonDocument): Leaf[] {
  return scenes.map((scene) => {
    const save = scene.bookmark && games[scene.bookmark.game];
    if (save) return { scene, save: { ...save, steps: stepsIn(save).slice(0, scene.bookmark?.steps) } };
    return { scene: { ...scene, scenario: { ...scenario, ...scene.scenario } } };
  });
}

function goesOnFrom(later: Save, earlier: Save): boolean {
  const start = (save: Save): string =>
    JSON.stringify([save.scenario, stepsIn(save).slice(0, stepsIn(earlier).length)]);
  return start(later) === start(earlier);
}

/** Strings scenes into a lesson. Bookmarks of one game share one copy of it. */
export function bound(
  heading: Pick<LessonDocument, 'name' | 'summary' | 'minutes'>,
  leaves: readonly Leaf[],
): LessonDocument {
  const saves = leaves
    .flatMap(({ save }) => (save ? [save] : []))
    .sort((a, b) => stepsIn(b).length - stepsIn(a).length);
  const games: Save[] = [];
  for (const save of saves) if (!games.some((game) => goesOnFrom(game, save))) games.push(save);
  const scenes = leaves.map(({ scene, save }) =>
    save
      ? { ...scene, bookmark: { game: games.findIndex((game) => goesOnFrom(game, save)), steps: stepsIn(save).length } }
      : scene,
  );
  const { name, summary, minutes } = heading;
  return { lesson: 'h-hour', format: 1, name, summary, minutes, scenes, games };
}
