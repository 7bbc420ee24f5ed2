import * as z from 'zod';
import type { LessonDocument } from '../../lesson/schema.ts';
import { Store } from '../kit/store.ts';
import { TAUGHT } from './taught.ts';

const KEY = 'h-hour.lessons';

const documents = import.meta.glob<LessonDocument>('../../../lessons/*.yaml', { eager: true, import: 'default' });

export interface Entry {
  /** Progress is kept under it. */
  readonly id: string;
  readonly document: LessonDocument;
  /** The name of the scenario whose rules it teaches. */
  readonly leadsTo?: string;
}

/** The lessons that come with the game, in order. A file's number is no part of its id, so the order may change. */
export const COURSE: readonly Entry[] = Object.entries(documents).map(([path, document]) => ({
  id: path.replace(/^.*\/\d+-|\.yaml$/g, ''),
  document,
}));

const beyond = import.meta.glob<LessonDocument>('../../../lessons/beyond/*.yaml', { eager: true, import: 'default' });

/** A lesson for each scenario with optional rules. */
export const BEYOND: readonly Entry[] = [...TAUGHT].map(([leadsTo, id]) => ({
  id,
  document: beyond[`../../../lessons/beyond/${id}.yaml`] as LessonDocument,
  leadsTo,
}));

const progressSchema = z.record(z.string(), z.object({ scene: z.int().min(0), isDone: z.boolean() }));

type Progress = z.output<typeof progressSchema>;

function stored(): Progress {
  try {
    return progressSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

/** For each lesson begun: the scene reached, and whether it was ever finished. */
export const progress = new Store<Progress>(stored());

export function noteProgress(id: string, scene: number, isFinishing: boolean): void {
  // Another tab may have got further in other lessons.
  const known = { ...progress.snapshot(), ...stored() };
  progress.publish({ ...known, [id]: { scene, isDone: isFinishing || (known[id]?.isDone ?? false) } });
  try {
    localStorage.setItem(KEY, JSON.stringify(progress.snapshot()));
  } catch {
    // With storage blocked, progress lasts until the page closes.
  }
}
