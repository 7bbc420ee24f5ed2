import { chargesLeft } from '../../modules/bocage/charges.ts';
import { isPlaced, passengerOf } from '../../rules/lookup.ts';
import { isConcealed } from '../../rules/spotting.ts';
import type { Position, Unit } from '../../rules/state.ts';
import type { Badge, CounterLook } from '../counters/counter.ts';

function badgesOf(position: Position, unit: Unit): Badge[] {
  const { done } = unit;
  const stage = unit.duty === 'done' ? 'spent' : (unit.duty ?? unit.activation?.stage);
  const earned: Record<Badge, boolean> = {
    dispersed: unit.dispersed,
    fired: done.fired !== null || done.assaulted,
    stuck: done.halted === 'hedge',
    moved: stage !== 'spent' && done.halted !== 'hedge' && (done.spent > 0 || done.transport !== null),
    forfeit: unit.forfeit,
    plotted: unit.plot !== null,
    spotted: unit.spotted,
    concealed: isPlaced(unit) && !unit.carrier && isConcealed(position, unit),
    active: stage === 'active',
    acted: stage === 'spent',
    covered: stage === 'in-cover',
  };
  return (Object.keys(earned) as Badge[]).filter((badge) => earned[badge]);
}

export function lookOf(position: Position, unit: Unit): CounterLook {
  // 14.8: under fog of war only its own side knows what an engineer has laid.
  const isKnown = !position.state.fog || position.state.fog.knownTo === unit.side;
  return {
    type: unit.type,
    name: unit.name,
    stripe: position.scenario.formations.find(({ id }) => id === unit.formation)?.colour ?? null,
    badges: badgesOf(position, unit),
    rounds: unit.rounds,
    charges: isKnown ? chargesLeft(position, unit) : 0,
    passenger: passengerOf(position, unit)?.type ?? null,
  };
}
