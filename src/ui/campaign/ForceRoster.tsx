import type { ReactElement } from 'react';
import { counterOf } from '../../campaign/campaign.ts';
import { seasoned } from '../../campaign/muster.ts';
import { canUndo, type Progress, presentMission } from '../../campaign/progress.ts';
import { purchaseFor, type Serving, strengthOf } from '../../campaign/roster.ts';
import { EXPERIENCES, type Experience } from '../../campaign/schema.ts';
import { canAfford } from '../../campaign/spending.ts';
import { capitalised, counted, signed } from '../../words/terms.ts';
import type { CounterLook } from '../counters/counter.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import type { Ledger } from './ledger.ts';

/** As it is in the next mission that has it, or else in the last that did. */
function lookOf({ campaign, mission }: Progress, unit: Serving): CounterLook | undefined {
  const { missions } = campaign;
  for (const { scenario } of [...missions.slice(mission), ...missions.toReversed()]) {
    const counter = counterOf(scenario, unit);
    if (!counter) continue;
    const stripe = scenario.formations.find(({ id }) => id === counter.formation)?.colour ?? null;
    const type = seasoned(campaign, counter.type, unit.experience);
    return { type, name: counter.name, stripe, badges: [], passenger: null };
  }
  return undefined;
}

function Chevrons({ experience }: { experience: Experience }): ReactElement {
  return (
    <svg className="campaign-chevrons" viewBox="0 0 12 14" aria-hidden="true">
      {EXPERIENCES.map((it, rank) => (
        <path key={it} d={`M1 ${13 - 4 * rank}l5-3.5 5 3.5`} data-earned={rank <= EXPERIENCES.indexOf(experience)} />
      ))}
    </svg>
  );
}

interface RosterProps {
  readonly progress: Progress;
  readonly ledger: Ledger;
}

function UnitLine({
  progress,
  ledger,
  unit,
  isOpen,
}: RosterProps & { unit: Serving; isOpen: boolean }): ReactElement | null {
  const [look, purchase] = [lookOf(progress, unit), purchaseFor(progress.campaign, unit)];
  if (!look) return null;
  const verb = unit.isLost ? 'Replace' : 'Promote';
  return (
    <li aria-label={look.name} data-standing={unit.isLost ? 'lost' : unit.experience}>
      <CounterPicture look={look} size={44} />
      <p>
        <b>{look.name}</b>
        <span>
          {!unit.isLost && <Chevrons experience={unit.experience} />}
          {unit.isLost ? 'Lost' : capitalised(unit.experience)}
        </span>
      </p>
      {isOpen && purchase && (
        <button
          type="button"
          aria-label={`${verb} ${look.name} for ${counted(purchase.price, 'point')}`}
          disabled={!canAfford(progress, unit)}
          onClick={() => ledger.spendOn(unit.id)}
        >
          {verb} <b>{purchase.price}</b>
        </button>
      )}
      {isOpen && unit.isPromoted && !unit.isLost && <span className="quiet">Promoted</span>}
    </li>
  );
}

/** The force, and the points to spend on it. */
export function ForceRoster({ progress, ledger }: RosterProps): ReactElement {
  const { campaign, roster, points, isUnderWay, actions } = progress;
  const isOpen = actions.length > 0 && !isUnderWay && presentMission(progress) !== undefined;
  const effectOf = (experience: keyof typeof campaign.experience): string => {
    const { attack, defence } = campaign.experience[experience];
    return `${capitalised(experience)}: attack ${signed(attack)}, defence ${signed(defence)}.`;
  };
  return (
    <section className="campaign-leaf campaign-roster" aria-label="The roster">
      <header>
        <div>
          <p className="label">
            {strengthOf(roster)} of {counted(roster.length, 'unit')}
          </p>
          <h2>{campaign.force.name}</h2>
        </div>
        {actions.length > 0 && (
          <p className="campaign-points" role="status">
            <b>{points}</b> {points === 1 ? 'point' : 'points'}
          </p>
        )}
        {isOpen && (
          <div className="buttons">
            <button type="button" disabled={!canUndo(progress)} onClick={() => ledger.undo()}>
              Undo
            </button>
            <button
              type="button"
              className="deed"
              disabled={!roster.some((unit) => canAfford(progress, unit))}
              onClick={() => ledger.spendAll()}
            >
              Spend for me
            </button>
          </div>
        )}
      </header>
      <ul>
        {roster.map((unit) => (
          <UnitLine key={unit.id} {...{ progress, ledger, unit, isOpen }} />
        ))}
      </ul>
      <p className="quiet">
        {effectOf('veteran')} {effectOf('green')} Replacements come green.{' '}
        <RuleLink rule="17.18">How points are earned</RuleLink>
      </p>
    </section>
  );
}
