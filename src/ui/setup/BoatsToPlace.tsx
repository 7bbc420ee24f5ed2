import type { ReactElement } from 'react';
import { boatsOf, unassigned } from '../../rules/planning.ts';
import { isLed } from '../../rules/units.ts';
import { allowanceOf } from '../../scenario/free-setup.ts';
import { usePlay } from '../play/play.ts';
import { Boat } from './Boat.tsx';
import { dropZone } from './drag.ts';

/** The boats with no wave yet, by sector. One dropped here leaves the table. */
export function BoatsToPlace(): ReactElement {
  const { ask, position: shown } = usePlay().snapshot;
  const position = ask?.position ?? shown;
  const { flotillas } = allowanceOf(position.scenario);
  return (
    <section className="boats-to-place" aria-label="Boats to place" {...dropZone({ out: true })}>
      {unassigned(position).length === 0 && <p className="quiet">Drop a boat here to take it out of the table.</p>}
      {flotillas.map((flotilla) => {
        const boats = boatsOf(position, flotilla).filter((boat) => !boat.berth && isLed(boat));
        const where = flotillas.length > 1 && flotilla.sector ? ` on ${flotilla.sector.name}` : '';
        return (
          boats.length > 0 && (
            <div key={flotilla.sector?.id ?? ''}>
              <h3 className="label">
                To place{where} ({boats.length})
              </h3>
              <ul className="boats">
                {boats.map((boat) => (
                  <li key={boat.id}>
                    <Boat boat={boat} />
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
    </section>
  );
}
