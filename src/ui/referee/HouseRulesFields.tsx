import type { ReactElement } from 'react';
import { LEVELS } from '../../ai/levels.ts';
import type { HouseRules } from '../../table/night-settings.ts';
import { PERSON } from '../../table/settings.ts';
import { capitalised, counted } from '../../words/terms.ts';
import { Segments } from '../kit/Segments.tsx';

interface LimitFieldProps {
  readonly label: string;
  readonly seconds: number | null;
  readonly usual: readonly number[];
  onChange(seconds: number | null): void;
}

function LimitField({ label, seconds, usual, onChange }: LimitFieldProps): ReactElement {
  return (
    <label className="field">
      <span className="label">{label}</span>
      <select value={seconds ?? ''} onChange={({ target }) => onChange(Number(target.value) || null)}>
        <option value="">No limit</option>
        {[...new Set([...usual, ...(seconds ? [seconds] : [])])].map((it) => (
          <option key={it} value={it}>
            {it % 60 === 0 ? counted(it / 60, 'minute') : counted(it, 'second')}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The dice and the clocks. */
export function HouseRulesFields({
  rules,
  hasShots = true,
  onChange,
}: {
  rules: HouseRules;
  /** Opportunity fire can arise. */
  hasShots?: boolean;
  onChange(rules: Partial<HouseRules>): void;
}): ReactElement {
  return (
    <>
      <Segments
        legend="Dice"
        value={rules.dice}
        labels={{ app: "The app's", real: 'Real ones' }}
        onChange={(dice) => onChange({ dice })}
      />
      <div className="fields">
        <LimitField
          label="Time for a phase"
          seconds={rules.phaseSeconds}
          usual={[60, 120, 180, 300, 600]}
          onChange={(phaseSeconds) => onChange({ phaseSeconds })}
        />
        {hasShots && (
          <LimitField
            label="Time for a shot"
            seconds={rules.shotSeconds}
            usual={[5, 10, 20, 30, 60]}
            onChange={(shotSeconds) => onChange({ shotSeconds })}
          />
        )}
      </div>
    </>
  );
}

export type Player = typeof PERSON | (typeof LEVELS)[number];

export function PlayerField({
  side,
  player,
  onChange,
}: {
  side: string;
  player: string;
  onChange(player: Player): void;
}): ReactElement {
  return (
    <label className="field">
      <span className="label">{side} side</span>
      <select value={player} onChange={({ target }) => onChange(target.value as Player)}>
        <option value={PERSON}>People</option>
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            Computer: {capitalised(level)}
          </option>
        ))}
      </select>
    </label>
  );
}
