import type { ReactElement } from 'react';
import { SIDES } from '../../scenario/vocabulary.ts';
import { useEditing } from './editing.ts';
import { NameField, NumberField, TextField } from './fields.tsx';

export function StoryPart(): ReactElement {
  const { name, summary, minutes, sides, briefing } = useEditing().design;
  return (
    <>
      <div className="field-row">
        <NameField label="Title" value={name} set={(sheet, next) => Object.assign(sheet, { name: next })} />
        <NumberField
          label="Minutes"
          value={minutes}
          least={1}
          set={(sheet, next) => Object.assign(sheet, { minutes: next })}
        />
      </div>
      <TextField label="In one line" value={summary} set={(sheet, next) => Object.assign(sheet, { summary: next })} />
      <div className="field-row">
        {SIDES.map((side) => (
          <NameField
            key={side}
            label={side === 'allied' ? 'The landing side' : 'The defenders'}
            value={sides[side]}
            set={(sheet, next) => Object.assign(sheet.sides, { [side]: next })}
          />
        ))}
      </div>
      {SIDES.map((side) => (
        <TextField
          key={side}
          label={`${sides[side]} briefing`}
          value={briefing[side]}
          isProse
          set={(sheet, next) => Object.assign(sheet.briefing, { [side]: next })}
        />
      ))}
    </>
  );
}
