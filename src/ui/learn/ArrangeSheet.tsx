import { type ReactElement, useState } from 'react';
import { bound, type Leaf, leavesOf } from '../../lesson/bookmarks.ts';
import { parseLesson } from '../../lesson/lesson.ts';
import type { LessonDocument } from '../../lesson/schema.ts';
import { FormSheet } from '../kit/FormSheet.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { freshId } from '../storage/games.ts';
import type { Paper } from '../storage/papers.ts';
import { keepLesson, lessonOn, minding } from './own-lessons.ts';

type Row = Leaf & { readonly key: string };

const rowsOf = (document: LessonDocument): Row[] => leavesOf(document).map((leaf) => ({ ...leaf, key: freshId() }));

interface ArrangeSheetProps {
  /** As it was when the sheet opened. */
  readonly paper: Paper;
  readonly document: LessonDocument;
  /** The lessons whose bookmarks can be copied in. */
  readonly others: readonly Paper[];
  onClose(): void;
}

/** Renames a lesson, and rewrites, reorders, removes and borrows its bookmarks. */
export function ArrangeSheet({ paper, document, others, onClose }: ArrangeSheetProps): ReactElement {
  const [name, setName] = useState(document.name);
  const [first] = useState(() => rowsOf(document));
  const [rows, setRows] = useState(first);
  const revise = (row: Row, changes: Partial<Row['scene']>): void =>
    setRows(rows.map((it) => (it === row ? { ...row, scene: { ...row.scene, ...changes } } : it)));
  const moved = (row: Row, to: number): Row[] => rows.filter((it) => it !== row).toSpliced(to, 0, row);
  const borrow = (from: string): unknown =>
    minding(() =>
      setRows([...rows, ...others.filter((it) => it.id === from).flatMap((it) => rowsOf(lessonOn(it).document))]),
    );
  const keep = (): unknown =>
    minding(async () => {
      await keepLesson(paper, parseLesson(bound({ ...document, name: name.trim() || document.name }, rows)).document);
      onClose();
    });
  const isChanged = rows !== first || name !== document.name;
  return (
    <FormSheet title="Arrange the lesson" className="arranging" {...{ isChanged, onClose }}>
      <div className="form">
        <label>
          Name
          <input value={name} onChange={({ target }) => setName(target.value)} />
        </label>
      </div>
      <ol>
        {rows.map((row, index) => {
          const [{ title = '', steps }, number] = [row.scene, index + 1];
          const reword = (say: string): void => revise(row, { steps: steps.with(0, { ...steps[0], say }) });
          return (
            <li key={row.key} className="card">
              <header>
                <b>{number}</b>
                <input
                  aria-label={`Title ${number}`}
                  value={title}
                  onChange={({ target }) => revise(row, { title: target.value || undefined })}
                />
                <IconButton
                  icon="up"
                  label={`Move ${number} earlier`}
                  disabled={index === 0}
                  onClick={() => setRows(moved(row, index - 1))}
                />
                <IconButton
                  icon="down"
                  label={`Move ${number} later`}
                  disabled={number === rows.length}
                  onClick={() => setRows(moved(row, number))}
                />
                <IconButton
                  icon="close"
                  label={`Remove ${number}`}
                  disabled={rows.length === 1}
                  onClick={() => setRows(rows.toSpliced(index, 1))}
                />
              </header>
              <textarea
                aria-label={`Notes ${number}`}
                rows={2}
                value={steps[0]?.say}
                onChange={({ target }) => reword(target.value)}
              />
            </li>
          );
        })}
      </ol>
      <div className="buttons">
        {others.length > 0 && (
          <select
            aria-label="Add the bookmarks of another lesson"
            value=""
            onChange={({ target }) => borrow(target.value)}
          >
            <option value="">Add the bookmarks of…</option>
            {others.map((other) => (
              <option key={other.id} value={other.id}>
                {other.name}
              </option>
            ))}
          </select>
        )}
        <button type="button" className="primary" onClick={keep}>
          Keep the changes
        </button>
      </div>
    </FormSheet>
  );
}
