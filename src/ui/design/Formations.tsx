import type { ReactElement } from 'react';
import { addFormation, removeFormation } from '../../design/forces.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { useEditing } from './editing.ts';
import { ChoiceField, entry, NameField } from './fields.tsx';

export function Formations(): ReactElement {
  const { design, edit } = useEditing();
  const sectors = [['', 'Any'] as const, ...design.sectors.map(({ id, name }) => [id, name] as const)];
  return (
    <details className="formations" data-field="formations">
      <summary>Formations ({design.formations.length})</summary>
      {design.formations.map(({ id, name, colour = '#888888', sector = '' }, index) => (
        <div key={id} className="field-row">
          <input
            type="color"
            aria-label={`Colour of ${name}`}
            value={colour}
            onChange={({ target }) =>
              edit(({ formations }) => Object.assign(entry(formations, id), { colour: target.value }), `colour ${id}`)
            }
          />
          <NameField
            label={`Formation ${index + 1}`}
            value={name}
            set={({ formations }, next) => Object.assign(entry(formations, id), { name: next })}
          />
          {(sector || sectors.length > 1) && (
            <ChoiceField
              label="Sector"
              value={sector}
              options={sectors}
              set={({ formations }, next) => Object.assign(entry(formations, id), { sector: next || undefined })}
            />
          )}
          <IconButton
            icon="close"
            label={`Remove the formation ${name}`}
            onClick={() => edit((sheet) => removeFormation(sheet, id))}
          />
        </div>
      ))}
      <button type="button" onClick={() => edit(addFormation)}>
        Add a formation
      </button>
    </details>
  );
}
