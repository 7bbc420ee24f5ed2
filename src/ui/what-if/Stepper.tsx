import { type ReactElement, useState } from 'react';
import { IconButton } from '../kit/IconButton.tsx';
import { clamp } from '../terrain/land/survey.ts';

interface StepperProps {
  /** Shown, and the fuller name that is read out. */
  readonly label: string;
  readonly name: string;
  readonly value: number;
  readonly most: number;
  onChange(value: number): void;
}

/** A whole number from 1 up, to be typed or stepped. */
export function Stepper({ label, name, value, most, onChange }: StepperProps): ReactElement {
  const [isBlank, setBlank] = useState(false);
  const type = (typed: number): void => {
    setBlank(Number.isNaN(typed));
    if (!Number.isNaN(typed)) onChange(clamp(Math.round(typed), 1, most));
  };
  return (
    <span className="spinner">
      <span aria-hidden="true">{label}</span>
      <IconButton icon="minus" label={`${name}: less`} disabled={value <= 1} onClick={() => onChange(value - 1)} />
      <input
        type="number"
        aria-label={name}
        min={1}
        max={most}
        value={isBlank ? '' : value}
        onChange={(event) => type(event.target.valueAsNumber)}
        onBlur={() => setBlank(false)}
      />
      <IconButton icon="plus" label={`${name}: more`} disabled={value >= most} onClick={() => onChange(value + 1)} />
    </span>
  );
}
