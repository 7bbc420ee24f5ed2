import { type ReactElement, type ReactNode, useId, useState } from 'react';
import type { Editable } from '../../design/design.ts';
import type { Tool } from '../../design/tools.ts';
import { IDLE, useEditing } from './editing.ts';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  set(sheet: Editable, value: Value): unknown;
}

interface TypedProps {
  readonly label: string;
  readonly shown: string;
  readonly kind: 'line' | 'number' | 'prose';
  readonly placeholder?: string;
  /** What to change; or what is wrong with the text, which is then not taken. */
  read(text: string): ((sheet: Editable) => unknown) | string;
}

/** Shows what is being typed, but gives the design only what it can hold. One visit to it is one step to undo. */
function Typed({ label, shown, kind, placeholder, read }: TypedProps): ReactElement {
  const { edit } = useEditing();
  const id = useId();
  const [typing, setTyping] = useState<{ text: string; visit: object } | null>(null);
  const fault = typing && read(typing.text);
  const Input = kind === 'prose' ? 'textarea' : 'input';
  const type = (text: string): void => {
    const [visit, change] = [typing?.visit ?? {}, read(text)];
    setTyping({ text, visit });
    if (typeof change !== 'string') edit(change, visit);
  };
  return (
    <div className={`draft-field field-${kind}`}>
      <label htmlFor={id}>{label}</label>
      <Input
        {...{ id, placeholder }}
        value={typing?.text ?? shown}
        inputMode={kind === 'number' ? 'decimal' : undefined}
        aria-invalid={typeof fault === 'string'}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyping(null)}
      />
      {typeof fault === 'string' && <small role="alert">{fault}</small>}
    </div>
  );
}

export function NameField({ label, value, set }: FieldProps<string>): ReactElement {
  const read = (text: string): ReturnType<TypedProps['read']> =>
    text.trim() ? (sheet) => set(sheet, text.trim()) : 'It cannot be empty.';
  return <Typed {...{ label, read }} shown={value} kind="line" />;
}

/** It may be left empty. */
export function TextField({
  label,
  value,
  set,
  isProse,
  placeholder,
}: FieldProps<string | undefined> & { isProse?: boolean; placeholder?: string }): ReactElement {
  const read: TypedProps['read'] = (text) => (sheet) => set(sheet, text.trim() || undefined);
  return <Typed {...{ label, read, placeholder }} shown={value ?? ''} kind={isProse ? 'prose' : 'line'} />;
}

interface NumberFieldProps extends Omit<FieldProps<number>, 'value'> {
  readonly value: number | undefined;
  readonly least?: number;
  readonly most?: number;
  readonly isFractional?: boolean;
}

export function NumberField({
  label,
  value,
  set,
  least = 0,
  most = 9999,
  isFractional,
}: NumberFieldProps): ReactElement {
  const read: TypedProps['read'] = (text) => {
    const number = Number(text.replace(',', '.').replace('−', '-'));
    const isSound =
      text.trim() !== '' && number >= least && number <= most && (isFractional || Number.isInteger(number));
    return isSound
      ? (sheet) => set(sheet, number + 0)
      : `A ${isFractional ? '' : 'whole '}number from ${least} to ${most}.`;
  };
  return <Typed {...{ label, read }} shown={String(value ?? '')} kind="number" />;
}

interface PickProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  /** A value, and its label. */
  readonly options: readonly (readonly [Value, string])[];
  onChange(value: Value): void;
}

export function Pick<Value extends string>({ label, value, options, onChange }: PickProps<Value>): ReactElement {
  const id = useId();
  return (
    <div className="draft-field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {!options.some(([option]) => option === value) && <option value={value}>{value} (missing)</option>}
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function ChoiceField<Value extends string>({
  set,
  ...pick
}: FieldProps<Value> & Omit<PickProps<Value>, 'onChange'>): ReactElement {
  const { edit } = useEditing();
  return <Pick {...pick} onChange={(value) => edit((sheet) => set(sheet, value))} />;
}

export function TickField({ label, value, set }: FieldProps<boolean>): ReactElement {
  const { edit } = useEditing();
  return (
    <label className="field-tick">
      <input type="checkbox" checked={value} onChange={() => edit((sheet) => set(sheet, !value))} />
      {label}
    </label>
  );
}

/** Takes up a tool, or puts it down again. */
export function ToolButton({ tool, children }: { tool: Tool; children: ReactNode }): ReactElement {
  const { tool: held, attend } = useEditing();
  const isHeld = held.key === tool.key;
  return (
    <button
      type="button"
      className="tool"
      aria-pressed={isHeld}
      onClick={() => attend({ tool: isHeld ? IDLE.tool : tool })}
    >
      {children}
    </button>
  );
}

/** A headed group of fields, which a problem can lead to by `field`. */
export function Group({
  title,
  field,
  children,
}: {
  title: string;
  field?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <fieldset className="field-group" data-field={field}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** The entry of a list that has this id, inside an edit. Setting a field of a missing one does nothing. */
export function entry<Item extends { id: string }>(items: Item[], id: string): Partial<Item> {
  return items.find((item) => item.id === id) ?? {};
}
