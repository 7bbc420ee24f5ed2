import type { ReactElement } from 'react';
import { known } from '../../game/knowledge.ts';
import { cellOf } from '../../rules/combat.ts';
import type { Position } from '../../rules/state.ts';
import { LOWEST_ROW } from '../../scenario/results-table.ts';
import { COLUMNS, SIDES, type Side, TURN_PHASES } from '../../scenario/vocabulary.ts';
import { capitalised, counted, figure, listed, phaseName } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Prose } from '../kit/Prose.tsx';
import { htmlOfRule } from '../rulebook/pages.ts';
import './handouts.css';

/** The rules that a table asks for most. */
const CHARTED = ['4.1', '6.2', '8.3', '8.5', '8.6', '7.3', '7.7', '9.1', '9.3', '10.2'];

function Briefing({ position, side }: { position: Position; side: Side }): ReactElement {
  const { scenario, state } = known(position, side);
  const { sides, thresholds, objectives, victory } = scenario;
  const formationOf = (id: string | null): string => scenario.formations.find((it) => it.id === id)?.name ?? '';
  return (
    <article className="handout">
      <p className="label">For {sides[side]} eyes only</p>
      <h2>
        {scenario.name}: {sides[side]} briefing
      </h2>
      <Prose text={scenario.briefing[side] ?? ''} />
      <h3>To win</h3>
      <p>
        After {counted(scenario.turns, 'turn')}, a {sides.allied} score of {figure(thresholds[side].marginal)} or{' '}
        {side === 'allied' ? 'more' : 'less'}.{' '}
        {objectives.length > 0 &&
          `The objectives are ${listed(objectives.map(({ name, hex, points }) => `${name ? `${name} in ` : ''}${hex} (${figure(points)})`))}. `}
        {victory.perLoss > 0 &&
          `Each unit lost, other than a truck, counts ${figure(victory.perLoss)} against its side.`}
      </p>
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
          {state.units
            .filter((unit) => unit.side === side)
            .map(({ id, name, formation, type, hex, turn, status }) => (
              <tr key={id}>
                <th>{name}</th>
                <td>{formationOf(formation)}</td>
                <td>{type.attack}</td>
                <td>{type.class}</td>
                <td>{`${type.range}${type.abilities.includes('long-range') ? '*' : ''}`}</td>
                <td>{type.defence}</td>
                <td>{type.move}</td>
                <td>{hex ?? (status === 'waiting' && turn ? `Turn ${turn}` : capitalised(status))}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </article>
  );
}

function Charts({ position: { scenario } }: { position: Position }): ReactElement {
  const { resultsTable: table, options } = scenario;
  return (
    <article className="handout">
      <h2>{scenario.name}: charts</h2>
      <p>
        A turn: {TURN_PHASES.map((phase) => phaseName(scenario, phase)).join(', ')}. A hex holds {options.stacking}{' '}
        units. The ships have {counted(options.navalPoints, 'point')} on odd turns.
      </p>
      <div className="charts">
        <section>
          <h3>6.5 The results table</h3>
          <table>
            <thead>
              <tr>
                {['Die', ...COLUMNS].map((it) => (
                  <th key={it}>{it}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {table
                .map((_, index) => index + LOWEST_ROW)
                .map((row) => (
                  <tr key={row}>
                    <th>{figure(row)}</th>
                    {COLUMNS.map((column) => (
                      <td key={column}>{cellOf(table, column, row).replace('-', '–')}</td>
                    ))}
                  </tr>
                ))}
            </tbody>
          </table>
          <p>X eliminates. D disperses. DD disperses, and eliminates a unit already dispersed.</p>
        </section>
        {CHARTED.map((rule) => (
          // biome-ignore lint/security/noDangerouslySetInnerHtml: the text is the project's own, fixed at build time
          <section key={rule} dangerouslySetInnerHTML={{ __html: htmlOfRule(rule) }} />
        ))}
      </div>
    </article>
  );
}

/** A briefing for each side and the charts, each beginning a page. */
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
        <Charts position={position} />
      </main>
    </div>
  );
}
