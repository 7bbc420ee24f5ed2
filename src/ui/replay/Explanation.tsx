import type { ReactElement } from 'react';
import { DIE_FACES } from '../../rules/dice.ts';
import { questionIn } from '../../words/faces.ts';
import { foretell } from '../../words/foretell.ts';
import { workingOf } from '../../words/working.ts';
import { Die } from '../kit/Die.tsx';
import { Faces, Results } from '../panel/RollCard.tsx';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import type { Roll } from '../session/snapshot.ts';
import type { Playback } from './playback.ts';

function Next({ playback: { replay, index, showing } }: { playback: Playback }): ReactElement | null {
  const next = index < replay.last ? foretell(replay.frame(index + 1).events, showing.position.scenario) : null;
  if (!next) return null;
  return (
    <section className="card foretelling" aria-label="Next" aria-live="polite">
      <p className="label">Next</p>
      <h3>{next.what}</h3>
      <p>
        {next.why} <RuleLink rule={next.rule} />
      </p>
    </section>
  );
}

/** The arithmetic, and each result's chance before the die; after it, the row and column that it found. */
function Reckoning({ roll: { position, die } }: { roll: Roll }): ReactElement | null {
  const question = questionIn(position);
  if (!question) return null;
  const { attack } = question;
  return (
    <section className="card reckoning" aria-label={die ? 'Die roll' : 'Chances'}>
      {attack && <p>{workingOf(attack, position.scenario).join(' ')}</p>}
      {attack && die ? (
        <Results table={position.scenario.resultsTable} {...{ attack, die }} />
      ) : (
        <Faces {...{ question, die }} withChances />
      )}
    </section>
  );
}

function WhatIf({ playback: { replay, index, supposed, suppose } }: { playback: Playback }): ReactElement {
  const fell = replay.dieAt(index);
  return (
    <fieldset className="what-if">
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
  const isBetweenDice = isSettled && playback.replay.dieAt(playback.index + 1) !== null;
  return (
    <>
      {isSettled && <WhatIf playback={playback} />}
      {!isSettled && <Next playback={playback} />}
      {roll && <Reckoning roll={roll} />}
      {isSettled && !isBetweenDice && !playback.supposed && <Next playback={playback} />}
    </>
  );
}
