import { type ReactElement, useMemo, useState } from 'react';
import type { Modules } from '../../scenario/module-schema.ts';
import type { ResultsTable } from '../../scenario/results-table.ts';
import type { UnitType } from '../../scenario/schema.ts';
import { enemyOf, type Side } from '../../scenario/vocabulary.ts';
import { isAtCloseQuarters, LONGEST_RANGE, type Skirmish } from '../../what-if/skirmish.ts';
import { verdictOn } from '../../what-if/verdict.ts';
import { Segments } from '../kit/Segments.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { changed, MOST_TARGETS, openingSkirmish, reversed, rosterOf, UNDER_THE_BAG } from './example.ts';
import { GroundFields } from './GroundFields.tsx';
import { ModuleFields } from './ModuleFields.tsx';
import { Party } from './Party.tsx';
import { Reckoning } from './Reckoning.tsx';
import { Stepper } from './Stepper.tsx';
import { Tick } from './Tick.tsx';
import './explorer.css';

const SIDE_NAMES = { allied: 'British', german: 'German' };
const MOST_POINTS = 999;

function mannersOf({ side, mission, quick }: Skirmish): Record<Skirmish['manner'], string> {
  return {
    direct: 'Direct fire',
    ...(!quick && { opportunity: 'Opportunity fire', indirect: 'Indirect fire' }),
    ...(side === 'allied' && !mission && !quick && { naval: 'Naval gunfire' }),
    assault: 'Close assault',
    overrun: 'Overrun',
  } as Record<Skirmish['manner'], string>;
}

interface OddsExplorerProps {
  /** At least one. */
  readonly unitTypes: readonly UnitType[];
  readonly resultsTable?: ResultsTable;
  readonly sides?: Readonly<Record<Side, string>>;
  readonly modules?: Modules;
  onClose(): void;
}

export function OddsExplorer({
  unitTypes,
  resultsTable,
  sides = SIDE_NAMES,
  modules,
  onClose,
}: OddsExplorerProps): ReactElement {
  const [types] = useState(unitTypes);
  const [skirmish, setSkirmish] = useState<Skirmish>(() => ({
    ...openingSkirmish(types),
    bag: modules?.bag ? UNDER_THE_BAG : null,
    ...(modules?.contacts && { mission: { dugIn: false, led: false } }),
    ...(modules?.quick && { quick: { shaken: false } }),
  }));
  const verdict = useMemo(() => verdictOn(skirmish, resultsTable), [skirmish, resultsTable]);
  const { side, manner, firers, targets, points } = skirmish;
  const { position } = verdict;
  const change = (fields: Partial<Skirmish>): void => setSkirmish(changed(skirmish, fields));
  return (
    <Sheet title="Odds explorer" className="what-if explorer" onClose={onClose}>
      <div className="explorer-body">
        <div className="explorer-manner">
          <Segments legend="Attacker" value={side} labels={sides} onChange={() => change(reversed(skirmish))} />
          <Segments
            legend="Attack"
            value={manner}
            labels={mannersOf(skirmish)}
            onChange={(it) => change({ manner: it })}
          />
        </div>
        <section>
          <h3>{manner === 'naval' ? 'The ships' : `${sides[side]} attackers`}</h3>
          {manner === 'naval' ? (
            <Stepper
              label="Points"
              name="Naval points"
              value={points}
              most={MOST_POINTS}
              onChange={(it) => change({ points: it })}
            />
          ) : (
            <Party
              part="attacker"
              position={position}
              members={firers}
              units={verdict.firers}
              roster={rosterOf(types, side)}
              most={skirmish.quick && 1}
              onChange={(it) => change({ firers: it })}
              fields={({ range }, name, edit) =>
                isAtCloseQuarters(skirmish) ? (
                  <span className="quiet">From the next hex</span>
                ) : (
                  <Stepper
                    label="Range"
                    name={`Range of ${name}`}
                    value={range}
                    most={LONGEST_RANGE}
                    onChange={(it) => edit({ range: it })}
                  />
                )
              }
            />
          )}
          <ModuleFields skirmish={skirmish} onChange={change} />
        </section>
        <section>
          <h3>{sides[enemyOf(side)]} targets, in one hex</h3>
          <Party
            part="target"
            position={position}
            members={targets}
            units={verdict.targets}
            roster={rosterOf(types, enemyOf(side))}
            most={MOST_TARGETS}
            onChange={(it) => change({ targets: it })}
            fields={({ dispersed }, _, edit) => (
              <Tick checked={dispersed} onChange={(it) => edit({ dispersed: it })}>
                Dispersed
              </Tick>
            )}
          />
          <GroundFields skirmish={skirmish} onChange={change} />
        </section>
        <Reckoning verdict={verdict} />
      </div>
    </Sheet>
  );
}
