import type { ReactElement } from 'react';
import type { LessonStep } from '../../lesson/schema.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { lookOf } from '../board/looks.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import { Results } from '../panel/RollCard.tsx';
import { movementRows } from '../print/chart-tables.ts';
import { SequenceDiagram } from '../replay/SequenceDiagram.tsx';
import '../replay/replay.css';

const MARKS = {
  attack: ['Attack', 'how hard it hits'],
  class: ['Weapon class', 'what it is good against'],
  range: ['Range', 'in hexes'],
  defence: ['Defence', 'how hard it is to hurt'],
  move: ['Movement', 'points each turn'],
};

function Anatomy({ position, id }: { position: Position; id: string }): ReactElement {
  const unit = unitOf(position, id);
  return (
    <figure className="card anatomy" aria-label={`The counter of ${unit.name}`}>
      <CounterPicture look={lookOf(position, unit)} size={132} />
      {Object.entries(MARKS).map(([mark, [name, meaning]]) => (
        <p key={mark} className={`anatomy-${mark}`}>
          <b>{name}</b> <small>{meaning}</small>
        </p>
      ))}
      {unit.type.abilities.includes('long-range') && (
        <figcaption className="quiet">A star after the range: it reaches twice as far, at half strength.</figcaption>
      )}
    </figure>
  );
}

/** The printed chart's, less the column for the combat die, which a learner has yet to meet. */
function Costs({ scenario }: { scenario: Scenario }): ReactElement {
  const [headings = [], ...rows] = movementRows(scenario).map((row) => row.slice(0, -1));
  return (
    <table className="figures costs">
      <caption className="label">Points to enter a hex. A dash means never</caption>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([ground, ...costs]) => (
          <tr key={ground}>
            <th>{ground}</th>
            {headings.slice(1).map((kind, column) => (
              <td key={kind}>{costs[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The chart or picture that a step asks for. Every figure in it is the rules' own. */
export function Figure({
  show,
  position,
}: {
  show: NonNullable<LessonStep['show']>;
  position: Position;
}): ReactElement {
  if (show === 'table') return <Results table={position.scenario.resultsTable} die={null} />;
  if (show === 'sequence') return <SequenceDiagram position={position} />;
  return show === 'costs' ? <Costs scenario={position.scenario} /> : <Anatomy position={position} id={show.counter} />;
}
