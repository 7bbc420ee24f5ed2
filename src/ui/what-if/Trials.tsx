import { type ReactElement, type ReactNode, useCallback, useState } from 'react';
import type { HexId } from '../../hex/id.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { anySeed } from '../../table/dice.ts';
import { LOSSES } from '../../what-if/tally.ts';
import { TRIALS } from '../../what-if/trials.ts';
import { AimList, aimsOpenTo } from './AimList.tsx';
import { Coast } from './Coast.tsx';
import { Legend } from './Legend.tsx';
import { Causes, HexByHex, Spread } from './Losses.tsx';
import { GERMAN_FIRE, openingPlan } from './plan.ts';
import { Tick } from './Tick.tsx';
import { useLandings } from './use-landings.ts';
import { changeFrom, summaryOf } from './words.ts';
import './trials.css';

/**
 * The landings of the wave in `known`, as it stood when first shown. A change of aim meets the same dice. `children`
 * says what else is taken for granted.
 */
export function Trials({ known, children }: { known: Position; children?: ReactNode }): ReactElement {
  const [plan, setPlan] = useState(() => openingPlan(known, anySeed()));
  const [marked, setMarked] = useState<string | null>(null);
  const { position, aims, isUnderFire } = plan;
  const { scenario, state } = position;
  const { tally, earlier } = useLandings(plan);
  const isDone = tally.landings === TRIALS;
  const causes = LOSSES.filter((cause) => isUnderFire || cause !== 'opportunity');
  const hasDefenders = state.units.some(({ side, status }) => side === 'german' && status === 'ashore');
  const afloat = state.units.filter(({ status }) => status === 'afloat').length;

  const aim = useCallback(
    (boat: Placed, hex: HexId): void => setPlan((last) => ({ ...last, aims: { ...last.aims, [boat.id]: hex } })),
    [],
  );
  const aimAtNext = useCallback(
    (boat: Placed): void => {
      const open = aimsOpenTo(position, boat);
      aim(boat, open[(open.indexOf(aims[boat.id] as HexId) + 1) % open.length] as HexId);
    },
    [position, aims, aim],
  );

  return (
    <>
      <div className="trials-summary">
        <p role="status">
          {isDone ? summaryOf(tally, afloat) : 'Landing…'}{' '}
          {isDone && earlier && <b className="trials-change">{changeFrom(earlier, tally)}</b>}
        </p>
        {!isDone && <progress aria-label="Landings made" value={tally.landings} max={TRIALS} />}
      </div>
      <Coast {...{ position, aims, marked, tally }} onBoat={aimAtNext} />
      <Legend />
      <div className="trials-body">
        <AimList {...{ position, aims }} onAim={aim} onMark={setMarked} />
        <Causes {...{ tally, causes }} />
        <Spread tally={tally} />
        <div className="trials-controls">
          {hasDefenders && (
            <Tick checked={isUnderFire} onChange={(it) => setPlan({ ...plan, isUnderFire: it })}>
              {scenario.sides.german} opportunity fire, at {GERMAN_FIRE.odds} or better
            </Tick>
          )}
          <button type="button" onClick={() => setPlan({ ...plan, seed: anySeed() })}>
            Land again with new dice
          </button>
        </div>
      </div>
      <p className="quiet">
        Opportunity fire is {isUnderFire ? 'included, but not' : 'not included, nor is'} fire at the boats offshore.{' '}
        {known.state.fog && 'Only the units and mines that you know of count. '}
        Units ashore stay where they are, and a full hex loses the newcomer. {children}
      </p>
      <HexByHex {...{ tally, causes }} board={scenario.board} />
    </>
  );
}
