import { produce } from 'immer';
import { type ReactElement, useContext, useState } from 'react';
import { settleTypes } from '../../design/ids.ts';
import { InputError } from '../../scenario/input-error.ts';
import { parseUnitTable } from '../../scenario/unit-table.ts';
import { PickFiles } from '../library/Intake.tsx';
import { useEditing } from './editing.ts';
import { exportTypes } from './exporting.ts';
import { Group } from './fields.tsx';
import { takeTypes } from './intake.ts';
import { Palette, SideChoice } from './Palette.tsx';
import { rosterOf } from './roster.ts';
import { TypeFields } from './TypeFields.tsx';

function Spreadsheet(): ReactElement {
  const [{ design, edit }, pickFiles] = [useEditing(), useContext(PickFiles)];
  const [text, setText] = useState('');
  const [faults, setFaults] = useState<InputError['issues']>([]);
  const read = (): void => {
    try {
      takeTypes(edit, parseUnitTable(text, 'The pasted table'));
      setText('');
      setFaults([]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFaults(error.issues);
    }
  };
  const exportThem = (): void => {
    const settled = produce(design, (sheet) => settleTypes(sheet, rosterOf(design)));
    edit((sheet) => settleTypes(sheet, rosterOf(design)));
    exportTypes(settled);
  };
  return (
    <Group title="With a spreadsheet">
      <textarea
        aria-label="Pasted unit table"
        rows={3}
        wrap="off"
        placeholder="Paste cells here, with their header row"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div role="alert">
        {[...new Set(faults.map(({ path, message }) => (path ? `${path}: ${message}` : message)))]
          .slice(0, 8)
          .map((fault) => (
            <p key={fault} className="warning">
              {fault}
            </p>
          ))}
      </div>
      <div className="buttons">
        <button type="button" disabled={text.trim() === ''} onClick={read}>
          Take the pasted types
        </button>
        <button type="button" onClick={pickFiles}>
          Open a table
        </button>
        <button type="button" onClick={exportThem}>
          Export CSV
        </button>
      </div>
    </Group>
  );
}

export function TypesPart(): ReactElement {
  const { design, type: chosen, attend } = useEditing();
  const type = rosterOf(design).find(({ id }) => id === chosen);
  return (
    <>
      <SideChoice />
      <Group title="Click a counter to change or copy it">
        <Palette chosen={chosen} onChoose={({ id }) => attend({ type: id === chosen ? null : id, wanted: {} })} />
      </Group>
      {type && <TypeFields key={type.id} type={type} />}
      <Spreadsheet />
    </>
  );
}
