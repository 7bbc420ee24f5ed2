import type { ReactElement } from 'react';
import type { Design, Editable } from '../../design/design.ts';
import { mergeTypes } from '../../design/forces.ts';
import type { UnitType } from '../../scenario/schema.ts';
import { useEditing } from './editing.ts';
import { ChoiceField, type Option } from './fields.tsx';
import { rosterOf } from './roster.ts';

/** The scenario's own come first. */
function optionsOf(design: Design, types: readonly UnitType[]): Option[] {
  return [true, false].flatMap((isOwn) =>
    types
      .filter(({ id }) => design.unitTypes.some((it) => it.id === id) === isOwn)
      .sort((a, b) => b.side.localeCompare(a.side))
      .map(
        ({ id, name, side }): Option => [
          id,
          name,
          `${design.sides[side]}, ${isOwn ? 'in this scenario' : 'from the roster'}`,
        ],
      ),
  );
}

interface TypeAdderProps {
  readonly label: string;
  fits?(type: UnitType): boolean;
  add(sheet: Editable, id: string): unknown;
}

/** A list of unit types. The one that is chosen joins the scenario, if it is not in it yet. */
export function TypeAdder({ label, fits = () => true, add }: TypeAdderProps): ReactElement {
  const { design } = useEditing();
  const types = rosterOf(design).filter(fits);
  const set = (sheet: Editable, id: string): void => {
    mergeTypes(
      sheet,
      types.filter((it) => it.id === id),
    );
    add(sheet, id);
  };
  return <ChoiceField {...{ label, set }} isBare value="" options={[['', `${label}…`], ...optionsOf(design, types)]} />;
}
