import { type ReactElement, useState } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { Segments } from '../kit/Segments.tsx';
import { Tick } from '../what-if/Tick.tsx';
import { type Choices, OVERPRINTS, PARTS, type Tickable } from './choices.ts';
import { downloadMap } from './download-map.ts';
import { LARGEST_HEX, SMALLEST_HEX } from './map-tiling.ts';

const HEX_SIZES = [16, 19, 25, 32];

interface FieldsProps {
  readonly choices: Choices;
  onChange(change: Partial<Choices>): void;
}

export function ChoiceFields({ choices, onChange }: FieldsProps): ReactElement {
  const { paper, hexSize } = choices;
  const ticks = (legend: string, labels: Partial<Record<Tickable, string>>): ReactElement => (
    <fieldset>
      <legend>{legend}</legend>
      {(Object.keys(labels) as Tickable[]).map((key) => (
        <Tick key={key} checked={choices[key]} onChange={(checked) => onChange({ [key]: checked })}>
          {labels[key]}
        </Tick>
      ))}
    </fieldset>
  );
  return (
    <>
      <Segments
        legend="Paper"
        value={paper}
        labels={{ A4: 'A4', Letter: 'Letter' }}
        onChange={(it) => onChange({ paper: it })}
      />
      <fieldset className="toggles">
        <legend>Hex size, in mm across the flats</legend>
        {HEX_SIZES.map((size) => (
          <button key={size} type="button" aria-pressed={size === hexSize} onClick={() => onChange({ hexSize: size })}>
            {size}
          </button>
        ))}
        <input
          type="number"
          aria-label="Hex size in mm"
          min={SMALLEST_HEX}
          max={LARGEST_HEX}
          step="any"
          value={Number.isNaN(hexSize) ? '' : hexSize}
          onChange={({ target }) => onChange({ hexSize: target.valueAsNumber })}
        />
      </fieldset>
      {ticks('What to print', PARTS)}
      {ticks('Drawn on the map', OVERPRINTS)}
    </>
  );
}

export function PngFields({ scenario, choices }: { scenario: Scenario; choices: Choices }): ReactElement {
  const [withSetup, setWithSetup] = useState(false);
  const [isPainting, setPainting] = useState(false);
  const download = async (): Promise<void> => {
    setPainting(true);
    await downloadMap(scenario, withSetup ? { ...choices, units: true } : {});
    setPainting(false);
  };
  return (
    <fieldset className="print-png">
      <legend>As a picture</legend>
      <Tick checked={withSetup} onChange={setWithSetup}>
        With the set-up: units, and what is ticked above
      </Tick>
      <button type="button" disabled={isPainting} onClick={download}>
        Download the map as PNG
      </button>
    </fieldset>
  );
}
