import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import { type HexId, hexesIn } from '../../hex/id.ts';
import { type Bookmark, bound, leafFor, leavesOf } from '../../lesson/bookmarks.ts';
import { parseLesson } from '../../lesson/lesson.ts';
import { counted, phaseName } from '../../words/terms.ts';
import { FormSheet } from '../kit/FormSheet.tsx';
import { announce, complain } from '../kit/Toast.tsx';
import { keptPapers, type Paper } from '../storage/papers.ts';
import { keepLesson, lessonOn, minding } from './own-lessons.ts';
import './learn.css';

const NEW = '';

type BookmarkSheetProps = Pick<Bookmark, 'game' | 'viewer'> & { readonly hex?: HexId | null; onClose(): void };

/** Adds a position, with notes, to the end of one of this browser's lessons. */
export function BookmarkSheet({ onClose, ...given }: BookmarkSheetProps): ReactElement {
  const [{ game, viewer, hex }] = useState(given);
  const { scenario, state } = game.position;
  const [papers, setPapers] = useState<Paper[]>([]);
  const [isChanged, setChanged] = useState(false);
  const [into, setInto] = useState(NEW);
  useEffect(() => {
    void minding(async () => {
      const kept = await keptPapers('lesson');
      setPapers(kept);
      setInto(kept[0]?.id ?? NEW);
    });
  }, []);

  const keep = (event: FormEvent<HTMLFormElement>): unknown => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const field = (name: string): string => String(form.get(name) ?? '').trim();
    const hexes = hexesIn(field('point'));
    const stray = hexes.find((it) => !scenario.board.has(it));
    if (stray) return complain(`${stray} is off the map.`);
    return minding(async () => {
      const paper = (await keptPapers('lesson')).find(({ id }) => id === into);
      const earlier = paper && lessonOn(paper).document;
      const leaf = leafFor({ game, viewer, title: field('title'), note: field('note'), point: hexes });
      const heading = earlier ?? { name: field('name') || 'My bookmarks' };
      const { document } = parseLesson(bound(heading, [...(earlier ? leavesOf(earlier) : []), leaf]));
      await keepLesson(paper, document);
      announce(`"${document.name}" has ${counted(document.scenes.length, 'bookmark')}. Find it under Learn.`);
      onClose();
    });
  };
  return (
    <FormSheet title="Bookmark this position" {...{ isChanged, onClose }}>
      <form className="form" onSubmit={keep} onInput={() => setChanged(true)}>
        <label>
          Title
          <input name="title" defaultValue={`Turn ${state.turn}, ${phaseName(scenario, state.phase)}`} />
        </label>
        <label>
          Notes
          <textarea name="note" rows={4} data-first placeholder="What should the class see here?" />
        </label>
        <label>
          Hexes to ring
          <input name="point" defaultValue={hex ?? ''} placeholder="Such as C4 D6" />
        </label>
        {papers.length > 0 && (
          <label>
            Add it to
            <select value={into} onChange={({ target }) => setInto(target.value)}>
              {papers.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
              <option value={NEW}>A new lesson</option>
            </select>
          </label>
        )}
        {into === NEW && (
          <label>
            Name of the lesson
            <input name="name" defaultValue="My bookmarks" />
          </label>
        )}
        <button type="submit" className="primary">
          Keep the bookmark
        </button>
      </form>
    </FormSheet>
  );
}
