import { type ReactElement, useState } from 'react';
import { isThrow, throwIn } from '../../game/throws.ts';
import type { Override } from '../../rules/overrides.ts';
import type { Phase } from '../../scenario/vocabulary.ts';
import { narrate } from '../../words/narrate.ts';
import { phaseName, turnName, turnWord } from '../../words/terms.ts';
import { Question } from '../kit/Question.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { ReasonField } from './cards.tsx';
import { DieButtons } from './DieButtons.tsx';
import { useDesk } from './desk.ts';
import { BatteryRulings, ClockRulings, DrawRuling, QuickRulings, VisibilityRulings } from './ModuleRulings.tsx';

const SKIPS: Partial<Record<Phase, string>> = {
  'allied.patrol': 'Bring on the dawn',
  'bag.draw': 'End the round',
  'quick.initiative': 'Skip the roll',
  'allied.activation': 'End this activation',
  'german.activation': 'End this activation',
};

/** 3.10: the overrides that are about the whole game, and the record of them all. */
export function RulingsSheet({ onRewind, onClose }: { onRewind(): void; onClose(): void }): ReactElement {
  const { following, override } = useDesk();
  const { events, position, bulletin } = following;
  const { scenario, state } = position;
  const [isEnding, setEnding] = useState(false);
  const make = async (given: Override): Promise<unknown> => (await override(given)) && onClose();
  const lastDie = events.findLast(isThrow);
  const thrown = lastDie && throwIn(lastDie);
  const button = (label: string, run: () => unknown, isPossible = true): ReactElement => (
    <button type="button" disabled={!isPossible || state.result !== null} onClick={run}>
      {label}
    </button>
  );
  return (
    <Sheet title="Rulings" className="rulings" onClose={onClose}>
      <ReasonField />
      <div className="buttons">
        {button(SKIPS[state.phase] ?? 'Skip this phase', () => make({ type: 'skip' }))}
        {button(`Add a ${turnWord(scenario)}`, () => make({ type: 'add-turns', turns: 1 }))}
        {button(
          `Call the last ${turnWord(scenario)}`,
          () => make({ type: 'last-turn' }),
          scenario.turns > Math.max(state.turn, 1),
        )}
        {button('Adjudicate now', () => setEnding(true))}
        <button type="button" onClick={onRewind}>
          Rewind to any step…
        </button>
      </div>
      <ClockRulings />
      <VisibilityRulings />
      <BatteryRulings />
      <QuickRulings />
      <DrawRuling onRuling={make} />
      {thrown && (
        <section aria-label="Change the last roll">
          <h3 className="label">Change the last roll, which was {thrown.face}</h3>
          <p className="quiet">{narrate(lastDie, scenario)?.text} Any order given since is taken back.</p>
          <DieButtons
            verb="Change it to"
            sides={thrown.sides}
            onFace={(value) => make({ type: 'change-roll', value })}
          />
        </section>
      )}
      <section aria-label="Overrides so far">
        <h3 className="label">Overrides so far</h3>
        {bulletin.ledger.length === 0 && (
          <p className="quiet">None. To change a unit or a marker, use Override under the map.</p>
        )}
        <ol className="ledger" reversed>
          {[...bulletin.ledger.entries()].reverse().map(([number, { turn, phase, text }]) => (
            <li key={number}>
              <small>{`${turnName(scenario, turn)}, ${phaseName(scenario, phase)}`}</small> {text}
            </li>
          ))}
        </ol>
      </section>
      {isEnding && (
        <Question
          title="End the game now?"
          yes="Adjudicate"
          usual="no"
          onYes={() => make({ type: 'adjudicate' })}
          onNo={() => setEnding(false)}
        >
          The score as it stands decides it. A rewind can take this back
          {state.fog && ', but the fog will have lifted for everyone'}.
        </Question>
      )}
    </Sheet>
  );
}
