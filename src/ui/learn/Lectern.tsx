import { type ReactElement, useEffect, useRef, useState } from 'react';
import { again, backward, type Cue, chosen, sceneAt, stepAt } from '../../lesson/tutor.ts';
import { useStore } from '../kit/store.ts';
import { usePlay } from '../play/play.ts';
import { useFreedArrows, useStepKeys } from '../replay/step-keys.ts';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import type { LessonSession } from './lesson-session.ts';
import { Passage } from './Passage.tsx';

const BROKEN = 'This step cannot be played under the rules as they now stand, so the rest of its scene is left out.';

/** The main button, where the learner has nothing to give. */
const ONWARD: Partial<Record<Cue['kind'], string>> = {
  read: 'Next',
  done: 'Next',
  broken: 'Go on',
  watch: 'Watch',
  roll: 'Roll the die',
};

/** What the lesson says and asks, under the map. It is made anew for each step. */
export function Lectern({ session }: { session: LessonSession }): ReactElement {
  const { place, isBusy } = useStore(session);
  const { reveal } = usePlay();
  const [hasHint, setHint] = useState(false);
  const main = useRef<HTMLButtonElement>(null);
  const { cue, word } = place;
  const { say, rule, point, puzzle, choices } = stepAt(place);
  const goBack = (): void => session.goTo(backward(place) ?? again(place));
  const retry = (): void => session.goTo(again(place));
  useStepKeys('live', (_, direction) => (direction === 1 ? session.goOn() : goBack()));
  useFreedArrows(cue);
  useEffect(() => {
    if (point) reveal(point);
  }, [point, reveal]);

  const kind = isBusy ? null : cue.kind;
  const onward = kind === 'failed' ? 'Try again' : kind && ONWARD[kind];
  useEffect(() => {
    if (onward) main.current?.focus({ preventScroll: true });
  }, [onward]);

  const asked = !isBusy && cue.kind === 'choose' ? cue : null;
  const reply = isBusy ? null : word;
  // What came of an order takes the place of the instruction.
  const isAnswered = reply?.isRight && !choices && !asked;
  const isOwn = kind === 'order' || kind === 'failed';
  const label = puzzle ? 'Puzzle' : asked || choices ? 'Question' : kind === 'order' ? 'Your order' : null;
  return (
    <section className="lectern" aria-label="Lesson" data-cue={kind ?? 'busy'}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard */}
      <div className="lectern-words" aria-live="polite" tabIndex={0}>
        <p className="label">
          {[sceneAt(place).title, isAnswered ? puzzle && 'Solved' : label].filter(Boolean).join(' · ')}{' '}
          {rule && <RuleLink rule={rule} />}
        </p>
        {!isAnswered && (
          <Passage text={kind === 'broken' ? BROKEN : (asked?.question ?? say)} className="lectern-say" />
        )}
        {asked && (
          <div className="lectern-choices">
            {asked.choices.map((choice) => (
              <button key={choice.text} type="button" onClick={() => session.answer(chosen(place, choice))}>
                {choice.text}
              </button>
            ))}
          </div>
        )}
        {reply && <Passage text={reply.text} className={reply.isRight ? 'lectern-right' : 'lectern-wrong'} />}
        {hasHint && puzzle && isOwn && <Passage text={`**Hint.** ${puzzle.hint}`} className="lectern-hint" />}
      </div>
      <div className="lectern-buttons">
        {puzzle && isOwn && !hasHint && (
          <button type="button" onClick={() => setHint(true)}>
            Hint
          </button>
        )}
        {isOwn && (hasHint || !puzzle) && (
          <button type="button" onClick={() => session.goOn()}>
            Show me
          </button>
        )}
        {puzzle && kind === 'order' && (
          <button type="button" onClick={retry}>
            Start again
          </button>
        )}
        {onward && (
          <button
            ref={main}
            type="button"
            className="primary"
            onClick={({ detail }) => detail < 2 && (kind === 'failed' ? retry() : session.goOn())}
          >
            {onward}
          </button>
        )}
        <button type="button" className="lectern-back" disabled={place.scene + place.step === 0} onClick={goBack}>
          Back a step
        </button>
      </div>
    </section>
  );
}
