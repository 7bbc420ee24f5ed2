import type { ReactElement } from 'react';
import { routeTool } from '../../../design/mission-tools.ts';
import { MOST_ENTRIES, PRIORITIES } from '../../../scenario/contacts-schema.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { PRIORITY_WORDS } from '../../modules/contacts/words.ts';
import { ChoiceField, Group, NumberField, TickField, ToolButton } from '../fields.tsx';
import { Add, Remove, setterOf, useMission } from './entries.tsx';

/** 17.7 */
export function Routes(): ReactElement {
  const { routes } = useMission().mission;
  return (
    <Group title="Routes that their vehicles keep to" field="routes">
      {[...routes.entries()].map(([index, { hexes, exits = false }]) => (
        <div key={index} className="field-row" data-field={`routes.${index}`}>
          <ToolButton tool={routeTool(index)}>
            {hexes[0]} to {hexes.at(-1)}
          </ToolButton>
          <TickField
            label="Leads off the map"
            value={exits}
            set={(sheet, is) => setterOf('routes', index)('exits')(sheet, is || undefined)}
          />
          <Remove list="routes" index={index} name={`route ${index + 1}`} />
        </div>
      ))}
      {routes.length < MOST_ENTRIES && <ToolButton tool={routeTool(routes.length)}>Draw a new route</ToolButton>}
    </Group>
  );
}

export function Priorities(): ReactElement {
  const { mission, revise } = useMission();
  const unused = PRIORITIES.find((it) => mission.priorities.every((priority) => priority.do !== it)) ?? 'hold';
  return (
    <Group title="A vehicle does the first that it can" field="priorities">
      {[...mission.priorities.entries()].map(([index, priority]) => (
        <div key={index} className="field-row" data-field={`priorities.${index}`}>
          <ChoiceField
            label={`Priority ${index + 1}`}
            value={priority.do}
            options={PRIORITIES.map((it) => [it, PRIORITY_WORDS[it]])}
            set={setterOf('priorities', index)('do')}
          />
          <NumberField
            label="From turn"
            isNarrow
            value={priority.from}
            least={1}
            set={setterOf('priorities', index)('from')}
            isOptional
          />
          <IconButton
            icon="up"
            label={`Raise priority ${index + 1}`}
            disabled={index === 0}
            onClick={() => revise(({ priorities }) => priorities.splice(index - 1, 0, ...priorities.splice(index, 1)))}
          />
          <Remove list="priorities" index={index} name={`priority ${index + 1}`} />
        </div>
      ))}
      <Add list="priorities" add={({ priorities }) => priorities.push({ do: unused })}>
        Add a priority
      </Add>
    </Group>
  );
}
