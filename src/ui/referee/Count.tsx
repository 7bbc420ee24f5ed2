import type { ReactElement } from 'react';
import { MOST_COUNTED } from '../../modules/overrides.ts';
import type { Override } from '../../rules/overrides.ts';
import { useDesk } from './desk.ts';

interface CountProps {
  /** Whose count it is. */
  readonly name: string;
  readonly label?: string;
  /** One of the things counted: "a shot". */
  readonly one: string;
  readonly value: number;
  readonly most?: number;
  setTo(value: number): Override;
}

/** A number that the referee puts up or down. */
export function Count({ name, label = name, one, value, most = MOST_COUNTED, setTo }: CountProps): ReactElement {
  const { override } = useDesk();
  const button = (deed: string, sign: string, wanted: number): ReactElement => (
    <button
      type="button"
      aria-label={`${deed} ${name}`}
      disabled={wanted < 0 || wanted > most}
      onClick={() => override(setTo(wanted))}
    >
      {sign}
    </button>
  );
  return (
    <div className="referee-count">
      <span>
        {label}: <b>{value}</b>
      </span>
      {button(`Take ${one} from`, '−', value - 1)}
      {button(`Give ${one} to`, '+', value + 1)}
    </div>
  );
}
