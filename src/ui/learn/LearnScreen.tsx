import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { type Lesson, parseLesson } from '../../lesson/lesson.ts';
import { unpacked } from '../../lesson/link.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { LargeType } from '../kit/LargeType.tsx';
import { useStore } from '../kit/store.ts';
import { complain, hush } from '../kit/Toast.tsx';
import { useRouter, type Whereabouts } from '../router.ts';
import { textIn } from '../storage/upload.ts';
import { Afterwards } from './Afterwards.tsx';
import { BEYOND, COURSE, type Entry, progress } from './course.ts';
import { FIRST_WAVE, firstGame, invitationTo } from './first-game.ts';
import { LessonList } from './LessonList.tsx';
import { LessonScreen } from './LessonScreen.tsx';
import { OwnLessons } from './OwnLessons.tsx';
import { adopt, lessonOn, minding } from './own-lessons.ts';
import { Toolbox } from './Toolbox.tsx';
import '../library/library.css';
import './learn.css';

const LINKED = '#lesson=';

const opened = ({ id, document }: Entry): { id: string; lesson: Lesson } => ({ id, lesson: parseLesson(document) });

function Course({ onOpen }: { onOpen(entry: Entry): void }): ReactElement {
  const [router, reached] = [useRouter(), useStore(progress)];
  const next = COURSE.find(({ id }) => !reached[id]?.isDone);
  return (
    <section className="learn-course" aria-label="The lessons">
      <LessonList entries={COURSE} {...{ next, onOpen }} />
      <div className="buttons">
        <button
          type="button"
          className={next ? undefined : 'primary'}
          onClick={() => router.play(firstGame(FIRST_WAVE.name))}
        >
          {invitationTo(FIRST_WAVE.name)}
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

/** The lessons and the teacher's tools. It opens a lesson that is asked for, in the page's address, or handed to it. */
export function LearnScreen({ handed, lesson: asked }: Pick<Whereabouts, 'handed' | 'lesson'>): ReactElement {
  const router = useRouter();
  const [open, setOpen] = useState(() => BEYOND.filter(({ id }) => id === asked).map(opened)[0] ?? null);
  const begin = (entry: Entry): void => setOpen(opened(entry));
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
    const leave = (): void => setOpen(null);
    const afterwards = <Afterwards id={open.id} onOpen={begin} onLeave={leave} />;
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
      <section className="learn-beyond" aria-label="Beyond the beach">
        <h2>Beyond the beach</h2>
        <LessonList entries={BEYOND} onOpen={begin} />
      </section>
      <div className="learn-side">
        <Toolbox />
        <OwnLessons onOpen={(id, lesson) => setOpen({ id, lesson })} onLink={follow} />
      </div>
    </main>
  );
}
