import type { ReactElement } from 'react';
import { modifierOf } from '../../rules/attack.ts';
import { questionIn } from '../../words/faces.ts';
import { figure, signed } from '../../words/terms.ts';
import { Faces, Tumbler } from '../panel/RollCard.tsx';
import type { Roll } from '../session/snapshot.ts';

/** A die for the whole room: what it is for, the odds, what each face means, and how it fell. */
export function BigRoll({ roll }: { roll: Roll }): ReactElement | null {
  const { position, die } = roll;
  const question = questionIn(position);
  if (!question) return null;
  const { attack } = question;
  const modifier = attack ? modifierOf(attack) : 0;
  return (
    <section className="big-roll" aria-label="Die roll">
      <h2>{question.title}</h2>
      <div className="big-roll-head">
        <Tumbler roll={roll} />
        {attack && (
          <p>
            <b>{attack.column}</b>
            {attack.strength !== null && attack.defence !== null && (
              <span>{`${figure(attack.strength)} against ${figure(attack.defence)}`}</span>
            )}
            {modifier !== 0 && <span>die {signed(modifier)}</span>}
          </p>
        )}
      </div>
      {die !== null && <p className="big-roll-outcome">{question.meaningOf(die)}</p>}
      <Faces {...{ question, die }} />
    </section>
  );
}
