import { type ReactElement, useContext, useState } from 'react';
import { whyNot } from '../../game/legality.ts';
import { counted } from '../../words/terms.ts';
import { Question } from '../kit/Question.tsx';
import { isPlanning, leftToPlace } from '../orders/free-setup.ts';
import { CommandButtons } from '../panel/CommandButtons.tsx';
import type { Command } from '../panel/commands.ts';
import { InPrivate } from '../play/Privacy.tsx';
import { usePlay } from '../play/play.ts';
import type { Ask } from '../session/snapshot.ts';
import { clearing, completion, historical, proposal } from './arrangements.ts';

const ENDINGS: Record<string, string> = {
  'german.works': 'Finish the works',
  'allied.planning': 'Commit to this plan',
  'german.setup': 'Finish the set-up',
};

/** The foot of the panel in a free set-up: whole arrangements in one click, and the end of the step. */
export function SetupCommands({ ask }: { ask: Ask }): ReactElement {
  const { session, isCurtained, act } = usePlay();
  const inPrivate = useContext(InPrivate);
  const [isForfeiting, setForfeiting] = useState(false);
  const [replacement, setReplacement] = useState<Command | null>(null);
  const { position } = ask;
  if (isCurtained)
    return (
      <CommandButtons commands={[{ label: 'Open the wave table', shortcut: 'f', run: () => inPrivate(() => {}) }]} />
    );

  const left = leftToPlace(position);
  const isEmpty = clearing(position).length === 0;
  const arranging = (label: string, arrangement: typeof proposal): Command => ({
    label,
    run: () => act({ errands: arrangement(position, session.chanceFor(ask)) }),
  });
  const replacing = (label: string, arrangement: typeof proposal): Command => ({
    label,
    run: () => setReplacement(arranging(label, arrangement)),
  });
  const end = (): void => act({ order: { type: 'end' } });
  const ending: Command = { label: ENDINGS[position.state.phase] ?? '', shortcut: 'e', run: end };
  const mayEndShort = left > 0 && !whyNot(position, { type: 'end' });
  const commands: Command[] = [
    left > 0
      ? { ...arranging(isEmpty ? "Use the computer's proposal" : 'Place the rest for me', completion), shortcut: 'f' }
      : ending,
    ...(isEmpty
      ? [arranging(`Use the historical ${isPlanning(position) ? 'plan' : 'set-up'}`, historical)]
      : [replacing('Historical', historical), replacing('New proposal', proposal), replacing('Clear', clearing)]),
    ...(mayEndShort ? [{ ...ending, label: 'Finish now', run: () => setForfeiting(true) }] : []),
  ];
  return (
    <>
      <CommandButtons commands={commands} />
      {isForfeiting && (
        <Question
          title="Finish without the rest?"
          yes="Finish"
          usual="no"
          onYes={end}
          onNo={() => setForfeiting(false)}
        >
          You will lose the {counted(left, position.state.phase === 'german.works' ? 'work' : 'unit')} not yet placed.
        </Question>
      )}
      {replacement && (
        <Question
          title="Start again?"
          yes="Start again"
          usual="yes"
          onYes={() => {
            setReplacement(null);
            replacement.run();
          }}
          onNo={() => setReplacement(null)}
        >
          This takes back all that is placed now.
        </Question>
      )}
    </>
  );
}
