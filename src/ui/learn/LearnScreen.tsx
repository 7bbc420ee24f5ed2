import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { type Lesson, parseLesson } from '../../lesson/lesson.ts';
import { unpacked } from '../../lesson/link.ts';
import { counted } from '../../words/terms.ts';
import { Icon } from '../kit/Icon.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { LargeType } from '../kit/LargeType.tsx';
import { useStore } from '../kit/store.ts';
import { complain, hush } from '../kit/Toast.tsx';
import { useRouter } from '../router.ts';
import { textIn } from '../storage/upload.ts';
import { COURSE, type Entry, progress } from './course.ts';
import { firstGame } from './first-game.ts';
import { LessonScreen } from './LessonScreen.tsx';
import { OwnLessons } from './OwnLessons.tsx';
import { adopt, lessonOn, minding } from './own-lessons.ts';
import { Toolbox } from './Toolbox.tsx';
import '../library/library.css';
import './learn.css';

const LINKED = '#lesson=';

const FIRST_GAME = 'Play First Wave, with hints';

function Course({ onOpen }: { onOpen(entry: Entry): void }): ReactElement {
  const [router, reached] = [useRouter(), useStore(progress)];
  const next = COURSE.find(({ id }) => !reached[id]?.isDone);
  return (
    <section className="learn-course" aria-label="The lessons">
      <ol>
        {COURSE.map((entry, index) => {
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
                  {isDone ? <Icon name="tick" /> : index + 1}
                </span>
                <b>{name}</b>
                <small>{isDone ? 'Done' : scene ? 'Begun' : counted(minutes, 'minute')}</small>
                <span>{summary}</span>
              </button>
            </li>
          );
        })}
      </ol>
      <div className="buttons">
        <button type="button" className={next ? undefined : 'primary'} onClick={() => router.play(firstGame())}>
          {FIRST_GAME}
        </button>
        {next && (
          <button type="button" className="primary" onClick={() => onOpen(next)}>
            {reached[next.id] || next !== COURSE[0] ? 'Go on with' : 'Begin with'} lesson {COURSE.indexOf(next) + 1}
          </button>
        )}
      </div>
    </section>
  );
}

/** The lessons and the teacher's tools. It opens any lesson in the page's address, or among the files handed to it. */
export function LearnScreen({ handed }: { handed: readonly File[] }): ReactElement {
  const router = useRouter();
  const [open, setOpen] = useState<{ id: string; lesson: Lesson } | null>(null);
  const begin = ({ id, document }: Entry): void => setOpen({ id, lesson: parseLesson(document) });
  const receive = (name: string, text: Promise<string>): Promise<boolean> =>
    minding(async () => {
      const lesson = lessonOn({ name, text: await text });
      hush();
      setOpen({ id: await adopt(lesson), lesson });
    });
  const follow = (link: string): unknown => {
    const code = link.trim().split(LINKED)[1];
    return code === undefined
      ? complain(`A lesson's link has "${LINKED}" in it.`)
      : receive('The link', unpacked(code));
  };
  const arrive = useEffectEvent(async (files: readonly File[]): Promise<void> => {
    if (location.hash.startsWith(LINKED)) {
      follow(location.hash);
      history.replaceState(history.state, '', location.pathname + location.search);
    }
    for (const file of files) if (!(await receive(file.name, textIn(file)))) return;
  });
  useEffect(() => void arrive(handed), [handed]);

  if (open) {
    const index = COURSE.findIndex(({ id }) => id === open.id);
    const [next, leave] = [COURSE[index + 1], (): void => setOpen(null)];
    const onward = index >= 0 && (
      <button
        type="button"
        className="primary"
        data-first
        onClick={() => (next ? begin(next) : router.play(firstGame()))}
      >
        {next ? `Next: ${next.document.name}` : FIRST_GAME}
      </button>
    );
    const afterwards = (
      <>
        {index >= 0 && (
          <p>
            {next
              ? `Lesson ${index + 2} is next. ${next.document.summary}`
              : 'That is the course. Now land seven counters against the computer, with a hint at every phase.'}
          </p>
        )}
        <div className="buttons">
          <button type="button" onClick={leave}>
            All lessons
          </button>
          {onward}
        </div>
      </>
    );
    return <LessonScreen key={open.id} {...open} afterwards={afterwards} onLeave={leave} />;
  }
  return (
    <main className="library learn">
      <header>
        <IconButton icon="back" label="Back" onClick={() => router.go('title')} />
        <h1>Learn</h1>
        <p>You give the orders, and the real rules answer. No lesson needs more than the ones before it.</p>
        <LargeType />
      </header>
      <Course onOpen={begin} />
      <div className="learn-side">
        <Toolbox />
        <OwnLessons onOpen={(id, lesson) => setOpen({ id, lesson })} onLink={follow} />
      </div>
    </main>
  );
}
