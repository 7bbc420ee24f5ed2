import type { ReactElement, ReactNode } from 'react';
import type { Editable } from '../../design/design.ts';
import { nameOf, typeOf, unitsIn } from '../../design/forces.ts';
import { boardOf } from '../../design/sketch.ts';
import type { HexId } from '../../hex/id.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import { MARKER_WORDS } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { IDLE, useEditing } from './editing.ts';
import { ChoiceField, NameField, NumberField, TextField } from './fields.tsx';
import { contactsIn, HexContacts } from './mission/HexContacts.tsx';
import { SideFields } from './SideFields.tsx';

const LETTERING = [
  ['town', 'Town'],
  ['feature', 'Feature'],
  ['beach', 'Beach'],
  ['water', 'Water'],
] as const;

interface ThingsProps<Item> {
  readonly hex: HexId;
  listIn(sheet: Editable): Item[];
  nameOf(item: Item): string;
  /** The key of the tool that makes it. */
  fieldOf(item: Item): string;
  children(item: Item, set: (sheet: Editable, fields: Partial<Item>) => void): ReactNode;
}

/** The entries of one list that lie in a hex, each with its fields and a button to remove it. */
function Things<Item extends { hex: HexId }>({ hex, listIn, children, ...words }: ThingsProps<Item>): ReactElement[] {
  const { design, edit } = useEditing();
  const here = [...listIn(design).entries()].filter(([, item]) => item.hex === hex);
  return here.map(([index, item]) => (
    <div key={index} className="field-row" data-field={words.fieldOf(item)}>
      {children(item, (sheet, fields) => Object.assign(listIn(sheet)[index] ?? {}, fields))}
      <IconButton
        icon="close"
        label={`Remove the ${words.nameOf(item)}`}
        onClick={() => edit((sheet) => listIn(sheet).splice(index, 1))}
      />
    </div>
  ));
}

/** All that is in the picked hex. */
export function HexFields({ hex }: { hex: HexId }): ReactNode {
  const { design, part, tool, attend } = useEditing();
  const units = part === 'forces' ? [] : unitsIn(design, hex);
  const board = boardOf(design);
  const hasSides = part === 'ground' && (design.modules.bocage || tool.trace) && board.has(hex);
  const things = [design.map.places, design.markers, design.objectives, units].flat();
  if (!hasSides && contactsIn(design, hex).length === 0 && !things.some((it) => it.hex === hex)) return null;
  return (
    <section className="card hex-fields" aria-label={`In ${hex}`}>
      <h3>In {hex}</h3>
      <Things hex={hex} listIn={({ map }) => map.places} nameOf={() => 'place name'} fieldOf={() => 'name'}>
        {(place, set) => (
          <>
            <NameField label="Place name" value={place.name} set={(sheet, name) => set(sheet, { name })} />
            <ChoiceField
              label="Lettered as"
              value={place.kind}
              options={LETTERING}
              set={(sheet, kind) => set(sheet, { kind })}
            />
          </>
        )}
      </Things>
      <Things hex={hex} listIn={({ markers }) => markers} nameOf={({ kind }) => kind} fieldOf={({ kind }) => kind}>
        {(marker, set) =>
          marker.kind === 'fort' ? (
            <>
              <TextField label="Fort's name" value={marker.name} set={(sheet, name) => set(sheet, { name })} />
              <NumberField
                label="Defence"
                value={marker.defence}
                least={1}
                isFractional
                set={(sheet, defence) => set(sheet, { defence })}
              />
            </>
          ) : (
            <b className="draft-field">{MARKER_WORDS[marker.kind].name}</b>
          )
        }
      </Things>
      <Things hex={hex} listIn={({ objectives }) => objectives} nameOf={() => 'objective'} fieldOf={() => 'objective'}>
        {(objective, set) => (
          <>
            <TextField label="Objective's name" value={objective.name} set={(sheet, name) => set(sheet, { name })} />
            <NumberField
              label="Points"
              value={objective.points}
              least={-999}
              isFractional
              set={(sheet, points) => set(sheet, { points })}
            />
            <ChoiceField
              label="Held by"
              value={objective.holder}
              options={SIDES.map((side) => [side, design.sides[side]])}
              set={(sheet, holder) => set(sheet, { holder })}
            />
          </>
        )}
      </Things>
      {hasSides && <SideFields hex={hex} />}
      <div className="buttons">
        <HexContacts hex={hex} />
        {units.map((unit) => (
          <button
            key={unit.id}
            type="button"
            onClick={() =>
              attend({ ...IDLE, part: 'forces', unit: unit.id, side: typeOf(design, unit)?.side ?? 'allied' })
            }
          >
            {nameOf(design, unit)}
          </button>
        ))}
      </div>
    </section>
  );
}
