import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { modifierOf } from '../../rules/attack.ts';
import { questionIn } from '../../words/faces.ts';
import { figure, signed } from '../../words/terms.ts';
import { Tumbler } from '../panel/RollCard.tsx';
import { Reckoning } from '../replay/cards.tsx';
import type { Roll } from '../session/snapshot.ts';
import { BigThrow } from './BigRoll.tsx';

const SIZES = ['1em', '0.92em', '0.84em', '0.76em', '0.68em', '0.6em'];

/** Nobody can scroll a wall, so the arithmetic of many firers is set smaller until it fits. */
function shrinkToFit(card: HTMLElement): void {
  for (const size of SIZES) {
    card.style.fontSize = size;
    if (card.scrollHeight <= card.clientHeight) return;
  }
}

/** A die taught to the whole room: its arithmetic and chances, and then its face and the table. */
export function BigReckoning({ roll }: { roll: Roll }): ReactElement | null {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (card.current) shrinkToFit(card.current);
  });
  const { die } = roll;
  const question = questionIn(roll.position);
  if (!question) return null;
  const modifier = question.attack ? modifierOf(question.attack) : 0;
  return (
    <div ref={card} className="big-roll big-reckoning">
      <div className="roll-head">
        <Tumbler roll={roll} />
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
