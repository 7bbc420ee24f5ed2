import { type ReactElement, useEffect, useRef } from 'react';
import { questionIn } from '../../words/faces.ts';
import type { Foretelling } from '../../words/foretell.ts';
import { workingOf } from '../../words/working.ts';
import { Faces, Results } from '../panel/RollCard.tsx';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import type { Roll } from '../session/snapshot.ts';
import './cards.css';

/** What is about to happen, and why. `isUnlinked` is for a screen that nobody can click. */
export function Next({ next, isUnlinked }: { next: Foretelling; isUnlinked?: boolean }): ReactElement {
  return (
    <section className="card foretelling" aria-label="Next" aria-live="polite">
      <p className="label">Next</p>
      <h3>{next.what}</h3>
      <p>
        {next.why} {isUnlinked ? <b>Rule {next.rule}</b> : <RuleLink rule={next.rule} />}
      </p>
    </section>
  );
}

/** The arithmetic, and each result's chance before the die; after it, the row and column that it found. */
export function Reckoning({ roll }: { roll: Roll }): ReactElement | null {
  const card = useRef<HTMLElement>(null);
  // A clicker cannot scroll.
  useEffect(() => {
    if (roll.die) card.current?.querySelector('tr.lit, li.lit')?.scrollIntoView({ block: 'nearest' });
  }, [roll]);
  const { position, die } = roll;
  const question = questionIn(position);
  if (!question) return null;
  const { attack } = question;
  return (
    <section ref={card} className="card reckoning" aria-label={die ? 'Die roll' : 'Chances'}>
      {attack && <p>{workingOf(attack, position.scenario).join(' ')}</p>}
      {question.among && (
        <p>
          {question.among.need}. This is die {question.among.dice.length + 1} of {question.among.count}.
        </p>
      )}
      {attack && die ? (
        <Results table={position.scenario.resultsTable} {...{ attack, die }} />
      ) : (
        <Faces {...{ question, die }} withChances />
      )}
    </section>
  );
}
