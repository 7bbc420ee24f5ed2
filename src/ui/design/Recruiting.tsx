import { type ReactElement, useState } from 'react';
import type { Design } from '../../design/design.ts';
import { type Arrival, addUnit, type Way } from '../../design/forces.ts';
import { boardOf } from '../../design/sketch.ts';
import { LOOK, stamping } from '../../design/tools.ts';
import type { HexId } from '../../hex/id.ts';
import type { UnitType } from '../../scenario/schema.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { announce } from '../kit/Toast.tsx';
import { useEditing } from './editing.ts';
import { Group, Pick } from './fields.tsx';
import { Palette } from './Palette.tsx';
import { rosterOf } from './roster.ts';

export function waysOf(side: Side): (readonly [Way, string])[] {
  return [
    ['map', 'On the map'],
    ...(side === 'allied' ? [['sea', 'By sea'] as const] : []),
    ['edge', 'By land, later'],
  ];
}

export function turnsOf({ turns }: Design): (readonly [string, string])[] {
  return Array.from({ length: Math.min(turns, 99) }, (_, index) => [String(index + 1), `Turn ${index + 1}`]);
}

export function formationsOf({ formations }: Design): (readonly [string, string])[] {
  return [['', 'None'], ...formations.map(({ id, name }) => [id, name] as const)];
}

/** Where the last reinforcement comes on, or else the middle of the south edge. */
export function usualEntry(design: Design): HexId[] {
  const { hexes, grid } = boardOf(design);
  return [...(design.units.findLast(({ enter }) => enter)?.enter ?? [hexes.at(-1 - (grid.columns >> 1))?.id ?? 'A1'])];
}

/** Adds units of the side, a click each. It is made anew for each side. */
export function Recruiting(): ReactElement {
  const { design, side, tool, edit, attend } = useEditing();
  const hasCoast = boardOf(design).offshore.length > 0;
  const [terms, setTerms] = useState({
    way: (side === 'allied' && hasCoast ? 'sea' : 'map') as Way,
    turn: '1',
    formation: '',
  });
  const formation = design.formations.find(({ id }) => id === terms.formation)?.id;
  const revise = (changes: Partial<typeof terms>): void => {
    setTerms({ ...terms, ...changes });
    attend({ tool: LOOK });
  };
  const recruit = (type: UnitType): void => {
    const roster = rosterOf(design);
    // 15.1
    const { way, turn } = type.abilities.includes('patrol') ? { way: 'edge', turn: '1' } : terms;
    const arrival: Arrival = { turn: Number(turn), enter: way === 'edge' ? usualEntry(design) : undefined };
    if (way === 'map') {
      const placing = stamping(`unit ${type.id}`, `Click a hex for each ${type.name}.`, (sheet, { id, terrain }) =>
        side === 'german' && terrain === 'sea'
          ? announce('The defenders cannot be put at sea.')
          : addUnit(sheet, type, { hex: id }, formation, roster),
      );
      attend({ tool: tool.key === placing.key ? LOOK : { ...placing, picks: false }, unit: null });
    } else {
      edit((sheet) => addUnit(sheet, type, arrival, formation, roster));
      announce(
        `Added for turn ${turn}${arrival.enter ? `, by ${arrival.enter.join(', ')}` : ''}: ${type.name}${type.kind === 'gun' ? ', with its carrier' : ''}.`,
      );
    }
  };
  return (
    <Group title="Click a counter to add a unit" field={side}>
      <div className="field-row">
        <Pick
          label="It comes"
          value={terms.way}
          options={waysOf(side).filter(([way]) => hasCoast || way !== 'sea')}
          onChange={(next) => revise({ way: next })}
        />
        {terms.way !== 'map' && (
          <Pick label="When" value={terms.turn} options={turnsOf(design)} onChange={(next) => revise({ turn: next })} />
        )}
        {design.formations.length > 0 && (
          <Pick
            label="In"
            value={formation ?? ''}
            options={formationsOf(design)}
            onChange={(next) => revise({ formation: next })}
          />
        )}
      </div>
      <Palette chosen={tool.key.replace(/^unit /, '')} onChoose={recruit} />
    </Group>
  );
}
