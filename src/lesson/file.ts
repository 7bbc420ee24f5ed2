import { type Assembly, assemble, type ReadRelative } from '../scenario/assemble.ts';
import { readPart } from '../scenario/input-error.ts';
import { LIMITS, refuseOverLimits } from '../scenario/limits.ts';
import { keysOf, type Locate, located, locator } from '../scenario/locate.ts';
import { isRecord, parseShape } from '../scenario/shape.ts';
import { scenarioShape, suggesting } from '../scenario/written-scenario.ts';
import { parseJsonOrYaml } from '../scenario/yaml.ts';
import { LESSON_FAULT, type Lesson, parseLesson } from './lesson.ts';
import { lessonSchema } from './schema.ts';

const hasField = ({ document }: Assembly, field = ''): boolean => isRecord(document) && field in document;

function scenarioIn(holder: unknown, keys: readonly string[], read: ReadRelative, locate: Locate): Assembly {
  const scenario = isRecord(holder) ? holder.scenario : undefined;
  return assemble(scenario, read, (inner) => locate([...keys, 'scenario', ...inner]));
}

function withScenario(holder: unknown, { document }: Assembly): unknown {
  return isRecord(holder) && document !== undefined ? { ...holder, scenario: document } : holder;
}

/** Makes a lesson file's document self-contained, by reading the maps and unit tables that it names. */
function assembleLesson(document: unknown, read: ReadRelative, locate: Locate): Assembly {
  if (!isRecord(document) || !Array.isArray(document.scenes)) return { document, locate };
  const shared = scenarioIn(document, [], read, locate);
  const own = document.scenes.map((scene, index) => scenarioIn(scene, ['scenes', String(index)], read, locate));
  const scenes = document.scenes.map((scene, index) => withScenario(scene, own[index] as Assembly));
  return {
    document: withScenario({ ...document, scenes }, shared),
    locate: (keys) => {
      const [list, index, part, ...inner] = keys;
      const scene = list === 'scenes' && part === 'scenario' ? own[Number(index)] : undefined;
      if (!scene) return locate(keys);
      // A scene's fields are laid over the lesson's.
      return (hasField(shared, inner[0]) && !hasField(scene, inner[0]) ? shared : scene).locate(inner);
    },
  };
}

/** As `parseLesson`, for a document that a person wrote. */
function parseWrittenLesson(input: unknown): Lesson {
  refuseOverLimits(LESSON_FAULT, input, LIMITS.saveBytes);
  const { name, scenario: shared, scenes } = parseShape(lessonSchema, input, LESSON_FAULT);
  const scenarios = scenes
    .slice(0, LIMITS.scenes)
    .map(({ bookmark, scenario }, index) =>
      bookmark
        ? undefined
        : readPart(LESSON_FAULT, `scenes[${index}].scenario`, () => scenarioShape({ name, ...shared, ...scenario })),
    );
  return suggesting(
    LESSON_FAULT,
    ({ path }) => (path.startsWith('scenes') ? scenarios[Number(keysOf(path)[1])] : undefined),
    () => parseLesson(input),
  );
}

/** Reads the text of a lesson file. Throws an InputError. `trial` may throw one too, and its issues get their lines. */
export function lessonIn(text: string, file: string, read: ReadRelative, trial?: (lesson: Lesson) => void): Lesson {
  const { document, locate } = assembleLesson(parseJsonOrYaml(text, file), read, locator(text, file));
  return located(LESSON_FAULT, locate, () => {
    const lesson = parseWrittenLesson(document);
    trial?.(lesson);
    return lesson;
  });
}
