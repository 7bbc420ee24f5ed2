import type { ReactElement } from 'react';
import type { Editable } from '../../design/design.ts';
import { mergeTypes, removeType } from '../../design/forces.ts';
import { provisionalId } from '../../design/ids.ts';
import { typesNamed } from '../../design/module-references.ts';
import type { UnitType } from '../../scenario/schema.ts';
import { ABILITIES, type Ability, KINDS, WEAPON_CLASSES } from '../../scenario/vocabulary.ts';
import { capitalised, counted } from '../../words/terms.ts';
import { DRAWINGS } from '../counters/pictures/catalogue.ts';
import symbols from '../counters/pictures/unit-symbols.json';
import { announce } from '../kit/Toast.tsx';
import { toggled } from '../orders/draft.ts';
import { useEditing } from './editing.ts';
import { ChoiceField, NameField, NumberField, named, TickField } from './fields.tsx';

const ABILITY_NAMES: Record<Ability, string> = {
  'long-range': 'Long range',
  carrier: 'Carrier',
  heavy: 'Heavy',
  dd: 'Swims (DD)',
  flail: 'Flail',
  avre: 'AVRE',
  bridgelayer: 'Bridgelayer',
  bobbin: 'Bobbin',
  patrol: 'Night patrol',
  elite: 'Elite',
  commander: 'Commander',
  sniper: 'Sniper',
  medic: 'Medic',
};

const PICTURES = [['', 'To suit'] as const, ...named([...Object.keys(symbols.icons), ...Object.keys(DRAWINGS)].sort())];

/** Changing a type of the roster changes it for this scenario alone. */
export function TypeFields({ type }: { type: UnitType }): ReactElement {
  const { design, edit, attend } = useEditing();
  const set = (sheet: Editable, fields: Partial<UnitType>): void => mergeTypes(sheet, [{ ...type, ...fields }]);
  const { length: users } = design.units.filter((unit) => unit.type === type.id);
  const copy = (sheet: Editable): void => {
    const id = provisionalId(design.unitTypes);
    set(sheet, { id, name: `New ${type.name}` });
    attend({ type: id });
  };
  const drop = (): void => {
    edit((sheet) => removeType(sheet, type.id));
    if (typesNamed(design).includes(type.id))
      announce(
        `It has also left the ${design.modules.quick ? 'reinforcements' : "mission's lists"}. Undo brings it back.`,
      );
  };
  return (
    <section className="card" aria-label="Unit type" data-field="unitTypes">
      <NameField label="Name of the type" value={type.name} set={(sheet, name) => set(sheet, { name })} />
      <div className="field-row">
        <ChoiceField
          label="Kind"
          value={type.kind}
          options={named(KINDS)}
          set={(sheet, kind) => set(sheet, { kind })}
        />
        <ChoiceField
          label="Class"
          value={type.class}
          options={named(WEAPON_CLASSES)}
          set={(sheet, next) => set(sheet, { class: next })}
        />
        <ChoiceField
          label="Picture"
          value={type.picture ?? ''}
          options={PICTURES}
          set={(sheet, next) => set(sheet, { picture: next || undefined })}
        />
      </div>
      <div className="field-row">
        {(['attack', 'range', 'defence', 'move'] as const).map((figure) => (
          <NumberField
            key={figure}
            label={capitalised(figure)}
            value={type[figure]}
            least={figure === 'defence' ? 0.25 : 0}
            isFractional={figure === 'attack' || figure === 'defence'}
            set={(sheet, next) => set(sheet, { [figure]: next })}
          />
        ))}
      </div>
      <div className="field-ticks">
        {ABILITIES.map((ability) => (
          <TickField
            key={ability}
            label={ABILITY_NAMES[ability]}
            value={type.abilities.includes(ability)}
            set={(sheet) => set(sheet, { abilities: toggled(type.abilities, ability) })}
          />
        ))}
      </div>
      <div className="buttons">
        <button type="button" onClick={() => edit(copy)}>
          Copy as a new type
        </button>
        {design.unitTypes.some(({ id }) => id === type.id) && (
          <button type="button" disabled={users > 0} onClick={drop}>
            {users > 0 ? `Used by ${counted(users, 'unit')}` : 'Drop from the scenario'}
          </button>
        )}
      </div>
    </section>
  );
}
