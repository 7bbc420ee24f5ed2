import type { ReactElement, ReactNode } from 'react';
import type { Design, Editable } from '../../../design/design.ts';
import { needMission } from '../../../design/mission.ts';
import { LOOK } from '../../../design/tools.ts';
import { givesDirections } from '../../../scenario/contacts-checks.ts';
import { type Mission, MOST_ENTRIES } from '../../../scenario/contacts-schema.ts';
import { Icon } from '../../kit/Icon.tsx';
import { IconButton } from '../../kit/IconButton.tsx';
import { type Editing, useEditing } from '../editing.ts';
import type { Option } from '../fields.tsx';
import { leadingTo } from './pages.ts';

type ListName = { [Name in keyof Mission]-?: Mission[Name] extends object[] ? Name : never }[keyof Mission];

interface Revising extends Editing {
  readonly mission: Mission;
  revise(change: (mission: Mission, sheet: Editable) => unknown): void;
}

/** For the fields of the mission's tab, which is shown only while the design has one. */
export function useMission(): Revising {
  const editing = useEditing();
  return {
    ...editing,
    mission: editing.design.modules.contacts as Mission,
    revise: (change) => editing.edit((sheet) => change(needMission(sheet), sheet)),
  };
}

/** Makes the `set` of each field of one entry. */
export function setterOf<Name extends ListName>(list: Name, index: number) {
  type Entry = Mission[Name][number];
  return <Field extends keyof Entry>(field: Field) =>
    (sheet: Editable, value: Entry[Field]): unknown =>
      Object.assign(needMission(sheet)[list][index] ?? {}, { [field]: value });
}

/** The tables that a contact or a headquarters may roll on. */
export function tablesOf({ modules }: Design): Option[] {
  return modules.contacts?.tables.filter((it) => !givesDirections(it)).map(({ id, name }) => [id, name]) ?? [];
}

interface RemoveProps {
  readonly list: ListName;
  readonly index: number;
  readonly name: string;
}

/** It puts down the tool in hand, which knows its entry only by its place. */
export function Remove({ list, index, name }: RemoveProps): ReactElement {
  const { revise, attend } = useMission();
  const remove = (): void => {
    revise((mission) => mission[list].splice(index, 1));
    attend({ tool: LOOK });
  };
  return <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />;
}

interface AddProps {
  readonly list: ListName;
  readonly children: ReactNode;
  add(mission: Mission): unknown;
}

/** Adds an entry to the end of a list, and goes to it. */
export function Add({ list, add, children }: AddProps): ReactElement {
  const { mission, revise, attend } = useMission();
  const { length } = mission[list];
  const onClick = (): void => {
    revise(add);
    attend(leadingTo(`${list}.${length}`));
  };
  return (
    <button type="button" disabled={length >= MOST_ENTRIES} onClick={onClick}>
      {children}
    </button>
  );
}

interface FoldProps {
  /** Such as `tables.2`. */
  readonly field: string;
  readonly name: string;
  readonly gist: string;
  readonly isFaulty?: boolean;
  readonly children: ReactNode;
}

/** One of a list whose entries open one at a time. */
export function Fold({ field, name, gist, isFaulty, children }: FoldProps): ReactElement {
  const { opened, attend } = useEditing();
  const isOpen = opened === field;
  return (
    <li>
      <button
        type="button"
        className="row entry-fold"
        aria-expanded={isOpen}
        aria-current={isOpen}
        onClick={() => attend({ tool: LOOK, hex: null, opened: isOpen ? null : field, wanted: isOpen ? null : {} })}
      >
        <span>
          {name}
          <small className={isFaulty ? 'entry-faulty' : undefined}>{gist}</small>
        </span>
        <Icon name={isOpen ? 'up' : 'down'} />
      </button>
      {isOpen && (
        <section className="card" aria-label={name} data-field={field}>
          {children}
        </section>
      )}
    </li>
  );
}
