import type { ReactElement } from 'react';
import { isInCover, mayBeAfloat, type Skirmish } from '../../what-if/skirmish.ts';
import { Segments } from '../kit/Segments.tsx';
import { Stepper } from './Stepper.tsx';
import { Tick } from './Tick.tsx';

const LAND = { clear: 'Clear', town: 'Town', woods: 'Woods', marsh: 'Marsh', beach: 'Beach', stream: 'Stream' };
const [USUAL_FORT, STRONGEST_FORT] = [20, 999];

interface GroundFieldsProps {
  readonly skirmish: Skirmish;
  onChange(change: Partial<Skirmish>): void;
}

export function GroundFields({ skirmish, onChange }: GroundFieldsProps): ReactElement {
  const { ground, fort, uphill, spotted, hedge, mission, quick } = skirmish;
  const labels = { ...LAND, ...(mayBeAfloat(skirmish) && { sea: 'Afloat' }) } as Record<Skirmish['ground'], string>;
  return (
    <>
      <Segments legend="Ground" value={ground} labels={labels} onChange={(it) => onChange({ ground: it })} />
      {ground !== 'sea' && (
        <div className="explorer-ticks">
          <Tick checked={uphill} onChange={(it) => onChange({ uphill: it })}>
            Uphill
          </Tick>
          {isInCover(skirmish) && (
            <Tick checked={spotted} onChange={(it) => onChange({ spotted: it })}>
              Spotted
            </Tick>
          )}
          {!quick && (
            <Tick checked={hedge} onChange={(it) => onChange({ hedge: it })}>
              Behind a hedge
            </Tick>
          )}
          {mission && (
            <Tick checked={mission.dugIn} onChange={(dugIn) => onChange({ mission: { ...mission, dugIn } })}>
              In foxholes
            </Tick>
          )}
          <Tick checked={fort !== null} onChange={(it) => onChange({ fort: it ? USUAL_FORT : null })}>
            In a fort
          </Tick>
          {fort !== null && (
            <Stepper
              label="Defence"
              name="The fort’s defence"
              value={fort}
              most={STRONGEST_FORT}
              onChange={(it) => onChange({ fort: it })}
            />
          )}
        </div>
      )}
    </>
  );
}
