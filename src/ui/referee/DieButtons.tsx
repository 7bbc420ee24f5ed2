import { type ReactElement, useState } from 'react';
import { facesOf, USUAL_SIDES } from '../../game/throws.ts';
import { Die } from '../kit/Die.tsx';
import { useKeys } from '../kit/shortcuts.ts';
import { readDigits } from './typing.ts';

/** A die with more sides than this has a keypad in place of a button for each. */
export const MOST_BUTTONS = 20;

const DIGITS = [...'1234567890'];

interface DieButtonsProps {
  readonly verb: string;
  readonly sides: number;
  /** The number may be typed too. */
  readonly hasKeys?: boolean;
  onFace(face: number): void;
}

/** Names a face of any die. Its digits are taken as soon as they can mean no other. */
export function DieButtons({ verb, sides, hasKeys, onFace }: DieButtonsProps): ReactElement {
  const [digits, setDigits] = useState('');
  const { face: spelt } = readDigits(digits, sides);
  const name = (face: number): void => {
    setDigits('');
    onFace(face);
  };
  const type = (digit: string): boolean => {
    const { face, isOpen } = readDigits(digits + digit, sides);
    if (isOpen) setDigits(digits + digit);
    else if (face) name(face);
    return isOpen || face !== undefined;
  };
  const isTaken = (key: string): boolean => {
    if (DIGITS.includes(key)) return type(key) || digits !== '';
    if (!digits || !['enter', 'backspace', 'escape'].includes(key)) return false;
    if (key !== 'enter') setDigits('');
    else if (spelt) name(spelt);
    return true;
  };
  useKeys((key, event) => {
    if (!hasKeys || event.repeat || event.ctrlKey || event.metaKey || event.altKey || !isTaken(key)) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);

  return (
    <>
      <div className={sides > USUAL_SIDES ? 'die-buttons die-buttons-many' : 'die-buttons'}>
        {sides > MOST_BUTTONS
          ? DIGITS.map((digit) => (
              <button key={digit} type="button" className="die-digit" onClick={() => type(digit)}>
                {digit}
              </button>
            ))
          : facesOf(sides).map((face) => (
              <button
                key={face}
                type="button"
                aria-label={`${verb} ${face}`}
                onClick={({ detail }) => detail < 2 && name(face)}
              >
                <Die {...{ face, sides }} />
              </button>
            ))}
      </div>
      {digits && (
        <div className="die-typed">
          <output>{digits}…</output>
          <button type="button" onClick={() => setDigits('')}>
            Clear
          </button>
          {spelt && (
            <button type="button" className="deed" onClick={() => name(spelt)}>
              {verb} {spelt}
            </button>
          )}
        </div>
      )}
    </>
  );
}
