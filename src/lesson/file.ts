import { assembleScenario, isRecord, type ReadRelative } from '../scenario/assemble.ts';
import { LIMITS, refuseOverBytes } from '../scenario/limits.ts';
import { parseYaml } from '../scenario/yaml.ts';
import { type Lesson, parseLesson } from './lesson.ts';

/** Only the fields that were given, since a scene's are laid over the lesson's. */
function withScenario<Holder>(holder: Holder, read: ReadRelative): Holder {
  if (!isRecord(holder) || !isRecord(holder.scenario)) return holder;
  const whole = assembleScenario(holder.scenario, read) as Record<string, unknown>;
  return { ...holder, scenario: Object.fromEntries(Object.keys(holder.scenario).map((key) => [key, whole[key]])) };
}

/** Makes a lesson file's document self-contained, by reading the maps and unit tables that it names. */
function assembleLesson(document: unknown, read: ReadRelative): unknown {
  if (!isRecord(document) || !Array.isArray(document.scenes)) return document;
  return { ...withScenario(document, read), scenes: document.scenes.map((scene) => withScenario(scene, read)) };
}

/** Bookmarks carry whole saves, so JSON may be as large as one. The YAML reader names the place of any fault. */
function documentIn(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    refuseOverBytes(`${file} is cut off, or is not JSON. As YAML it cannot be read`, text.length, LIMITS.fileBytes);
    return parseYaml(text, file);
  }
}

/** Reads the text of a lesson file. Throws an InputError. */
export function lessonIn(text: string, file: string, read: ReadRelative): Lesson {
  return parseLesson(assembleLesson(documentIn(text, file), read));
}
