import { isLesson } from '../../lesson/mark.ts';
import { textIn } from '../storage/upload.ts';

/** The page that reads these files. Null for saves, and for anything that can only be refused. */
export async function pageFor(files: readonly File[]): Promise<'learn' | null> {
  const texts = await Promise.all(files.map((file) => textIn(file).catch(() => '')));
  return texts.every(isLesson) ? 'learn' : null;
}
