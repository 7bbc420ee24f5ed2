import type { ReactElement } from 'react';
import { parseScenario, type Scenario } from '../../scenario/scenario.ts';
import { Segments } from '../kit/Segments.tsx';

/** The options and readings that a referee settles before play. The numbers are as typed. */
export interface Readings {
  readonly setup: 'historical' | 'free';
  readonly overstack: Scenario['options']['overstack'];
  readonly stacking: string;
  readonly navalPoints: string;
}

export function readingsOf(scenario: Scenario): Readings {
  const { freeSetup, overstack, stacking, navalPoints } = scenario.options;
  const numbers = { stacking: String(stacking), navalPoints: String(navalPoints) };
  return { setup: freeSetup ? 'free' : 'historical', overstack, ...numbers };
}

/** Throws an InputError if the scenario cannot be played so. */
export function readAs({ document }: Scenario, { setup, overstack, stacking, navalPoints }: Readings): Scenario {
  const options = {
    overstack,
    stacking: Number(stacking),
    navalPoints: Number(navalPoints),
    freeSetup: setup === 'free' || undefined,
  };
  return parseScenario({ ...document, options });
}

export function ReadingFields({
  readings,
  onChange,
}: {
  readings: Readings;
  onChange(readings: Readings): void;
}): ReactElement {
  const change = (changes: Partial<Readings>): void => onChange({ ...readings, ...changes });
  const number = (field: 'stacking' | 'navalPoints', label: string, min: number, max: number): ReactElement => (
    <label className="field">
      <span className="label">{label}</span>
      <input
        type="number"
        required
        {...{ min, max }}
        value={readings[field]}
        onChange={({ target }) => change({ [field]: target.value })}
      />
    </label>
  );
  return (
    <>
      <Segments
        legend="Set-up"
        value={readings.setup}
        labels={{ historical: 'Historical', free: 'Free' }}
        onChange={(setup) => change({ setup })}
      />
      <div className="fields">
        {number('stacking', 'Units in a hex', 1, 9)}
        {number('navalPoints', 'Naval points', 0, 500)}
      </div>
      <Segments
        legend="An overstacked beach loses"
        value={readings.overstack}
        labels={{ choice: "Its owner's choice", arrival: 'The newcomer' }}
        onChange={(overstack) => change({ overstack })}
      />
    </>
  );
}
