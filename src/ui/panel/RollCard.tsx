import type { ReactElement } from 'react';
import { facesOf, USUAL_SIDES } from '../../game/throws.ts';
import { type Attack, modifierOf } from '../../rules/attack.ts';
import { cellOf, rowFor } from '../../rules/combat.ts';
import { LOWEST_ROW, type ResultsTable } from '../../scenario/results-table.ts';
import { COLUMNS } from '../../scenario/vocabulary.ts';
import { facesText, outcomesOf, type Question, questionIn } from '../../words/faces.ts';
import { figure, percent, signed } from '../../words/terms.ts';
import { Die } from '../kit/Die.tsx';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import type { Roll } from '../session/snapshot.ts';
import { Totals } from './Odds.tsx';
import './roll.css';

/** A die that tumbles until it is told its face. */
export function Tumbler({ roll: { die, isAwaited }, sides }: { roll: Roll; sides: number }): ReactElement {
  const isCube = sides === USUAL_SIDES;
  if (die === null && isAwaited) {
    return (
      <div className="tumbler tumbler-awaited" aria-hidden="true">
        {isCube ? '?' : <span>d{sides}</span>}
      </div>
    );
  }
  return (
    <div className="tumbler" aria-hidden={die === null}>
      {die !== null ? (
        <Die face={die} sides={sides} />
      ) : isCube ? (
        <div className="tumbler-cube">
          {facesOf(sides).map((face) => (
            <Die key={face} face={face} />
          ))}
        </div>
      ) : (
        <div className="tumbler-top">
          <Die sides={sides} />
        </div>
      )}
    </div>
  );
}

export function Results({
  table,
  attack,
  die,
}: {
  table: ResultsTable;
  attack?: Attack;
  die: number | null;
}): ReactElement {
  const lit = die && attack && rowFor(table, die + modifierOf(attack));
  return (
    <table className="results" aria-label="Results table">
      <thead>
        <tr>
          <th>Die</th>
          {COLUMNS.map((column) => (
            <th key={column} className={column === attack?.column ? 'lit' : undefined}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table
          .map((_, index) => index + LOWEST_ROW)
          .map((row) => (
            <tr key={row} className={row === lit ? 'lit' : undefined}>
              <th>{figure(row)}</th>
              {COLUMNS.map((column) => (
                <td key={column} className={column === attack?.column ? 'lit' : undefined}>
                  {cellOf(table, column, row).replace('-', '–')}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

interface FacesProps {
  readonly question: Question;
  readonly die: number | null;
  readonly withChances?: boolean;
}

export function Faces({ question, die, withChances }: FacesProps): ReactElement {
  return (
    <ul className="faces">
      {outcomesOf(question).map(({ meaning, faces }) => (
        <li key={meaning} className={die && faces.includes(die) ? 'lit' : undefined}>
          <b>{facesText(faces)}</b>
          {meaning}
          {withChances && <span>{percent(faces.length / question.sides)}</span>}
        </li>
      ))}
    </ul>
  );
}

/** Several dice in a row: those rolled, and a blank for each still to come. */
function Thrown({
  among: { dice, count },
  die,
}: {
  among: NonNullable<Question['among']>;
  die: number | null;
}): ReactElement {
  const places = Array.from({ length: count }, (_, place) => ({ place, face: [...dice, die][place] }));
  return (
    <p className="thrown">
      {places.map(({ place, face }) => (face ? <Die key={place} face={face} /> : <span key={place} />))}
    </p>
  );
}

/** A die, what it is for, and what it means. `brief` leaves out the table, for a roll that is already history. */
export function RollCard({ roll, brief }: { roll: Roll; brief: boolean }): ReactElement | null {
  const { position, die } = roll;
  const question = questionIn(position);
  if (!question) return null;
  const { attack, among } = question;
  const modifier = attack ? modifierOf(attack) : 0;
  return (
    <section className={brief ? 'card roll roll-brief' : 'card roll'} aria-label="Die roll">
      <div className="roll-head">
        <Tumbler roll={roll} sides={question.sides} />
        <div>
          <p className="quiet">
            {question.title} <RuleLink rule={question.rule} />
          </p>
          <h3>
            {die === null ? (roll.isAwaited ? 'Waiting for the die' : 'Rolling') : question.meaningOf(die)}
            {die !== null && modifier !== 0 && (
              <small>{` ${die} ${signed(modifier)} = ${figure(die + modifier)}`}</small>
            )}
          </h3>
          {among && <Thrown among={among} die={die} />}
        </div>
      </div>
      {attack && !brief && <Totals attack={attack} linked />}
      {!brief &&
        !among &&
        (attack ? (
          <Results table={position.scenario.resultsTable} {...{ attack, die }} />
        ) : (
          <Faces {...{ question, die }} />
        ))}
    </section>
  );
}
