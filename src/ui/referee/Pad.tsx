import { type ReactElement, useRef } from 'react';
import type { Token } from '../../modules/bag/facts.ts';
import { tokensInOrder } from '../../modules/bag/tokens.ts';
import { DIE_FACES, type Die } from '../../rules/dice.ts';
import { questionIn } from '../../words/faces.ts';
import { contentsOf } from '../../words/modules/bag.ts';
import { useKeys } from '../kit/shortcuts.ts';
import { isDrawing } from '../night/words.ts';
import { DieButtons } from './cards.tsx';
import { useDesk } from './desk.ts';
import { TOKEN_KEYS, TokenButtons } from './TokenButtons.tsx';

function useCallingKeys<Call>(keys: Readonly<Record<string, Call>>, call: (it: Call) => void): void {
  useKeys((key, { repeat, ctrlKey, metaKey, altKey }) => {
    const called = keys[key];
    if (called && !(repeat || ctrlKey || metaKey || altKey)) call(called);
  });
}

const DIE_KEYS = Object.fromEntries(DIE_FACES.map((face) => [face, face]));

function DicePad(): ReactElement {
  const { session, following } = useDesk();
  const calls = useRef<Promise<unknown>>(Promise.resolve());
  // A quick second key waits for the first die's answer, and is for the next die if there is one.
  const call = (value: Die): void => {
    const send = (): unknown => {
      const { bulletin } = session.snapshot();
      const isWanted = bulletin.deciding === 'dice' && !isDrawing(bulletin);
      return isWanted && session.answer((token) => ({ type: 'order', token, order: { type: 'roll', value } }));
    };
    calls.current = calls.current.then(send);
  };
  useCallingKeys(DIE_KEYS, call);
  const { title, among } = questionIn(following.position) ?? {};
  return (
    <section className="card" aria-label="Call the die">
      <h3>{title}</h3>
      <DieButtons verb="Call" onFace={call} />
      <p className="quiet">
        {among
          ? `Roll ${among.count} dice together, and press their numbers in any order. This is die ${among.dice.length + 1} of ${among.count}.`
          : 'Roll one die, and press its number.'}
      </p>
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
  useCallingKeys(TOKEN_KEYS, call);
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

/** A real die or a real token, called by one key. */
export function Pad(): ReactElement | null {
  const { bulletin } = useDesk().following;
  const { deciding, rules, cue } = bulletin;
  if (deciding !== 'dice' || cue || !(rules.dice === 'real' || rules.isPaused)) return null;
  return isDrawing(bulletin) ? <DrawPad /> : <DicePad />;
}
