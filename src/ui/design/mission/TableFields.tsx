import type { CSSProperties, ReactElement } from 'react';
import type { Editable } from '../../../design/design.ts';
import { addTable, needMission, removeTable } from '../../../design/mission.ts';
import { addRow, closeGaps, facesOf, rollOf, spreadRows } from '../../../design/tables.ts';
import { givesDirections } from '../../../scenario/contacts-checks.ts';
import {
  BEARINGS,
  type DieTable,
  HEADQUARTERS_EVENTS,
  type Mission,
  MOST_SIDES,
  rowSchema,
} from '../../../scenario/contacts-schema.ts';
import { type Row, rowsByFace, spanOf, tableFaults } from '../../../scenario/die-table.ts';
import { resultName } from '../../../words/modules/contacts.ts';
import { usesOf } from '../../../words/modules/settings.ts';
import { capitalised, listed, percent } from '../../../words/terms.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { announce } from '../../kit/Toast.tsx';
import { resultWords } from '../../modules/contacts/words.ts';
import { ChoiceField, NameField, NumberField, type Option, Typed } from '../fields.tsx';
import { Add, setterOf, useMission } from './entries.tsx';
import { leadingTo } from './pages.ts';

interface TableProps {
  readonly table: DieTable;
  readonly index: number;
}

/** Pale enough for ink, and none of them like the red of a fault. */
const TINTS = ['#bcd7e8', '#cfe0b4', '#ecd9a0', '#d6c9e6', '#b7ded5', '#dcd5c3'];

const tintOf = (row: number): CSSProperties => ({ background: TINTS[row % TINTS.length] });

const isOfDirections = ({ direction }: Mission, table: DieTable): boolean =>
  table.id === direction || givesDirections(table);

function resultsFor(mission: Mission, table: DieTable): Option[] {
  const group = (title: string, ids: readonly string[]): Option[] =>
    ids.map((id) => [id, resultName({ modules: { contacts: mission } }, id), title]);
  if (isOfDirections(mission, table)) return group('Directions', BEARINGS);
  const onward = mission.tables.filter((it) => it !== table && !givesDirections(it));
  return [
    ...group(
      'Packages',
      mission.packages.map(({ id }) => id),
    ),
    ...group('Events', HEADQUARTERS_EVENTS),
    ...group(
      'Another table',
      onward.map(({ id }) => id),
    ),
  ];
}

/** Each face of the die, in the colour of its row. */
function Faces({ table }: { table: DieTable }): ReactElement {
  const gridTemplateColumns = `repeat(${table.die > 12 ? 10 : table.die}, 1fr)`;
  return (
    <ol className="die-faces" aria-label="Faces of the die" style={{ gridTemplateColumns }}>
      {[...rowsByFace(table).entries()].map(([below, [row, other]]) =>
        row !== undefined && other === undefined ? (
          <li key={below} style={tintOf(row)}>
            {below + 1}
          </li>
        ) : (
          <li key={below} className={row === undefined ? 'die-face-bare' : 'die-face-doubled'}>
            {below + 1}
            <span className="unseen">{row === undefined ? ' has no row' : ' has more than one row'}</span>
          </li>
        ),
      )}
    </ol>
  );
}

function RowFields({ table, index, row, place }: TableProps & { row: Row; place: number }): ReactElement {
  const { design, mission, revise } = useMission();
  const field = `tables.${index}.rows.${place}`;
  const set = (sheet: Editable, changes: Partial<Row>): unknown =>
    Object.assign(needMission(sheet).tables[index]?.rows[place] ?? {}, changes);
  return (
    <li className="field-row die-row">
      <span className="die-row-tint" style={tintOf(place)} />
      <Typed
        label={`Faces of row ${place + 1}`}
        field={`${field}.roll`}
        kind="line"
        isBare
        isNarrow
        shown={String(row.roll)}
        read={(text) => {
          const roll = rowSchema.shape.roll.safeParse(text.replace(/\s/g, '')).data;
          const [first, last] = spanOf({ roll: roll ?? 0 });
          return first > 0 ? (sheet) => set(sheet, { roll: rollOf(first, last) }) : 'A face, or a run such as 1-4.';
        }}
      />
      <ChoiceField
        label={`Result of row ${place + 1}`}
        field={`${field}.result`}
        isBare
        value={row.result}
        options={resultsFor(mission, table)}
        set={(sheet, result) => set(sheet, { result })}
      />
      <b className="die-row-chance">{percent(facesOf(table, row) / table.die)}</b>
      <IconButton
        icon="close"
        label={`Remove row ${place + 1}`}
        onClick={() => revise(({ tables }) => tables[index]?.rows.splice(place, 1))}
      />
      <small className="die-row-words">{resultWords(design, mission, row.result)}</small>
    </li>
  );
}

/** 17.1 */
export function TableFields({ table, index }: TableProps): ReactElement {
  const { design, mission, revise, attend } = useMission();
  const [set, uses] = [setterOf('tables', index), usesOf(design, table.id)];
  const faults = [...new Set(tableFaults(table).map(({ message }) => message.replace(`"${table.name}"`, 'It')))];
  const change = (how: (table: DieTable) => unknown) => (): void =>
    revise(({ tables }) => how(tables[index] as DieTable));
  const add = change((it) => {
    const place = addRow(it, isOfDirections(mission, table) ? 'front' : 'nothing');
    attend(leadingTo(`tables.${index}.rows.${place}.result`));
  });
  const remove = (): void => {
    revise((it) => removeTable(it, table.id));
    attend({ opened: null });
    if (uses.length > 0) announce(`It is no longer rolled for ${listed(uses)}. Undo brings all that back.`);
  };
  return (
    <>
      <div className="field-row">
        <NameField label="Table's name" value={table.name} set={set('name')} />
        <NumberField label="Sides of the die" value={table.die} least={2} most={MOST_SIDES} set={set('die')} />
      </div>
      <Faces table={table} />
      <ol className="die-rows" aria-label="Rows">
        {[...table.rows.entries()].map(([place, row]) => (
          <RowFields key={place} {...{ table, index, row, place }} />
        ))}
      </ol>
      <div className="die-faults" data-field={`tables.${index}.rows`}>
        <p role="status">{faults.map((fault) => `${capitalised(fault)}.`).join(' ')}</p>
        {faults.length > 0 && table.rows.length > 0 && (
          <div className="buttons">
            <button type="button" title="Each row begins where the one before it ends" onClick={change(closeGaps)}>
              Close up the rows
            </button>
            <button type="button" title="Each row keeps its share of the rolls" onClick={change(spreadRows)}>
              Spread over the die
            </button>
          </div>
        )}
      </div>
      <div className="buttons">
        <button type="button" disabled={table.rows.length >= MOST_SIDES} onClick={add}>
          Add a row
        </button>
        <Add list="tables" add={(it) => addTable(it, table)}>
          Copy
        </Add>
        <button type="button" onClick={remove}>
          Remove the table
        </button>
      </div>
    </>
  );
}
