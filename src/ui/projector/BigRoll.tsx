import type { ReactElement } from 'react';
import { modifierOf } from '../../rules/attack.ts';
import { type Die as Face, hitsIn } from '../../rules/dice.ts';
import { outcomesOf, type Question, questionIn } from '../../words/faces.ts';
import { figure, signed } from '../../words/terms.ts';
import { Die } from '../kit/Die.tsx';
import { Faces, Tumbler } from '../panel/RollCard.tsx';
import type { Roll } from '../session/snapshot.ts';
import { useFit } from './use-fit.ts';

/** Several dice in a row, with the hits picked out and a blank for each still to come. */
export function BigThrow({ dice, count }: { dice: readonly number[]; count: number }): ReactElement {
  const places = Array.from({ length: count }, (_, place) => ({ place, face: dice[place] }));
  return (
    <p className="big-throw">
      {places.map(({ place, face }) => (
        <span key={place} className={face && hitsIn([face as Face]) > 0 ? 'big-throw-hit' : undefined}>
          {face && <Die face={face} />}
        </span>
      ))}
    </p>
  );
}

/** More rows than this leave no room for a large die. */
const FEW_ROWS = 6;

function BigTable({ roll, question }: { roll: Roll; question: Question }): ReactElement {
  const { die } = roll;
  return (
    <section ref={useFit()} className="big-roll big-table" aria-label="Die roll">
      <h2>{question.title}</h2>
      <div className="roll-head">
        <Tumbler roll={roll} sides={question.sides} />
        {die !== null && <p className="big-roll-outcome">{question.meaningOf(die)}</p>}
      </div>
      <Faces {...{ question, die }} />
    </section>
  );
}

/** A die for the whole room: what it is for, the odds, what each face means, and how it fell. */
export function BigRoll({ roll }: { roll: Roll }): ReactElement | null {
  const { position, die } = roll;
  const question = questionIn(position);
  if (!question) return null;
  const { attack, among } = question;
  if (among) {
    return (
      <section className="big-roll" aria-label="Die roll">
        <h2>{question.title}</h2>
        <BigThrow dice={die ? [...among.dice, die] : among.dice} count={among.count} />
        {die !== null && <p className="big-roll-outcome">{question.meaningOf(die)}</p>}
        <p className="big-roll-need">{among.need}</p>
      </section>
    );
  }
  if (outcomesOf(question).length > FEW_ROWS) return <BigTable {...{ roll, question }} />;
  const modifier = attack ? modifierOf(attack) : 0;
  return (
    <section className="big-roll" aria-label="Die roll">
      <h2>{question.title}</h2>
      <div className="big-roll-head">
        <Tumbler roll={roll} sides={question.sides} />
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
