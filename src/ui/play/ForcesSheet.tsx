import type { ReactElement } from 'react';
import type { Position, Unit } from '../../rules/state.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import { lookOf } from '../board/looks.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import { Sheet } from '../kit/Sheet.tsx';

function groupOf({ side, status, turn, enter }: Unit): string {
  if (status === 'waiting' && turn === null) return side === 'allied' ? 'Wave not known' : 'Not yet placed';
  if (status === 'waiting')
    return enter ? `Enters from turn ${turn}, at ${enter.join(' or ')}` : `Lands on turn ${turn}`;
  if (status === 'unseen') return 'Out of sight';
  if (status === 'returned') return 'Reported in';
  return status === 'eliminated' ? 'Eliminated' : 'On the map';
}

const rankOf = ({ status, turn }: Unit): number =>
  status === 'waiting'
    ? (turn ?? 0)
    : status === 'eliminated'
      ? 2000
      : status === 'unseen'
        ? 1500
        : status === 'returned'
          ? 1750
          : 1000;

export const forcesTitle = ({ state }: Position): string => (state.quick ? 'Forces' : 'Forces and waves');

/** Who is still to come, who is on the map, and who has been lost. */
export function ForcesSheet({ position, onClose }: { position: Position; onClose(): void }): ReactElement {
  return (
    <Sheet title={forcesTitle(position)} className="forces" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard */}
      <div className="forces-sides" tabIndex={0} data-first>
        {SIDES.map((side) => {
          const units = position.state.units.filter((unit) => unit.side === side).sort((a, b) => rankOf(a) - rankOf(b));
          return (
            <section key={side}>
              <h3>{position.scenario.sides[side]}</h3>
              {[...new Set(units.map(groupOf))].map((group) => (
                <div key={group}>
                  <p className="label">{group}</p>
                  <ul>
                    {units
                      .filter((unit) => groupOf(unit) === group)
                      .map((unit) => (
                        <li key={unit.id} title={unit.name}>
                          <CounterPicture look={lookOf(position, unit)} size={54} />
                          <span className="unseen">{unit.name}</span>
                        </li>
                      ))}
                  </ul>
                </div>
              ))}
            </section>
          );
        })}
      </div>
    </Sheet>
  );
}
