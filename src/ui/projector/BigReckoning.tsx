import type { ReactElement } from 'react';
import { modifierOf } from '../../rules/attack.ts';
import { questionIn } from '../../words/faces.ts';
import { figure, signed } from '../../words/terms.ts';
import { Tumbler } from '../panel/RollCard.tsx';
import { Reckoning } from '../replay/cards.tsx';
import type { Roll } from '../session/snapshot.ts';
import { BigThrow } from './BigRoll.tsx';
import { useFit } from './use-fit.ts';

/** A die taught to the whole room: its arithmetic and chances, and then its face and the table. */
export function BigReckoning({ roll }: { roll: Roll }): ReactElement | null {
  const card = useFit();
  const { die } = roll;
  const question = questionIn(roll.position);
  if (!question) return null;
  const modifier = question.attack ? modifierOf(question.attack) : 0;
  return (
    <div ref={card} className="big-roll big-reckoning">
      <div className="roll-head">
        <Tumbler roll={roll} sides={question.sides} />
        {die === null ? (
          <h2>{question.title}</h2>
        ) : (
          <h2 className="big-roll-outcome">
            {question.meaningOf(die)}
            {modifier !== 0 && <small>{`${die} ${signed(modifier)} = ${figure(die + modifier)}`}</small>}
          </h2>
        )}
      </div>
      {question.among && (
        <BigThrow dice={[...question.among.dice, ...(die ? [die] : [])]} count={question.among.count} />
      )}
      <Reckoning roll={roll} />
    </div>
  );
}
