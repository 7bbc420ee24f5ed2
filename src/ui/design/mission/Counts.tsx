import type { ReactElement } from 'react';
import { needMission } from '../../../design/mission.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { typeName } from '../../modules/contacts/words.ts';
import { Group, NumberField } from '../fields.tsx';
import { TypeAdder } from '../TypeAdder.tsx';
import { useMission } from './entries.tsx';

const WORDS = {
  mix: { title: 'Counter mix: the most of each type', things: 'Counters', adder: 'Add a type to the mix' },
  ammunition: {
    title: 'Ammunition: the shots that a unit carries',
    things: 'Shots',
    adder: 'Count the shots of a type',
  },
};

const USUAL = 4;

/** 17.3 and 17.9: a number for each of some unit types. */
export function Counts({ field }: { field: keyof typeof WORDS }): ReactElement {
  const { design, mission, revise } = useMission();
  const { title, things, adder } = WORDS[field];
  return (
    <Group {...{ title, field }}>
      {Object.entries(mission[field]).map(([id, count]) => (
        <div key={id} className="field-row" data-field={`${field}.${id}`}>
          <b className="draft-field">{typeName(design, id)}</b>
          <NumberField
            label={`${things}: ${typeName(design, id)}`}
            isBare
            isNarrow
            value={count}
            most={99}
            set={(sheet, next) => Object.assign(needMission(sheet)[field], { [id]: next })}
          />
          <IconButton
            icon="close"
            label={`Remove ${typeName(design, id)} from the ${field}`}
            onClick={() => revise((it) => delete it[field][id])}
          />
        </div>
      ))}
      <TypeAdder
        label={adder}
        fits={({ id }) => !Object.hasOwn(mission[field], id)}
        add={(sheet, id) => Object.assign(needMission(sheet), { [field]: { ...mission[field], [id]: USUAL } })}
      />
    </Group>
  );
}
