import type { ReactElement } from 'react';
import { LONGEST_REASON } from '../../night/messages.ts';
import { orderWords } from '../../words/overrides.ts';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import { useDesk } from './desk.ts';

export function ReasonField(): ReactElement {
  const { reason, explain } = useDesk();
  return (
    <label className="field">
      <span className="label">Reason for the log (optional)</span>
      <input maxLength={LONGEST_REASON} value={reason} onChange={({ target }) => explain(target.value)} />
    </label>
  );
}

export function Appeals(): ReactElement[] {
  const { session, following, override } = useDesk();
  const { appeals, commands } = following.bulletin;
  return appeals.map(({ from, order, refusal }) => (
    <section key={from} className="card appeal" aria-label="Appeal" aria-live="polite">
      <h3>{commands.find(({ id }) => id === from)?.name} appeals</h3>
      <p>{orderWords(order, following.position.scenario)}</p>
      <p className="quiet">
        {refusal.message} <RuleLink rule={refusal.rule} />
      </p>
      <ReasonField />
      <div className="buttons">
        <button type="button" onClick={() => session.send({ type: 'dismiss', from })}>
          The rule stands
        </button>
        <button type="button" className="deed" onClick={() => override({ type: 'allow', order })}>
          Allow it
        </button>
      </div>
    </section>
  ));
}

/** Which of a side's seats the game is waiting for. */
export function RollCall(): ReactElement | null {
  const asked = useDesk().following.bulletin.commands.filter(({ status }) => status);
  if (asked.length < 2 && !asked.some(({ isPresent }) => isPresent)) return null;
  return (
    <ul className="roll-call" aria-label="Seats">
      {asked.map(({ id, name, status, isPresent }) => (
        <li key={id} className={`roll-call-${status}`}>
          <b>{name}</b> {status === 'ready' ? 'ready' : isPresent ? 'deciding' : 'not connected'}
        </li>
      ))}
    </ul>
  );
}
