import type { ReactElement } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { type Command, LONGEST_NAME } from '../../table/night-settings.ts';
import { counted } from '../../words/terms.ts';

export function formationsOf({ formations, counters }: Scenario, side: Side): Scenario['formations'] {
  return formations.filter(({ id }) => counters.some((unit) => unit.side === side && unit.formation === id));
}

/** A side's formations dealt out in runs, which keeps a sector's together. */
export function dealt(scenario: Scenario, side: Side, seats: number): Command[] {
  const formations = formationsOf(scenario, side);
  return Array.from({ length: seats }, (_, seat) => ({
    id: `${side}-${seat + 1}`,
    side,
    name: `${scenario.sides[side].slice(0, LONGEST_NAME - 2)}${seats > 1 ? ` ${seat + 1}` : ''}`,
    formations: formations
      .filter((_, index) => Math.floor((index * seats) / formations.length) === seat)
      .map(({ id }) => id),
  }));
}

interface CommandFieldsProps {
  readonly scenario: Scenario;
  readonly side: Side;
  readonly commands: readonly Command[];
  /** The most seats that this side may have. */
  readonly most: number;
  onChange(commands: Command[]): void;
}

/** 3.11: how many seats a side has, their names, and which formations each leads. */
export function CommandFields({ scenario, side, commands, most, onChange }: CommandFieldsProps): ReactElement {
  const formations = formationsOf(scenario, side);
  const sideName = scenario.sides[side];
  const counts = Array.from({ length: Math.min(most, Math.max(formations.length, 1)) }, (_, index) => index + 1);
  const give = (formation: string, to: string): void =>
    onChange(
      commands.map((it) => ({
        ...it,
        formations: [...it.formations.filter((id) => id !== formation), ...(it.id === to ? [formation] : [])],
      })),
    );
  return (
    <div className="command-fields">
      <select
        aria-label={`${sideName} seats`}
        value={commands.length}
        onChange={({ target }) => onChange(dealt(scenario, side, Number(target.value)))}
      >
        {counts.map((count) => (
          <option key={count} value={count}>
            {counted(count, 'seat')}
          </option>
        ))}
      </select>
      {commands.map(({ id, name }, index) => (
        <input
          key={id}
          aria-label={`Name of ${sideName} seat ${index + 1}`}
          placeholder="Player's name"
          required
          maxLength={LONGEST_NAME}
          value={name}
          onChange={({ target }) => onChange(commands.map((it) => (it.id === id ? { ...it, name: target.value } : it)))}
        />
      ))}
      {commands.length > 1 &&
        formations.map(({ id, name, colour }) => (
          <label key={id} style={{ borderColor: colour }}>
            {name}
            <select
              value={commands.find((it) => it.formations.includes(id))?.id}
              onChange={({ target }) => give(id, target.value)}
            >
              {commands.map((it) => (
                <option key={it.id} value={it.id}>
                  {it.name}
                </option>
              ))}
            </select>
          </label>
        ))}
    </div>
  );
}
