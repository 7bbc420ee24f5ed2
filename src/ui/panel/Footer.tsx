import { type ReactElement, Suspense, useContext, useState } from 'react';
import { isDue } from '../../game/legality.ts';
import type { Position } from '../../rules/state.ts';
import { capitalised, listed } from '../../words/terms.ts';
import { Question } from '../kit/Question.tsx';
import { isSettingUp } from '../orders/free-setup.ts';
import { Furnished } from '../play/furnishings.ts';
import { usePlay } from '../play/play.ts';
import { SetupCommands } from '../setup/lazy.ts';
import { CommandButtons } from './CommandButtons.tsx';
import { type Command, commandsFor, unusedShots } from './commands.ts';

/** The main button, and its alternatives. */
export function Footer({ onResult }: { onResult(): void }): ReactElement {
  const play = usePlay();
  const { session, snapshot, ready, act } = play;
  const { ask, isOver } = snapshot;
  const { commands: revise, remedy, onHex } = useContext(Furnished);
  const [wasted, setWasted] = useState<string | null>(null);

  const end = (): void => {
    setWasted(null);
    act({ order: { type: 'end' } });
  };
  const endOrAsk = (position: Position): void => {
    const unused = unusedShots(position, ready);
    // The fire phase may have ended by itself, and a beginner be pressing End for that.
    const isUnmoved =
      snapshot.settings.hints && isDue(position, 'move') && position.state.thisPhase.footprints.length === 0;
    if (unused.length > 0) setWasted(`${capitalised(listed(unused))} could still attack.`);
    else if (isUnmoved) setWasted('This is your movement phase, and nobody has moved.');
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
        <Question title="End the phase?" yes="End the phase" usual="yes" onYes={end} onNo={() => setWasted(null)}>
          {wasted}
        </Question>
      )}
    </footer>
  );
}
