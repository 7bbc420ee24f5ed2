import type { ReactElement, ReactNode } from 'react';
import { type Attack, modifierOf, type Share } from '../../rules/attack.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import { FACTOR_REASONS, MODIFIER_REASONS, timesText } from '../../words/arithmetic.ts';
import { figure, listed, percent, signed } from '../../words/terms.ts';
import { firerName } from '../../words/working.ts';
import { boatsStruck, fatesOf } from '../orders/forecasts.ts';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import './odds.css';

interface OddsProps {
  readonly position: Position;
  readonly attack: Attack;
}

const SHELTERS = { fort: { words: 'the fort', rule: '6.3' }, craft: { words: 'the landing craft', rule: '8.2' } };

function Reason({ words, rule, linked }: { words: string; rule: string; linked: boolean }): ReactNode {
  return linked ? <RuleLink rule={rule}>{words}</RuleLink> : words;
}

/** "13 ×2 close range" */
export function Working({ share, linked }: { share: Share; linked: boolean }): ReactElement | null {
  if (share.factors.length === 0) return null;
  return (
    <span className="working">
      {figure(share.printed)}
      {share.factors.map((factor) => (
        <span key={factor.reason}>
          {` ${timesText(factor)} `}
          <Reason {...FACTOR_REASONS[factor.reason]} linked={linked} />
        </span>
      ))}
    </span>
  );
}

/** Each attacker's part in the strength. */
export function Shares({ position, attack, linked }: OddsProps & { linked: boolean }): ReactElement {
  return (
    <ul className="sums">
      {attack.shares.map((share) => (
        <li key={share.unit}>
          <span>
            {firerName(position.scenario, share)} <Working share={share} linked={linked} />
          </span>
          <b>{figure(share.strength)}</b>
        </li>
      ))}
    </ul>
  );
}

/** The strengths, the column that they come to, and what changes the die. */
export function Totals({ attack, linked }: { attack: Attack; linked: boolean }): ReactElement {
  const { strength, defence, shelter, column, shifted, modifiers } = attack;
  const reasons = [
    ...(shelter ? [{ ...SHELTERS[shelter], lead: 'Defence of ' }] : []),
    ...(shifted
      ? [
          {
            words: attack.manner === 'overrun' ? 'overrun' : 'engineers with infantry',
            rule: '11.3',
            lead: 'One column up: ',
          },
        ]
      : []),
    ...modifiers.map(({ reason, value }) => ({ ...MODIFIER_REASONS[reason], lead: `Die ${signed(value)} ` })),
  ];
  return (
    <div className="totals">
      <p className="totals-odds">
        <span>
          {strength === null || defence === null ? 'Mines attack at' : `${figure(strength)} against ${figure(defence)}`}
        </span>
        <b>{column ?? 'below 1-4'}</b>
        {modifiers.length > 0 && <span>die {signed(modifierOf(attack))}</span>}
      </p>
      {reasons.length > 0 && (
        <p className="totals-reasons">
          {reasons.map(({ lead, ...reason }) => (
            <span key={reason.words}>
              {lead}
              <Reason {...reason} linked={linked} />
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

function FateBar({ position, attack }: OddsProps): ReactElement {
  const { eliminated, dispersed, shakenEliminated } = fatesOf(position, attack);
  const shaken = attack.targets.map((id) => unitOf(position, id)).filter((unit) => unit.dispersed);
  const fates = [
    { fate: 'eliminated', name: 'Eliminated', chance: eliminated },
    { fate: 'dispersed', name: 'Dispersed', chance: dispersed },
    { fate: 'unhurt', name: 'No effect', chance: 1 - eliminated - dispersed },
  ].filter(({ chance }) => chance > 0.01);
  return (
    <div className="chances">
      <div className="chances-bar" aria-hidden="true">
        {fates.map(({ fate, chance }) => (
          <span key={fate} className={fate} style={{ width: percent(chance) }} />
        ))}
      </div>
      <ul>
        {fates.map(({ fate, name, chance }) => (
          <li key={fate}>
            {name} <b>{percent(chance)}</b>
          </li>
        ))}
      </ul>
      {shaken.length > 0 && shakenEliminated > eliminated && (
        <p className="quiet">
          {listed(shaken.map(({ name }) => name))}, already dispersed: {percent(shakenEliminated)} eliminated.
        </p>
      )}
    </div>
  );
}

/** The chance of each fate; for a shot at the boats, on each boat that it may find. */
export function Chances({ position, attack }: OddsProps): ReactElement {
  const boats = boatsStruck(position, attack);
  if (boats.length < 2) return <FateBar {...{ position, attack }} />;
  return (
    <table className="boats-struck">
      <thead>
        <tr>
          <th>It finds</th>
          <th>Odds</th>
          <th>Elim.</th>
          <th>Disp.</th>
        </tr>
      </thead>
      <tbody>
        {boats.map(({ boat, chance, attack: struck }) => {
          const { eliminated, dispersed } = fatesOf(position, struck);
          return (
            <tr key={boat.id}>
              <td>
                <b>{percent(chance)}</b> {boat.name}
              </td>
              <td>
                {[struck.column ?? 'none', modifierOf(struck) !== 0 && signed(modifierOf(struck))]
                  .filter(Boolean)
                  .join(' ')}
              </td>
              <td>{percent(eliminated)}</td>
              <td>{percent(dispersed)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
