import type { ReactElement } from 'react';
import { mayTakeCover, type Skirmish } from '../../what-if/skirmish.ts';
import { UNDER_THE_BAG } from './example.ts';
import { Tick } from './Tick.tsx';

interface ModuleFieldsProps {
  readonly skirmish: Skirmish;
  onChange(change: Partial<Skirmish>): void;
}

/** A mission and a quick battle each have their own, and neither takes the bag. */
export function ModuleFields({ skirmish, onChange }: ModuleFieldsProps): ReactElement {
  const { mission, quick, side } = skirmish;
  return (
    <div className="explorer-ticks">
      {mission && side === 'allied' && (
        <Tick checked={mission.led} onChange={(led) => onChange({ mission: { ...mission, led } })}>
          Leadership
        </Tick>
      )}
      {quick && (
        <Tick checked={quick.shaken} onChange={(shaken) => onChange({ quick: { shaken } })}>
          Attacker dispersed
        </Tick>
      )}
      {!mission && !quick && <BagFields {...{ skirmish, onChange }} />}
    </div>
  );
}

/** Section 16, under which elite units and snipers count too. */
function BagFields({ skirmish, onChange }: ModuleFieldsProps): ReactElement {
  const { bag, manner } = skirmish;
  return (
    <>
      <Tick checked={bag !== null} onChange={(it) => onChange({ bag: it ? UNDER_THE_BAG : null })}>
        Under the bag
      </Tick>
      {bag && manner === 'direct' && (
        <Tick checked={bag.moved} onChange={(moved) => onChange({ bag: { ...bag, moved } })}>
          On the move
        </Tick>
      )}
      {bag && mayTakeCover(skirmish) && (
        <Tick checked={bag.down} onChange={(down) => onChange({ bag: { ...bag, down } })}>
          Target in cover
        </Tick>
      )}
    </>
  );
}
