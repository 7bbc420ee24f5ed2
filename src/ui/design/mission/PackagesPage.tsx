import type { ReactElement } from 'react';
import { addPackage, enlist, needMission, removePackage } from '../../../design/mission.ts';
import { arrivalTool } from '../../../design/mission-tools.ts';
import { MOST_IN_A_PACKAGE, type Package } from '../../../scenario/contacts-schema.ts';
import { usesOf } from '../../../words/modules/settings.ts';
import { listed } from '../../../words/terms.ts';
import { announce } from '../../kit/Toast.tsx';
import { packageWords, typeName } from '../../modules/contacts/words.ts';
import { IDLE } from '../editing.ts';
import { Group, HexesButton, NameField, NumberField, TickField } from '../fields.tsx';
import { TypeAdder } from '../TypeAdder.tsx';
import { TypeChips } from '../TypeChips.tsx';
import { Counts } from './Counts.tsx';
import { Add, Fold, setterOf, useMission } from './entries.tsx';
import { Priorities, Routes } from './Vehicles.tsx';

const STRENGTH = { least: 0.25, most: 1000, isFractional: true };

/** 17.3 */
function PackageFields({ parcel, index }: { parcel: Package; index: number }): ReactElement {
  const { design, edit, revise, attend } = useMission();
  const [{ id, name, units, at, range, fort, shells }, set] = [parcel, setterOf('packages', index)];
  const remove = (): void => {
    const tables = usesOf(design, id);
    revise((it) => removePackage(it, id));
    attend({ ...IDLE, opened: null });
    if (tables.length > 0) announce(`Its rows on ${listed(tables)} now give nothing. Undo brings it back.`);
  };
  return (
    <>
      <NameField label="Package's name" value={name} set={set('name')} />
      <div className="field-group" data-field={`packages.${index}.units`}>
        <TypeChips
          ids={units}
          labelOf={(type) => typeName(design, type)}
          onRemove={(place) => revise(({ packages }) => packages[index]?.units.splice(place, 1))}
        />
        {units.length < MOST_IN_A_PACKAGE && (
          <TypeAdder label="Add a unit" add={(sheet, type) => enlist(needMission(sheet), index, type)} />
        )}
      </div>
      <div className="field-row">
        {!at && <NumberField label="Range" value={range} least={2} most={30} set={set('range')} />}
        <NumberField label="Fort's defence" value={fort} {...STRENGTH} set={set('fort')} isOptional />
        <NumberField label="Shells' attack" value={shells} {...STRENGTH} set={set('shells')} isOptional />
      </div>
      <div className="field-row">
        {(['foxholes', 'mines'] as const).map((field) => (
          <TickField
            key={field}
            label={field === 'mines' ? 'Lays mines' : 'In foxholes'}
            value={parcel[field] ?? false}
            set={(sheet, is) => set(field)(sheet, is || undefined)}
          />
        ))}
      </div>
      <HexesButton
        tool={arrivalTool(index)}
        name="Comes on at"
        hexes={at}
        usual="wherever its direction says"
        onClear={() => edit((sheet) => set('at')(sheet, undefined))}
      />
      <button type="button" onClick={remove}>
        Remove the package
      </button>
    </>
  );
}

export function PackagesPage(): ReactElement {
  const { design, mission } = useMission();
  return (
    <>
      <Group title="Packages: what a table can bring" field="packages">
        <ul>
          {[...mission.packages.entries()].map(([index, parcel]) => (
            <Fold
              key={index}
              field={`packages.${index}`}
              name={parcel.name}
              gist={packageWords(design, parcel) || 'Nothing yet'}
            >
              <PackageFields {...{ parcel, index }} />
            </Fold>
          ))}
        </ul>
        <Add list="packages" add={addPackage}>
          Add a package
        </Add>
      </Group>
      <Counts field="mix" />
      <Routes />
      <Priorities />
    </>
  );
}
