import type { ReactElement } from 'react';
import { counted } from '../../words/terms.ts';
import { Icon } from '../kit/Icon.tsx';
import { useStore } from '../kit/store.ts';
import { BEYOND, COURSE, type Entry, progress } from './course.ts';

interface LessonListProps {
  readonly entries: readonly Entry[];
  readonly next?: Entry;
  onOpen(entry: Entry): void;
}

export function LessonList({ entries, next, onOpen }: LessonListProps): ReactElement {
  const reached = useStore(progress);
  return (
    <ol>
      {entries.map((entry) => {
        const { name, summary, minutes = 0 } = entry.document;
        const { isDone, scene } = reached[entry.id] ?? {};
        return (
          <li key={entry.id}>
            <button
              type="button"
              className="learn-lesson"
              aria-current={entry === next && 'step'}
              onClick={() => onOpen(entry)}
            >
              <span className={isDone ? 'learn-number learn-done' : 'learn-number'}>
                {isDone ? <Icon name="tick" /> : [...COURSE, ...BEYOND].indexOf(entry) + 1}
              </span>
              <b>{name}</b>
              <small>{isDone ? 'Done' : scene ? 'Begun' : counted(minutes, 'minute')}</small>
              <span>{summary}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
