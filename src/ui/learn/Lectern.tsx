import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { again, backward, type Cue, chosen, type Place, sceneAt, stepAt } from '../../lesson/tutor.ts';
import { unitOf } from '../../rules/lookup.ts';
import { useStore } from '../kit/store.ts';
import { NOTHING_PICKED } from '../orders/draft.ts';
import { usePlay } from '../play/play.ts';
import { useFreedArrows, useStepKeys } from '../replay/step-keys.ts';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import type { LessonSession } from './lesson-session.ts';
import { Passage } from './Passage.tsx';

const BROKEN = 'This step cannot be played under the rules as they now stand, so the rest of its scene is left out.';

const DONE = { text: 'Done.', isRight: true };

/** The main button, where the learner has nothing to give. */
const ONWARD: Partial<Record<Cue['kind'], string>> = {
  read: 'Next',
  done: 'Next',
  broken: 'Go on',
  watch: 'Watch',
  roll: 'Roll the die',
};

/** Brings the step's hexes and its unit into view, and lets go of any other unit that is still picked. */
function useStaging(place: Place): void {
  const { snapshot, draft, act, reveal } = usePlay();
  const { point = [], do: wanted } = stepAt(place);
  const actors = wanted?.units ?? (wanted?.unit ? [wanted.unit] : []);
  const isAsked = snapshot.ask !== null;
  const prepare = useEffectEvent((mayPick: boolean): void => {
    const hexes = [...point, ...actors.flatMap((id) => unitOf(place.game.position, id).hex ?? [])];
    if (hexes.length > 0) reveal(hexes);
    if (mayPick && wanted && draft.units.some((id) => !actors.includes(id)) && !draft.attack)
      act({ draft: NOTHING_PICKED });
  });
  useEffect(() => prepare(isAsked), [isAsked]);
}

function Words({ session, hasHint }: { session: LessonSession; hasHint: boolean }): ReactElement {
  const { place, isBusy } = useStore(session);
  const { cue, word, hasActed } = place;
  const { say, rule, puzzle, choices, do: wanted } = stepAt(place);
  const kind = isBusy ? null : cue.kind;
  const asked = !isBusy && cue.kind === 'choose' ? cue : null;
  const reply = isBusy ? null : (word ?? (kind === 'done' ? DONE : null));
  // What came of an order takes the place of the instruction.
  const isSpent = !choices && !asked && (reply?.isRight || (wanted && hasActed));
  const label = puzzle
    ? kind === 'done'
      ? 'Solved'
      : 'Puzzle'
    : asked || choices
      ? 'Question'
      : kind === 'order' && 'Your order';
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard
    <div className="lectern-words" aria-live="polite" tabIndex={0}>
      <p className="label">
        {[sceneAt(place).title, label].filter(Boolean).join(' · ')} {rule && <RuleLink rule={rule} />}
      </p>
      {!isSpent && <Passage text={kind === 'broken' ? BROKEN : (asked?.question ?? say)} className="lectern-say" />}
      <div className="lectern-choices">
        {(asked?.choices ?? choices)?.map((choice) => (
          <button
            key={choice.text}
            type="button"
            aria-pressed={asked ? undefined : choice.reply === word?.text}
            disabled={!asked}
            onClick={() => session.answer(chosen(place, choice))}
          >
            {choice.text}
          </button>
        ))}
      </div>
      {reply && <Passage text={reply.text} className={reply.isRight ? 'lectern-right' : 'lectern-wrong'} />}
      {hasHint && puzzle && kind !== 'done' && <Passage text={`**Hint.** ${puzzle.hint}`} className="lectern-hint" />}
    </div>
  );
}

/** What the lesson says and asks, under the map. It is made anew for each step. */
export function Lectern({ session }: { session: LessonSession }): ReactElement {
  const { place, isBusy } = useStore(session);
  const [hasHint, setHint] = useState(false);
  const main = useRef<HTMLButtonElement>(null);
  const { puzzle } = stepAt(place);
  const kind = isBusy ? null : place.cue.kind;
  const isOwn = kind === 'order' || kind === 'failed';
  const isHintNext = isOwn && puzzle && !hasHint;
  const onward = kind === 'failed' ? 'Try again' : kind && ONWARD[kind];

  const goOn = (): void => (isHintNext ? setHint(true) : session.goOn());
  const goBack = (): void => session.goTo(backward(place) ?? again(place));
  const retry = (): void => session.goTo(again(place));
  useStepKeys('live', (_, direction) => (direction === 1 ? goOn() : goBack()));
  useFreedArrows(place.cue);
  useStaging(place);
  useEffect(() => {
    if (onward) main.current?.focus({ preventScroll: true });
  }, [onward]);

  return (
    <section className="lectern" aria-label="Lesson" data-cue={kind ?? 'busy'}>
      <Words {...{ session, hasHint }} />
      <div className="lectern-buttons">
        {onward && (
          <button
            ref={main}
            type="button"
            className="primary"
            onClick={({ detail }) => detail < 2 && (kind === 'failed' ? retry() : goOn())}
          >
            {onward}
          </button>
        )}
        <span />
        {isOwn && (
          <button type="button" onClick={({ detail }) => detail < 2 && goOn()}>
            {isHintNext ? 'Hint' : 'Show me'}
          </button>
        )}
        {puzzle && kind === 'order' && (
          <button type="button" onClick={retry}>
            Start again
          </button>
        )}
        <button
          type="button"
          className="lectern-back"
          disabled={place.scene + place.step === 0 && !place.hasActed}
          onClick={goBack}
        >
          Back a step
        </button>
      </div>
    </section>
  );
}
