import type { ReactElement } from 'react';
import { winningTally } from '../../game/features.ts';
import { known } from '../../game/knowledge.ts';
import { batteriesIn } from '../../modules/bag/tokens.ts';
import { quickTerms } from '../../report/words.ts';
import type { Position } from '../../rules/state.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { capitalised, counted, figure, listed, turnName, turnWord } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Prose } from '../kit/Prose.tsx';
import { Chart } from '../print/Chart.tsx';
import { MissionBriefing } from './MissionBriefing.tsx';
import './handouts.css';

function ToWin({ scenario, side }: { scenario: Scenario; side: Side }): ReactElement {
  const { sides, thresholds, objectives, victory, modules } = scenario;
  if (modules.quick) return <p>{quickTerms(modules.quick.game, winningTally(scenario), scenario.turns)}</p>;
  return (
    <p>
      After {counted(scenario.turns, turnWord(scenario))}, a {sides.allied} score of {figure(thresholds[side].marginal)}{' '}
      or {side === 'allied' ? 'more' : 'less'}.{' '}
      {objectives.length > 0 &&
        `The objectives are ${listed(objectives.map(({ name, hex, points }) => `${name ? `${name} in ` : ''}${hex} (${figure(points)})`))}. `}
      {victory.perLoss > 0 && `Each unit lost, other than a truck, counts ${figure(victory.perLoss)} against its side.`}
    </p>
  );
}

function Briefing({ position, side }: { position: Position; side: Side }): ReactElement {
  const { scenario, state } = known(position, side);
  const { sides } = scenario;
  const forces = state.units.filter((unit) => unit.side === side);
  const batteries = batteriesIn(position).filter((it) => it.side === side);
  const formationOf = (id: string | null): string => scenario.formations.find((it) => it.id === id)?.name ?? '';
  return (
    <article className="handout handout-briefing">
      <p className="label">For {sides[side]} eyes only</p>
      <h2>
        {scenario.name}: {sides[side]} briefing
      </h2>
      <Prose text={scenario.briefing[side] ?? ''} />
      <h3>To win</h3>
      <ToWin {...{ scenario, side }} />
      {forces.length > 0 && (
        <>
          {' '}
          <h3>Your forces</h3>
          <table>
            <thead>
              <tr>
                {['Unit', 'Formation', 'Attack', 'Class', 'Range', 'Defence', 'Move', 'Where'].map((it) => (
                  <th key={it}>{it}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {forces.map(({ id, name, formation, type, hex, turn, status, rounds }) => (
                <tr key={id}>
                  <th>{rounds === undefined ? name : `${name} (${counted(rounds, 'shot')})`}</th>
                  <td>{formationOf(formation)}</td>
                  <td>{type.attack}</td>
                  <td>{type.class}</td>
                  <td>{`${type.range}${type.abilities.includes('long-range') ? '*' : ''}`}</td>
                  <td>{type.defence}</td>
                  <td>{type.move}</td>
                  <td>{hex ?? (status === 'waiting' && turn ? turnName(scenario, turn) : capitalised(status))}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      {state.contacts && <MissionBriefing {...{ position, side }} />}
      {batteries.length > 0 && (
        <p>
          Off the map:{' '}
          {listed(
            batteries.map(({ name, attack, rounds }) => `${name} (attack ${attack}, ${counted(rounds, 'shot')})`),
          )}
          .
        </p>
      )}
    </article>
  );
}

/** A briefing for each side and the chart, each beginning a page. */
export function Handouts({ position, onBack }: { position: Position; onBack(): void }): ReactElement {
  return (
    <div className="handouts">
      <header>
        <IconButton icon="back" label="Back" onClick={onBack} />
        <h1>Briefings and charts</h1>
        <button type="button" onClick={() => window.print()}>
          Print
        </button>
      </header>
      <main>
        {SIDES.map((side) => (
          <Briefing key={side} {...{ position, side }} />
        ))}
        <div className="handout">
          <Chart scenario={position.scenario} />
        </div>
      </main>
    </div>
  );
}
