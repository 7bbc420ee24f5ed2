import { lessonIn } from '../../lesson/file.ts';
import type { Lesson } from '../../lesson/lesson.ts';
import type { LessonDocument } from '../../lesson/schema.ts';
import { InputError } from '../../scenario/input-error.ts';
import { announce, complain } from '../kit/Toast.tsx';
import { shippedFile } from '../library/shipped-files.ts';
import { freshId } from '../storage/games.ts';
import { keepPaperOver, keptPapers, type Paper } from '../storage/papers.ts';

/** Throws an InputError. */
export function lessonOn({ text, name }: Pick<Paper, 'text' | 'name'>): Lesson {
  return lessonIn(text, name, shippedFile);
}

/** In place of `old`; or beside it, if another tab has changed that since. */
export async function keepLesson(
  old: Paper | undefined,
  document: LessonDocument,
  id = old?.id ?? freshId(),
): Promise<void> {
  const paper = { id, kind: 'lesson', name: document.name, text: JSON.stringify(document) } as const;
  if (await keepPaperOver(paper, old?.text ?? null)) return;
  announce('Another tab had changed that lesson, so yours is kept beside it.');
  return keepLesson(undefined, { ...document, name: `${document.name} (second tab)` });
}

/** Adds a lesson that has come from elsewhere to this browser's, unless it is there already. Gives its id. */
export async function adopt({ document }: Lesson): Promise<string> {
  const text = JSON.stringify(document);
  const same = (await keptPapers('lesson').catch(() => [])).find((paper) => paper.text === text);
  const id = same?.id ?? freshId();
  if (!same) await minding(() => keepLesson(undefined, document, id));
  return id;
}

/** Says what went wrong, if a lesson could not be read or kept. True if nothing did. */
export async function minding(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (error instanceof InputError) complain(`${error.message}.`);
    else if (error instanceof DOMException) complain(`This browser could not keep the lesson (${error.name}).`);
    else throw error;
    return false;
  }
}
