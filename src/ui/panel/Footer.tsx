import { type ReactElement, Suspense, useContext, useState } from 'react';
import type { Position } from '../../rules/state.ts';
import { Question } from '../kit/Question.tsx';
import type { Ending } from '../modules/aides.ts';
import { isSettingUp } from '../orders/free-setup.ts';
import { Furnished } from '../play/furnishings.ts';
import { usePlay } from '../play/play.ts';
import { SetupCommands } from '../setup/lazy.ts';
import { CommandButtons } from './CommandButtons.tsx';
import { type Command, commandsFor, endingOf } from './commands.ts';

/** The main button, and its alternatives. */
export function Footer({ onResult }: { onResult(): void }): ReactElement {
  const play = usePlay();
  const { session, snapshot, act } = play;
  const { ask, isOver } = snapshot;
  const { commands: revise, remedy, onHex } = useContext(Furnished);
  const [wasted, setWasted] = useState<Ending | null>(null);

  const end = (): void => {
    setWasted(null);
    act({ order: { type: 'end' } });
  };
  const endOrAsk = (position: Position): void => {
    const ending = endingOf(play, position);
    if (ending.waste) setWasted(ending);
    else end();
  };
  const skipping: Command[] = session.skip ? [{ label: 'Skip the animation', run: () => session.skip?.() }] : [];
  const waiting = isOver ? [{ label: 'Show the result', run: onResult }] : skipping;
  const usual = ask ? commandsFor(play, ask, () => endOrAsk(ask.position), remedy !== undefined) : waiting;
  const commands = revise?.(usual) ?? usual;
  return (
    <footer className="panel-footer">
      {ask && !onHex && isSettingUp(ask.position) && play.draft.tool !== 'sight' ? (
        <Suspense>
          <SetupCommands key={ask.position.state.phase} ask={ask} />
        </Suspense>
      ) : (
        <CommandButtons commands={commands} />
      )}
      {wasted && (
        <Question title={`${wasted.label}?`} yes={wasted.label} usual="yes" onYes={end} onNo={() => setWasted(null)}>
          {wasted.waste}
        </Question>
      )}
    </footer>
  );
}
