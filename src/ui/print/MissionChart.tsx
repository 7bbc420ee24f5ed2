import type { ReactElement } from 'react';
import { SMOKE_TURNS } from '../../modules/contacts/module.ts';
import { DUG_IN } from '../../modules/contacts/rule-hooks.ts';
import { SIGHT_BY_LIGHT, SIGHT_BY_WEATHER } from '../../modules/contacts/sight.ts';
import type { Mission } from '../../scenario/contacts-schema.ts';
import { capitalised, signed } from '../../words/terms.ts';
import { Table, Topic } from './Topic.tsx';

const SIGHT = Object.entries({ ...SIGHT_BY_LIGHT, ...SIGHT_BY_WEATHER }).filter(([, hexes]) => hexes !== null);

/** Section 17 in brief, in two columns. The mission's own tables have sheets to themselves. */
export function MissionChart({ heading, bangalores }: Mission): ReactElement {
  return (
    <>
      <div>
        <Topic title="Contacts" rule="17.2, 17.5, 17.6">
          <p>
            An Allied unit that comes into or next to a marker’s hex stops. Remove the marker, and roll on its table.
            Whoever appears may take opportunity fire.
          </p>
          <p>
            As its fire phase opens, each side rolls for its headquarters. With the Germans’, each hex that the
            timetable gives for the turn has a contact. A headquarters package has its contact at the foremost Allied
            hex.
          </p>
        </Topic>
        <Topic title="Packages" rule="17.3, 17.4">
          <p>
            A package brings only the counters that are left in the mix. German ones go back into it. One with hexes of
            its own takes the first with room. Shells and mines strike the nearest Allied hex at once, but an engineer
            there stops the mines’ attack.
          </p>
          <p>
            For any other, roll a direction. The Allies face <b>{heading}</b>. Use a hex of the zone that is not next to
            them, and has no mines or Allied objective. Prefer, in order: ahead, in range, empty, in sight, in that
            direction, woods or town, farthest.
          </p>
        </Topic>
        <Topic title="Vehicles" rule="17.7">
          <p>A German vehicle does the first of its priorities that it can, and keeps to the routes.</p>
        </Topic>
        <Topic title="Ammunition and foxholes" rule="17.9, 17.13">
          <p>Each fire spends a shot. With none left a unit may still assault or overrun.</p>
          <p>
            Add <b>{signed(DUG_IN.value)}</b> against foot and guns in foxholes, except in a fort or for mines.
          </p>
        </Topic>
      </div>
      <div>
        <Topic title="Fire support" rule="17.8">
          <p>
            The Allies make <b>two calls</b> in their fire phase, each to another agency. Only one that is answered
            spends a mission, and its shells fall at once, on target. High explosive needs an observed hex, and smoke
            one in sight. The company’s own smoke and flares take no call.
          </p>
        </Topic>
        <Topic title="Visibility" rule="17.10 to 17.12">
          <Table
            rows={[
              ['Sight', ...SIGHT.map(([name]) => capitalised(name))],
              ['Hexes', ...SIGHT.map(([, hexes]) => `${hexes}`)],
            ]}
          />
          <p>
            The shorter limit holds. A flare lifts the dark from its hex and the six round it until the next Allied fire
            phase. Smoke blocks any line into, out of or through its hex for {SMOKE_TURNS} turns, except between
            neighbours.
          </p>
        </Topic>
        <Topic title="In place of an assault" rule="17.14, 17.15">
          {bangalores > 0 && (
            <p>
              An engineer or commander spends a Bangalore to breach wire beside it, on <b>3–6</b>. In the rain it needs{' '}
              <b>4–6</b>, and a failure spends none.
            </p>
          )}
          <p>
            Engineers remove mines from the next hex on <b>4–6</b>, or <b>2–6</b> through a breach, and never across
            wire. On a <b>1</b> a mine attacks them.
          </p>
        </Topic>
      </div>
    </>
  );
}
