import type { ReactElement } from 'react';
import { DIE_FACES } from '../../rules/dice.ts';
import { Die } from '../kit/Die.tsx';
import { Next, Reckoning } from './cards.tsx';
import type { Playback } from './playback.ts';

function WhatIf({ playback: { replay, index, supposed, suppose } }: { playback: Playback }): ReactElement {
  const fell = replay.dieAt(index);
  return (
    <fieldset className="other-faces">
      <legend>
        {supposed ? `Supposing a ${supposed}. The die was a ${fell}` : `The die was a ${fell}. Try another`}
      </legend>
      {DIE_FACES.map((face) => (
        <button
          key={face}
          type="button"
          aria-label={face === fell ? `As it fell: ${face}` : `Suppose a ${face}`}
          aria-pressed={face === (supposed ?? fell)}
          disabled={!replay.maySuppose}
          title={replay.maySuppose ? undefined : 'Under fog of war, this waits for the end of the game'}
          onClick={() => suppose(face)}
        >
          <Die face={face} />
        </button>
      ))}
    </fieldset>
  );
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
      {isSettled && next}
    </>
  );
}
