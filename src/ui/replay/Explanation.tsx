import type { ReactElement } from 'react';
import { facesOf, USUAL_SIDES } from '../../game/throws.ts';
import type { Token } from '../../modules/bag/facts.ts';
import { outcomesOf, type Question, questionIn } from '../../words/faces.ts';
import { Die } from '../kit/Die.tsx';
import { Next, Reckoning } from './cards.tsx';
import { DrawChances } from './DrawChances.tsx';
import type { Playback } from './playback.ts';

const MOST_FACES = 12;

/** A die with very many faces offers one for each thing that it can mean. */
function facesToTry(question: Question | null, fell: number | null): number[] {
  if (!question || question.sides <= MOST_FACES) return facesOf(question?.sides ?? USUAL_SIDES);
  return outcomesOf(question).map(({ faces }) => faces.find((face) => face === fell) ?? Math.min(...faces));
}

function WhatIf({ playback: { replay, index, supposed, suppose, showing } }: { playback: Playback }): ReactElement {
  const fell = replay.dieAt(index);
  const question = showing.roll && questionIn(showing.roll.position);
  return (
    <fieldset className="other-faces">
      <legend>
        {supposed ? `Supposing a ${supposed}. The die was a ${fell}` : `The die was a ${fell}. Try another`}
      </legend>
      {facesToTry(question, fell).map((face) => (
        <button
          key={face}
          type="button"
          aria-label={face === fell ? `As it fell: ${face}` : `Suppose a ${face}`}
          aria-pressed={face === (supposed ?? fell)}
          disabled={!replay.maySuppose}
          title={replay.maySuppose ? undefined : 'Under fog of war, this waits for the end of the game'}
          onClick={() => suppose(face)}
        >
          <Die face={face} sides={question?.sides} />
        </button>
      ))}
    </fieldset>
  );
}

/** The draw that this step made, or else the one that the next will. */
function Draw({ playback: { replay, index } }: { playback: Playback }): ReactElement | null {
  const tokenAt = (frame: number): Token | undefined => {
    const { history, events = [] } = replay.frames[frame] ?? {};
    const drawn = events.find((event) => event.type === 'token-drawn');
    return history?.step.seat === 'dice' && replay.dieAt(frame) === null ? drawn?.token : undefined;
  };
  const drawn = tokenAt(index);
  if (drawn) return <DrawChances position={replay.positionBefore(index)} drawn={drawn} />;
  return tokenAt(index + 1) ? <DrawChances position={replay.positionBefore(index + 1)} /> : null;
}

/** A step, for someone learning the game. All of it comes from the step's own events. */
export function Explanation({ playback }: { playback: Playback }): ReactElement {
  const { roll } = playback.showing;
  const isSettled = roll?.die != null;
  const next = playback.next && <Next next={playback.next} />;
  return (
    <>
      {isSettled ? <WhatIf playback={playback} /> : next}
      {roll && <Reckoning roll={roll} />}
      {!roll && <Draw playback={playback} />}
      {isSettled && next}
    </>
  );
}
