import type { ReactElement } from 'react';
import type { LessonStep } from '../../lesson/schema.ts';
import { BLUFF_FROM_BEACH, NEVER, ROAD_COST, TERRAIN_COSTS } from '../../rules/ground.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import { figure } from '../../words/terms.ts';
import { lookOf } from '../board/looks.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import { Results } from '../panel/RollCard.tsx';
import { SequenceDiagram } from '../replay/SequenceDiagram.tsx';
import '../replay/replay.css';

const MARKS = {
  attack: ['Attack', 'how hard it hits'],
  class: ['Weapon class', 'what it is good against'],
  range: ['Range', 'in hexes'],
  defence: ['Defence', 'how hard it is to hurt'],
  move: ['Movement', 'points each turn'],
};

const { clear, town, woods, beach, stream, marsh } = TERRAIN_COSTS;

const COSTS = {
  'Along a road': clear.map(() => ROAD_COST),
  Clear: clear,
  Town: town,
  Woods: woods,
  Beach: beach,
  'Bluff, from a beach': BLUFF_FROM_BEACH,
  Stream: stream,
  Marsh: marsh,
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

function Costs(): ReactElement {
  return (
    <table className="figures costs">
      <caption className="label">Points to enter a hex</caption>
      <thead>
        <tr>
          {['Ground', 'On foot', 'Armour', 'Truck'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(COSTS).map(([ground, [foot, armour, truck]]) => (
          <tr key={ground}>
            <th>{ground}</th>
            {Object.entries({ foot, armour, truck }).map(([kind, cost = NEVER]) => (
              <td key={kind}>{cost === NEVER ? 'no' : figure(cost)}</td>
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
  return show === 'costs' ? <Costs /> : <Anatomy position={position} id={show.counter} />;
}
