import { type ReactElement, useEffect, useState } from 'react';
import { parseScenario, type Scenario } from '../../scenario/scenario.ts';
import { counted, turnWord } from '../../words/terms.ts';
import { keptPapers, type Paper } from '../storage/papers.ts';
import { MapPicture } from '../terrain/MapPicture.tsx';
import type { Listing } from './catalogue.ts';

function lengthOf({ turns, minutes, counters, modules }: Listing): string {
  const time = minutes && (minutes < 60 ? `${minutes} min` : counted(minutes / 60, 'hour'));
  return `${counted(counters.length, 'counter')}\n${[counted(turns, turnWord({ modules })), time].filter(Boolean).join(' · ')}`;
}

/** The scenarios designed in this browser that can be played. */
function useOwnScenarios(): Scenario[] {
  const [own, setOwn] = useState<Scenario[]>([]);
  useEffect(() => {
    const playable = ({ text }: Paper): Scenario[] => {
      try {
        return [parseScenario(JSON.parse(text))].filter(({ counters }) => counters.length > 1);
      } catch {
        return [];
      }
    };
    keptPapers('scenario').then(
      (papers) => setOwn(papers.flatMap(playable)),
      () => {},
    );
  }, []);
  return own;
}

interface ScenarioChoiceProps<Shipped> {
  readonly shipped: readonly Shipped[];
  readonly value: Shipped | Scenario;
  readonly only?: Scenario;
  onChange(scenario: Shipped | Scenario): void;
}

export function ScenarioChoice<Shipped extends Listing>(props: ScenarioChoiceProps<Shipped>): ReactElement {
  const { shipped, value, only, onChange } = props;
  const own = useOwnScenarios();
  const shelves: Record<string, readonly (Shipped | Scenario)[]> = only
    ? { Scenario: [only] }
    : {
        'The landings': shipped.filter(({ board }) => board.shoreline.length > 0),
        'Beyond the beach': shipped.filter(({ board, modules }) => board.shoreline.length === 0 && !modules.quick),
        'Quick battle': shipped.filter(({ modules }) => modules.quick),
        Yours: own,
      };
  return (
    <fieldset className="scenarios">
      <legend className="unseen">Scenario</legend>
      {Object.entries(shelves)
        .filter(([, { length }]) => length > 0)
        .map(([heading, listings]) => (
          <div key={heading} className="scenario-shelf" style={{ gridColumn: `span ${listings.length}` }}>
            <h2 className="label">{heading}</h2>
            {[...listings.entries()].map(([place, it]) => (
              <label key={place} className="scenario" title={it.summary}>
                <input type="radio" name="scenario" checked={it === value} onChange={() => onChange(it)} />
                <span className="scenario-map">
                  <MapPicture board={it.board} width={260} />
                </span>
                <b>{it.name}</b>
                <span className="quiet">
                  {listings === own && <span className="unseen">Yours · </span>}
                  {lengthOf(it)}
                </span>
                <span className="unseen">{it.summary}</span>
              </label>
            ))}
          </div>
        ))}
    </fieldset>
  );
}
