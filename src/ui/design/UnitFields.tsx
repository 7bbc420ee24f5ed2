import type { ReactElement, ReactNode } from 'react';
import { aimsFrom } from '../../ai/drift.ts';
import { type Design, type Editable, removeFrom } from '../../design/design.ts';
import {
  type Arrival,
  addUnit,
  freeCarriers,
  mergeTypes,
  nameOf,
  removeUnit,
  setArrival,
  typeOf,
  type Way,
  wayOf,
} from '../../design/forces.ts';
import { boardOf, sketchOf } from '../../design/sketch.ts';
import { entryTool, stamping } from '../../design/tools.ts';
import type { UnitEntry } from '../../scenario/schema.ts';
import { stagingArea } from '../../scenario/sectors.ts';
import { isVehicle } from '../../scenario/vocabulary.ts';
import { useEditing } from './editing.ts';
import { ChoiceField, entry, TextField, TickField, ToolButton } from './fields.tsx';
import { formationsOf, turnsOf, usualEntry, waysOf } from './Recruiting.tsx';
import { rosterOf } from './roster.ts';

function middleOf(design: Design): string {
  const { hexes, grid } = boardOf(design);
  return hexes[(grid.rows >> 1) * grid.columns + (grid.columns >> 1)]?.id ?? 'A1';
}

/** A boat's line in the suggested landing plan. */
function Berth({ unit }: { unit: UnitEntry }): ReactElement {
  const { design } = useEditing();
  const { scenario } = sketchOf(design);
  const { sea = '', beach = '' } = design.landingPlan.find((it) => it.unit === unit.id) ?? {};
  const aimsAt = (hex: string): string[] => (scenario.board.has(hex) ? aimsFrom(scenario.board, hex) : []);
  const plan = ({ landingPlan }: Editable, from: string, to = aimsAt(from)[0]): void => {
    removeFrom(landingPlan, (it) => it.unit === unit.id);
    if (to) landingPlan.push({ unit: unit.id, sea: from, beach: to });
  };
  const named = (hexes: readonly string[]): (readonly [string, string])[] => hexes.map((hex) => [hex, hex]);
  const area = stagingArea(scenario, { formation: unit.formation ?? null });
  return (
    <div className="field-row">
      <ChoiceField label="The plan has it wait in" value={sea} options={[['', 'No plan'], ...named(area)]} set={plan} />
      {sea && (
        <ChoiceField
          label="And aim at"
          value={beach}
          options={named(aimsAt(sea))}
          set={(sheet, to) => plan(sheet, sea, to)}
        />
      )}
    </div>
  );
}

/** `onNamed` is for Enter in the name, so that a whole force can be named without the mouse. */
export function UnitFields({ unit, onNamed }: { unit: UnitEntry; onNamed(): void }): ReactElement {
  const { design, side, edit, attend } = useEditing();
  const { id, turn = 1 } = unit;
  const [way, type, roster] = [wayOf(unit), typeOf(design, unit), rosterOf(design)];
  const carriers = type && !isVehicle(type.kind) ? freeCarriers(design, side, id) : [];
  const set = (sheet: Editable, fields: Partial<UnitEntry>): unknown => Object.assign(entry(sheet.units, id), fields);
  const arrivals: Record<Way, Arrival> = {
    map: { hex: middleOf(design) },
    sea: { turn },
    edge: { turn, enter: usualEntry(design) },
    carried: { carrier: carriers[0]?.id },
  };
  const retype = (sheet: Editable, next: string): void => {
    mergeTypes(
      sheet,
      roster.filter((it) => it.id === next),
    );
    set(sheet, { type: next });
  };
  const copy = (sheet: Editable): void => {
    const { hex, turn: due, enter } = design.units.find((it) => it.id === unit.carrier) ?? unit;
    if (type) attend({ unit: addUnit(sheet, type, { hex, turn: due, enter }, unit.formation, roster) });
  };
  const when = (
    <ChoiceField
      label="When"
      value={String(turn)}
      options={turnsOf(design)}
      set={(sheet, next) => set(sheet, { turn: Number(next) })}
    />
  );
  const details: Record<Way, ReactNode> = {
    map: (
      <ToolButton
        tool={stamping(`put ${id}`, 'Click the hex where it starts.', (sheet, hex) =>
          setArrival(sheet, id, { hex: hex.id }),
        )}
      >
        In {unit.hex}: move it
      </ToolButton>
    ),
    sea: when,
    edge: when,
    carried: (
      <ChoiceField
        label="Carrier"
        value={unit.carrier ?? ''}
        options={carriers.map((it) => [it.id, nameOf(design, it)])}
        set={(sheet, carrier) => setArrival(sheet, id, { carrier })}
      />
    ),
  };
  const ways = [
    ...waysOf(side),
    ...(carriers.length > 0 || way === 'carried' ? [['carried', 'In a carrier'] as const] : []),
  ];
  return (
    <section className="card" aria-label={nameOf(design, unit)} data-field="unit">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onNamed();
        }}
      >
        <TextField
          label="Name (Enter goes to the next unit)"
          value={unit.name}
          placeholder={nameOf(design, unit)}
          set={(sheet, name) => set(sheet, { name })}
        />
      </form>
      <div className="field-row">
        <ChoiceField
          label="Type"
          value={unit.type}
          options={roster.filter((it) => it.side === side).map((it) => [it.id, it.name])}
          set={retype}
        />
        <ChoiceField
          label="Formation"
          value={unit.formation ?? ''}
          options={formationsOf(design)}
          set={(sheet, next) => set(sheet, { formation: next || undefined })}
        />
      </div>
      <div className="field-row">
        <ChoiceField
          label="It comes"
          value={way}
          options={ways}
          set={(sheet, next) => setArrival(sheet, id, arrivals[next])}
        />
        {details[way]}
      </div>
      {way === 'edge' && <ToolButton tool={entryTool(id)}>By {unit.enter?.join(', ')}: change</ToolButton>}
      {way === 'sea' && <Berth unit={unit} />}
      <div className="field-row">
        <TickField
          label="Starts dispersed"
          value={unit.dispersed ?? false}
          set={(sheet, is) => set(sheet, { dispersed: is || undefined })}
        />
        <button type="button" disabled={!type} onClick={() => edit(copy)}>
          Copy
        </button>
        <button type="button" onClick={() => edit((sheet) => removeUnit(sheet, id))}>
          Remove
        </button>
      </div>
    </section>
  );
}
