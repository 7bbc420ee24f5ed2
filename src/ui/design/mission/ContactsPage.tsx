import type { ReactElement } from 'react';
import { needMission } from '../../../design/mission.ts';
import { attackTool, contactTool, FOXHOLES, MISSION_ZONE } from '../../../design/mission-tools.ts';
import { GRADES, HEADINGS, MOST_ENTRIES } from '../../../scenario/contacts-schema.ts';
import { inRuns } from '../../../scenario/die-table.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { ChoiceField, Group, HexesButton, named, ToolButton, Typed } from '../fields.tsx';
import { Remove, setterOf, tablesOf, useMission } from './entries.tsx';
import { leadingTo } from './pages.ts';
import { turnsIn } from './turns.ts';

/** The grade and the table of some markers, or of an attack. */
function Contact({ list, index }: { list: 'markers' | 'timetable'; index: number }): ReactElement | undefined {
  const { design, mission, attend } = useMission();
  const [contact, set] = [mission[list][index], setterOf(list, index)];
  const place = mission.tables.findIndex(({ id }) => id === contact?.table);
  return (
    contact && (
      <div className="field-row">
        <ChoiceField label="Grade" isNarrow value={contact.grade} options={named(GRADES)} set={set('grade')} />
        <ChoiceField
          label="Table"
          field={`${list}.${index}.table`}
          value={contact.table}
          options={tablesOf(design)}
          set={set('table')}
        />
        <IconButton
          icon="on"
          label="Open this table"
          disabled={place < 0}
          onClick={() => attend(leadingTo(`tables.${place}`))}
        />
      </div>
    )
  );
}

function Markers(): ReactElement {
  const { markers } = useMission().mission;
  return (
    <Group title="Markers: met as the Allies come near" field="markers">
      {[...markers.entries()].map(([index, { hexes }]) => (
        <section key={index} className="card" aria-label={`Markers ${index + 1}`} data-field={`markers.${index}`}>
          <Contact list="markers" index={index} />
          <div className="field-row">
            <HexesButton tool={contactTool(index)} name="Where" hexes={hexes} />
            <Remove list="markers" index={index} name={`markers ${index + 1}`} />
          </div>
        </section>
      ))}
      {markers.length < MOST_ENTRIES && <ToolButton tool={contactTool(markers.length)}>Place new markers</ToolButton>}
    </Group>
  );
}

function Timetable(): ReactElement {
  const { timetable } = useMission().mission;
  return (
    <Group title="Timetable: attacks on given turns" field="timetable">
      {[...timetable.entries()].map(([index, { turns, hexes }]) => (
        <section key={index} className="card" aria-label={`Attack ${index + 1}`} data-field={`timetable.${index}`}>
          <Typed
            label="On turns"
            kind="line"
            shown={inRuns(turns.toSorted((a, b) => a - b))}
            read={(text) => {
              const next = turnsIn(text);
              return next ? (sheet) => setterOf('timetable', index)('turns')(sheet, next) : 'Turns such as 2, 4-6.';
            }}
          />
          <Contact list="timetable" index={index} />
          <div className="field-row">
            <HexesButton tool={attackTool(index)} name="Where" hexes={hexes} />
            <Remove list="timetable" index={index} name={`attack ${index + 1}`} />
          </div>
        </section>
      ))}
      {timetable.length < MOST_ENTRIES && (
        <ToolButton tool={attackTool(timetable.length)}>Place a new attack</ToolButton>
      )}
    </Group>
  );
}

export function ContactsPage(): ReactElement {
  const { design, mission, revise } = useMission();
  return (
    <>
      <Markers />
      <Timetable />
      <Group title="The field">
        <ChoiceField
          label={`The ${design.sides.allied} side faces`}
          value={mission.heading}
          options={named(HEADINGS)}
          set={(sheet, heading) => Object.assign(needMission(sheet), { heading })}
        />
        <HexesButton
          tool={MISSION_ZONE}
          name="Where packages may appear"
          hexes={mission.zone}
          usual="anywhere"
          onClear={() => revise((it) => Object.assign(it, { zone: undefined }))}
        />
        <HexesButton
          tool={FOXHOLES}
          name="Foxholes"
          hexes={mission.foxholes}
          onClear={() => revise((it) => it.foxholes.splice(0))}
        />
      </Group>
    </>
  );
}
