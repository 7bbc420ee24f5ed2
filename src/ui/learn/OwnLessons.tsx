import { type ReactElement, type ReactNode, useCallback, useContext, useEffect, useState } from 'react';
import type { Lesson } from '../../lesson/lesson.ts';
import { Menu } from '../kit/Menu.tsx';
import { Question } from '../kit/Question.tsx';
import { PickFiles } from '../library/Intake.tsx';
import { deletePaper, keptPapers, type Paper } from '../storage/papers.ts';
import { ArrangeSheet } from './ArrangeSheet.tsx';
import { lessonOn, minding } from './own-lessons.ts';
import { ShareSheet } from './ShareSheet.tsx';

interface OwnLessonsProps {
  onOpen(id: string, lesson: Lesson): void;
  onLink(link: string): void;
}

/** The lessons made of bookmarks in this browser, and those that it has been sent. */
export function OwnLessons({ onOpen, onLink }: OwnLessonsProps): ReactElement {
  const pickFiles = useContext(PickFiles);
  const [papers, setPapers] = useState<Paper[]>([]);
  const [sheet, setSheet] = useState<ReactNode>(null);
  const refresh = useCallback((): void => void keptPapers('lesson').then(setPapers, () => setPapers([])), []);
  useEffect(() => {
    refresh();
    // Bookmarks may be added from a game in another tab.
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [refresh]);

  const onClose = (): void => {
    setSheet(null);
    refresh();
  };
  const arrange = (paper: Paper): unknown =>
    minding(() => {
      const others = papers.filter((it) => it !== paper);
      setSheet(<ArrangeSheet document={lessonOn(paper).document} {...{ paper, others, onClose }} />);
    });
  const share = (paper: Paper): void => setSheet(<ShareSheet {...{ paper, onClose }} />);
  const remove = ({ id, name }: Paper): void =>
    setSheet(
      <Question
        title={`Delete "${name}"?`}
        yes="Delete it"
        usual="no"
        onYes={() => minding(() => deletePaper(id)).then(onClose)}
        onNo={onClose}
      >
        Its bookmarks and notes go with it. The games that they came from are not touched.
      </Question>,
    );
  return (
    <section className="learn-own" aria-labelledby="own-lessons">
      <h2 id="own-lessons">Your lessons</h2>
      <p>
        Choose <b>Bookmark</b> in any game's menu, or in a replay, to keep a position with your notes. Bookmarks string
        into a lesson that you can present or share.
      </p>
      <ul className="learn-papers">
        {papers.map((paper) => (
          <li key={paper.id}>
            <button
              type="button"
              className="learn-paper"
              onClick={() => minding(() => onOpen(paper.id, lessonOn(paper)))}
            >
              {paper.name}{' '}
              {papers.some((it) => it !== paper && it.name === paper.name) && (
                <small>{new Date(paper.changedAt).toLocaleString('en-GB')}</small>
              )}
            </button>
            <Menu
              icon="more"
              label={`More for ${paper.name}`}
              items={{
                Arrange: () => arrange(paper),
                Share: () => share(paper),
                Delete: () => remove(paper),
              }}
            />
          </li>
        ))}
      </ul>
      <div className="buttons">
        <button type="button" onClick={pickFiles}>
          Open a lesson file
        </button>
        <input
          aria-label="Paste a lesson's link"
          placeholder="Or paste a link"
          value=""
          onChange={({ target }) => onLink(target.value)}
        />
      </div>
      {sheet}
    </section>
  );
}
