import { type ReactElement, useRef } from 'react';
import { USUAL_SIDES } from '../../game/throws.ts';
import type { Token } from '../../modules/bag/facts.ts';
import { tokensInOrder } from '../../modules/bag/tokens.ts';
import { type Question, questionIn } from '../../words/faces.ts';
import { contentsOf } from '../../words/modules/bag.ts';
import { useKeys } from '../kit/shortcuts.ts';
import { isDrawing } from '../night/words.ts';
import { DieButtons, MOST_BUTTONS } from './DieButtons.tsx';
import { useDesk } from './desk.ts';
import { TOKEN_KEYS, TokenButtons } from './TokenButtons.tsx';

function howToCall({ among, sides }: Question): string {
  if (among) {
    return `Roll ${among.count} dice together, and press their numbers in any order. This is die ${among.dice.length + 1} of ${among.count}.`;
  }
  if (sides === USUAL_SIDES) return 'Roll one die, and press its number.';
  if (sides < 10) return `Roll a d${sides}, and press its number.`;
  if (sides === 10) return 'Roll a d10, and press its number: 0 is 10, and 1 needs Enter.';
  const top = sides === 100 ? ', and 00 is 100' : '';
  return `Roll a d${sides}, and ${sides > MOST_BUTTONS ? 'press' : 'type'} its digits. 01 is 1${top}.`;
}

function DicePad(): ReactElement | null {
  const { session, following } = useDesk();
  const calls = useRef<Promise<unknown>>(Promise.resolve());
  // A quick second key waits for the first die's answer, and is for the next die if there is one.
  const call = (value: number): void => {
    const send = (): unknown => {
      const { bulletin } = session.snapshot();
      const isWanted = bulletin.deciding === 'dice' && !isDrawing(bulletin);
      return isWanted && session.answer((token) => ({ type: 'order', token, order: { type: 'roll', value } }));
    };
    calls.current = calls.current.then(send);
  };
  const question = questionIn(following.position);
  if (!question) return null;
  const { title, sides } = question;
  return (
    <section className="card" aria-label="Call the die">
      <h3>{title}</h3>
      <DieButtons key={sides} verb="Call" sides={sides} hasKeys onFace={call} />
      <p className="quiet">{howToCall(question)}</p>
    </section>
  );
}

/** 16.2: the game takes a draw as the face of a die with a side for each token. */
function DrawPad(): ReactElement {
  const { session, following } = useDesk();
  const { position } = following;
  const tokens = tokensInOrder(position);
  const call = (drawn: Token): void => {
    const value = tokens.indexOf(drawn) + 1;
    if (value > 0) void session.answer((token) => ({ type: 'order', token, order: { type: 'roll', value } }));
  };
  useKeys((key, { repeat, ctrlKey, metaKey, altKey }) => {
    const called = TOKEN_KEYS[key];
    if (called && !(repeat || ctrlKey || metaKey || altKey)) call(called);
  });
  return (
    <section className="card" aria-label="Call the draw">
      <h3>Which token came out?</h3>
      <TokenButtons verb="Call" scenario={position.scenario} possible={tokens} onToken={call} />
      <p className="quiet">
        The bag should hold {contentsOf(position)}.{!tokens.includes('timer') && ' Put the timer in after this draw.'}{' '}
        Press A, G or T.
      </p>
    </section>
  );
}

/** A real die or a real token, called by key or by touch. */
export function Pad(): ReactElement | null {
  const { bulletin } = useDesk().following;
  const { deciding, rules, cue } = bulletin;
  if (deciding !== 'dice' || cue || !(rules.dice === 'real' || rules.isPaused)) return null;
  return isDrawing(bulletin) ? <DrawPad /> : <DicePad />;
}
