import type { ReactElement, ReactNode } from 'react';
import type { Position, Unit } from '../../rules/state.ts';
import { ABILITY_WORDS, conditionOf, figuresText } from '../../words/describe.ts';
import { quickAbilities } from '../../words/modules/quick-notes.ts';
import { capitalised } from '../../words/terms.ts';
import { lookOf } from '../board/looks.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { RuleLink } from '../rulebook/RuleLink.tsx';

interface UnitCardProps {
  readonly position: Position;
  readonly unit: Unit;
  readonly children?: ReactNode;
  onLetGo?(): void;
}

/** All about one unit. */
export function UnitCard({ position, unit, children, onLetGo }: UnitCardProps): ReactElement {
  const formation = position.scenario.formations.find(({ id, name }) => id === unit.formation && name !== unit.name);
  const condition = conditionOf(position, unit).join(' · ');
  const meanings = { ...ABILITY_WORDS, ...quickAbilities(position) };
  const abilities = unit.type.abilities.flatMap((ability) => meanings[ability] ?? []);
  return (
    <section className="card" aria-label={unit.name}>
      <div className="unit-head">
        <CounterPicture look={lookOf(position, unit)} size={64} />
        <div>
          <h3>{unit.name}</h3>
          <p className="quiet">{[unit.type.name, formation?.name].filter((it) => it && it !== unit.name).join(', ')}</p>
          {condition && <p className="unit-condition">{capitalised(condition)}</p>}
        </div>
        {onLetGo && <IconButton icon="close" label="Let go" shortcut="Escape" onClick={onLetGo} />}
      </div>
      <p className="quiet">
        {figuresText(unit.type)}
        {abilities.map(({ words, rule }) => (
          <span key={rule + words}>
            {` ${words} `}
            <RuleLink rule={rule} />
          </span>
        ))}
      </p>
      {children}
    </section>
  );
}
