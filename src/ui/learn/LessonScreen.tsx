import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Lesson } from '../../lesson/lesson.ts';
import { atScene, sceneAt, stepAt } from '../../lesson/tutor.ts';
import { sideOf } from '../../scenario/vocabulary.ts';
import { questionIn } from '../../words/faces.ts';
import { phaseName } from '../../words/terms.ts';
import { workingOf } from '../../words/working.ts';
import { Sheet } from '../kit/Sheet.tsx';
import { useStore } from '../kit/store.ts';
import type { Command } from '../panel/commands.ts';
import { Results } from '../panel/RollCard.tsx';
import type { Furnishings } from '../play/furnishings.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { noteProgress, progress } from './course.ts';
import { Figure } from './Figure.tsx';
import { Lectern } from './Lectern.tsx';
import { LessonBar } from './LessonBar.tsx';
import { LessonSession, type Tuition } from './lesson-session.ts';
import { Passage } from './Passage.tsx';

/** The step's figure, an attack's arithmetic, or what a prediction can be worked out from. */
function Aids({ tuition: { place, position, roll } }: { tuition: Tuition }): ReactNode {
  const { show, say } = stepAt(place);
  const { attack } = questionIn(roll?.position ?? position) ?? {};
  if (!attack && place.cue.kind === 'choose' && place.cue.question)
    return <Passage text={say} className="lectern-hint" />;
  if (!attack) return show && <Figure {...{ show, position }} />;
  return (
    <section className="card" aria-label="Arithmetic">
      <p>{workingOf(attack, position.scenario).join(' ')}</p>
      {!roll && <Results table={position.scenario.resultsTable} attack={attack} die={null} />}
    </section>
  );
}

/** The learner makes every choice, and ends a phase only where the lesson has a use for that. */
function commandsAt({ place, ask, isBusy }: Tuition, usual: Command[]): Command[] {
  const { do: wanted } = stepAt(place);
  const mayEnd = !wanted || wanted.type === 'end';
  return ask || isBusy ? usual.filter(({ isChore, isEnding }) => !isChore && (mayEnd || !isEnding)) : [];
}

interface LessonScreenProps {
  readonly id: string;
  readonly lesson: Lesson;
  /** What the last step leads to. */
  readonly afterwards: ReactNode;
  onLeave(): void;
}

export function LessonScreen({ id, lesson, afterwards, onLeave }: LessonScreenProps): ReactElement {
  const [session] = useState(() => {
    const reached = progress.snapshot()[id]?.scene ?? 0;
    return new LessonSession(atScene(lesson, reached < lesson.scenes.length ? reached : 0));
  });
  const tuition = useStore(session);
  const { place, position, ask, isBusy, isFinished } = tuition;
  const { scene, step, cue } = place;
  const isLast = scene === lesson.scenes.length - 1 && step === sceneAt(place).steps.length - 1;
  const isDone = isFinished || (isLast && cue.kind === 'done');
  useEffect(() => noteProgress(id, isDone ? 0 : scene, isDone), [id, scene, isDone]);
  useEffect(() => () => session.close(), [session]);

  const reopen = (): void => session.publish({ isFinished: false });
  const { phase } = position.state;
  const hint = isBusy ? 'Watch the map.' : 'The lesson is under the map. Click any hex or counter to read about it.';
  const furnishings: Furnishings = {
    menu: {},
    afterwards: {},
    bar: <LessonBar {...{ place, onLeave }} onRestart={() => session.goTo(atScene(lesson, 0))} />,
    shelf: <Lectern key={step} session={session} />,
    cards: <Aids tuition={tuition} />,
    prompt: ask ? null : { side: sideOf(phase), title: phaseName(position.scenario, phase), hint },
    pointed: cue.kind === 'done' && !stepAt(place).choices ? undefined : stepAt(place).point,
    commands: (usual) => commandsAt(tuition, usual),
  };
  return (
    <div className="lesson">
      <PlayScreen key={scene} {...{ session, furnishings }}>
        {isFinished && (
          <Sheet
            title={`Finished: ${lesson.name}`}
            onClose={reopen}
            onKeyDown={({ key }) => (key === 'PageUp' ? reopen() : key === 'PageDown' && onLeave())}
          >
            {afterwards}
          </Sheet>
        )}
      </PlayScreen>
    </div>
  );
}
