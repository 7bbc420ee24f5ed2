import type { ReactElement } from 'react';
import type { Place } from '../../lesson/tutor.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { LargeType } from '../kit/LargeType.tsx';
import { PhaseTrack } from '../play/PhaseTrack.tsx';
import { Tools } from '../play/Tools.tsx';

interface LessonBarProps {
  readonly place: Place;
  onRestart(): void;
  onLeave(): void;
}

export function LessonBar({ place, onRestart, onLeave }: LessonBarProps): ReactElement {
  const { lesson, scene, step, game } = place;
  const stepsIn = (scenes: typeof lesson.scenes): number => scenes.flatMap(({ steps }) => steps).length;
  const [at, all] = [stepsIn(lesson.scenes.slice(0, scene)) + step + 1, stepsIn(lesson.scenes)];
  return (
    <header className="top-bar">
      <IconButton icon="back" label="All lessons" onClick={onLeave} />
      <h1>{lesson.name}</h1>
      <PhaseTrack position={game.position} />
      <p className="lesson-progress">
        Step {at} of {all} <progress aria-hidden="true" value={at} max={all} />
      </p>
      <IconButton icon="backToBar" label="Start the lesson again" onClick={onRestart} />
      <LargeType />
      <Tools />
    </header>
  );
}
