import type { ReactElement } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { counted } from '../../words/terms.ts';
import { MapPicture } from '../terrain/MapPicture.tsx';
import { SHIPPED } from './shipped.ts';

function lengthOf({ turns, minutes, counters }: Scenario): string {
  const time = minutes && `about ${minutes < 60 ? counted(minutes, 'minute') : counted(minutes / 60, 'hour')}`;
  return [counted(counters.length, 'counter'), counted(turns, 'turn'), time].filter(Boolean).join(' · ');
}

export function ScenarioChoice({
  value,
  onChange,
}: {
  value: Scenario;
  onChange(scenario: Scenario): void;
}): ReactElement {
  return (
    <fieldset className="scenarios">
      <legend className="unseen">Scenario</legend>
      {SHIPPED.map((it) => (
        <label key={it.name} className="scenario">
          <input type="radio" name="scenario" checked={it === value} onChange={() => onChange(it)} />
          <span className="scenario-map">
            <MapPicture board={it.board} width={400} />
          </span>
          <b>{it.name}</b>
          <span className="quiet">{lengthOf(it)}</span>
          <span>{it.summary}</span>
        </label>
      ))}
    </fieldset>
  );
}
