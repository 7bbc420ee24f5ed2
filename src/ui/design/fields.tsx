import { type ReactElement, type ReactNode, useId, useState } from 'react';
import type { Editable } from '../../design/design.ts';
import type { Tool } from '../../design/tools.ts';
import type { HexId } from '../../hex/id.ts';
import { capitalised, counted } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { IDLE, useEditing } from './editing.ts';

interface Labelled {
  readonly label: string;
  /** By which a problem can lead to it. */
  readonly field?: string;
  /** Its label is only read out, since its place says what it is. */
  readonly isBare?: boolean;
  readonly isNarrow?: boolean;
}

function Frame({
  label,
  field,
  isBare,
  isNarrow,
  id,
  kind,
  children,
}: Labelled & { id: string; kind?: string; children: ReactNode }): ReactElement {
  const classes = ['draft-field', kind && `field-${kind}`, isNarrow && 'field-narrow'];
  return (
    <div className={classes.filter(Boolean).join(' ')} data-field={field}>
      <label htmlFor={id} className={isBare ? 'unseen' : undefined}>
        {label}
      </label>
      {children}
    </div>
  );
}

interface FieldProps<Value> extends Labelled {
  readonly value: Value;
  set(sheet: Editable, value: Value): unknown;
}

interface TypedProps extends Labelled {
  readonly shown: string;
  readonly kind: 'line' | 'number' | 'prose';
  readonly placeholder?: string;
  /** What to change; or what is wrong with the text, which is then not taken. */
  read(text: string): ((sheet: Editable) => unknown) | string;
}

/** Shows what is being typed, but gives the design only what it can hold. One visit to it is one step to undo. */
export function Typed({ shown, kind, placeholder, read, ...labelled }: TypedProps): ReactElement {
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
    <Frame {...labelled} {...{ id, kind }}>
      <Input
        {...{ id, placeholder }}
        value={typing?.text ?? shown}
        inputMode={kind === 'number' ? 'decimal' : undefined}
        aria-invalid={typeof fault === 'string'}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyping(null)}
      />
      {typeof fault === 'string' && <small role="alert">{fault}</small>}
    </Frame>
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

interface Bounds extends Labelled {
  readonly value: number | undefined;
  readonly least?: number;
  readonly most?: number;
  readonly isFractional?: boolean;
}

/** An optional one may be left empty. */
type NumberFieldProps = Bounds &
  (
    | { isOptional?: false; set(sheet: Editable, value: number): unknown }
    | { isOptional: true; set(sheet: Editable, value: number | undefined): unknown }
  );

export function NumberField(props: NumberFieldProps): ReactElement {
  const { value, set, least = 0, most = 9999, isFractional, isOptional, ...labelled } = props;
  const read: TypedProps['read'] = (text) => {
    if (props.isOptional && text.trim() === '') return (sheet) => props.set(sheet, undefined);
    const number = Number(text.replace(',', '.').replace('−', '-'));
    const isSound =
      text.trim() !== '' && number >= least && number <= most && (isFractional || Number.isInteger(number));
    return isSound
      ? (sheet) => set(sheet, number + 0)
      : `A ${isFractional ? '' : 'whole '}number from ${least} to ${most}.`;
  };
  const placeholder = isOptional ? 'None' : undefined;
  return <Typed {...labelled} {...{ read, placeholder }} shown={String(value ?? '')} kind="number" />;
}

export type Option<Value extends string = string> = readonly [value: Value, label: string, group?: string];

export function named<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((it) => [it, capitalised(it)]);
}

interface PickProps<Value extends string> extends Labelled {
  readonly value: Value;
  readonly options: readonly Option<Value>[];
  onChange(value: Value): void;
}

export function Pick<Value extends string>({ value, options, onChange, ...labelled }: PickProps<Value>): ReactElement {
  const id = useId();
  const within = (group?: string): ReactElement[] =>
    options
      .filter((it) => it[2] === group)
      .map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ));
  return (
    <Frame {...labelled} id={id}>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {!options.some(([option]) => option === value) && <option value={value}>{value} (missing)</option>}
        {within()}
        {[...new Set(options.flatMap((it) => it[2] ?? []))].map((group) => (
          <optgroup key={group} label={group}>
            {within(group)}
          </optgroup>
        ))}
      </select>
    </Frame>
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

const MOST_HEXES_NAMED = 4;

interface HexesButtonProps {
  readonly tool: Tool;
  readonly name: string;
  readonly hexes: readonly HexId[] | undefined;
  /** What it means to have none. */
  readonly usual?: string;
  onClear?(): void;
}

/** The tool that paints a list of hexes. A problem can lead to it by the tool's key. */
export function HexesButton({ tool, name, hexes = [], usual = 'none', onClear }: HexesButtonProps): ReactElement {
  const { length } = hexes;
  return (
    <div className="field-row field-hexes" data-field={tool.key}>
      <ToolButton tool={tool}>
        {name} <small>({length > MOST_HEXES_NAMED ? counted(length, 'hex', 'hexes') : hexes.join(' ') || usual})</small>
      </ToolButton>
      {onClear && length > 0 && <IconButton icon="close" label={`Clear: ${name}`} onClick={onClear} />}
    </div>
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
