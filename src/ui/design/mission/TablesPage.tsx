import { type ReactElement, useContext } from 'react';
import { settleMission } from '../../../design/ids.ts';
import { addBand, addDirections, addTable, needMission } from '../../../design/mission.ts';
import { givesDirections } from '../../../scenario/contacts-checks.ts';
import { tableFaults } from '../../../scenario/die-table.ts';
import { SIDES } from '../../../scenario/vocabulary.ts';
import { usesOf } from '../../../words/modules/settings.ts';
import { listed } from '../../../words/terms.ts';
import { PickFiles } from '../../library/Intake.tsx';
import { exportTables } from '../exporting.ts';
import { ChoiceField, Group, NumberField, type Option } from '../fields.tsx';
import { Add, Fold, Remove, setterOf, tablesOf, useMission } from './entries.tsx';
import { TableFields } from './TableFields.tsx';

function Tables(): ReactElement {
  const [{ design, mission, revise }, pickFiles] = [useMission(), useContext(PickFiles)];
  const exportThem = (): void => {
    exportTables(design);
    // The file's rows will find their packages again by these ids.
    revise((_, sheet) => settleMission(sheet));
  };
  return (
    <Group title="Tables: click one to change it" field="tables">
      <ul>
        {[...mission.tables.entries()].map(([index, table]) => {
          const [isFaulty, uses] = [tableFaults(table).length > 0, usesOf(design, table.id)];
          const gist = isFaulty ? 'its faces need mending' : uses.length > 0 ? `for ${listed(uses)}` : 'not used';
          return (
            <Fold
              key={index}
              field={`tables.${index}`}
              name={table.name}
              gist={`d${table.die}, ${gist}`}
              isFaulty={isFaulty}
            >
              <TableFields {...{ table, index }} />
            </Fold>
          );
        })}
      </ul>
      <div className="buttons">
        <Add list="tables" add={(it) => addTable(it)}>
          Add a table
        </Add>
        <button type="button" onClick={pickFiles}>
          Open tables
        </button>
        <button type="button" onClick={exportThem}>
          Export tables
        </button>
      </div>
    </Group>
  );
}

function Direction(): ReactElement {
  const { direction = '', tables } = useMission().mission;
  const options = tables
    .filter((table) => table.id === direction || givesDirections(table))
    .map(({ id, name }): Option => [id, name]);
  return (
    <Group title="Direction: where a package appears" field="direction">
      <ChoiceField
        label="Table of directions"
        value={direction}
        options={[['', 'None: always straight ahead'], ...options]}
        set={(sheet, id) => Object.assign(needMission(sheet), { direction: id || undefined })}
      />
      {options.length === 0 && (
        <Add list="tables" add={addDirections}>
          Add a table of directions
        </Add>
      )}
    </Group>
  );
}

function Headquarters(): ReactElement {
  const { design, mission } = useMission();
  const sides = SIDES.map((side) => [side, design.sides[side]] as const);
  return (
    <Group title="Headquarters: a roll in each of these turns" field="headquarters">
      {[...mission.headquarters.entries()].map(([index, { side, from, to, table }]) => {
        const [set, field] = [setterOf('headquarters', index), `headquarters.${index}`];
        return (
          <section key={index} className="card" aria-label={`Band ${index + 1}`} data-field={field}>
            <div className="field-row">
              <NumberField label="From turn" value={from} least={1} set={set('from')} />
              <NumberField label="To turn" value={to} least={1} set={set('to')} />
              <ChoiceField label="Side" value={side} options={sides} set={set('side')} />
            </div>
            <div className="field-row">
              <ChoiceField
                label="Table"
                field={`${field}.table`}
                value={table}
                options={tablesOf(design)}
                set={set('table')}
              />
              <Remove list="headquarters" index={index} name={`band ${index + 1}`} />
            </div>
          </section>
        );
      })}
      <Add list="headquarters" add={(it) => addBand(it, design.turns)}>
        Add a band of turns
      </Add>
    </Group>
  );
}

export function TablesPage(): ReactElement {
  return (
    <>
      <Tables />
      <Direction />
      <Headquarters />
    </>
  );
}
