import type { HexId } from '../hex/id.ts';
import { allowanceOf } from '../scenario/free-setup.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { whyClosed } from './ground.ts';
import { unitOf } from './lookup.ts';
import { no, type Refusal } from './refusal.ts';
import type { Ruling } from './ruling.ts';
import type { Position, Unit } from './state.ts';
import { isLed, nameAndMore, whyNotAshore } from './units.ts';

export function hasSetupZone({ scenario }: Position): boolean {
  return scenario.options.freeSetup ? allowanceOf(scenario).garrison.length > 0 : scenario.setup !== undefined;
}

/** 3.1 and 3.8 */
export function setupZone(scenario: Scenario): readonly HexId[] {
  return scenario.options.freeSetup ? [...allowanceOf(scenario).garrisonZone] : (scenario.setup?.german ?? []);
}

function isInZone(scenario: Scenario, hex: HexId): boolean {
  return scenario.options.freeSetup ? allowanceOf(scenario).garrisonZone.has(hex) : setupZone(scenario).includes(hex);
}

function isUndeployed({ side, status, enter, carrier }: Unit): boolean {
  return side === 'german' && status === 'waiting' && !enter && !carrier;
}

/** 3.7: the Germans who start on the map, and are not on it yet. */
export function undeployed({ state }: Position): Unit[] {
  return state.units.filter(isUndeployed).filter(isLed);
}

/** 3.8: a unit with no hex open to it does not hold up the game. */
export function whyDeploymentUnfinished(position: Position): Refusal | null {
  const missing = undeployed(position).filter((unit) =>
    setupZone(position.scenario).some((hex) => !whyClosed(position, unit, 'anywhere', hex)),
  );
  return missing.length > 0 ? no('3.7', `${nameAndMore(missing)} must still be placed.`) : null;
}

/** 3.1 and 3.7 */
export const deploy: Ruling<'deploy'> = {
  whyNot(position, order) {
    const { scenario } = position;
    const unit = unitOf(position, order.unit);
    if (unit.carrier) return no('3.1', `${unit.name} goes with its carrier.`);
    if (!isInZone(scenario, order.hex))
      return no(scenario.options.freeSetup ? '3.8' : '3.1', `${order.hex} is outside the set-up zone.`);
    return (isUndeployed(unit) ? null : whyNotAshore(unit)) ?? whyClosed(position, unit, 'anywhere', order.hex);
  },
  outcome: ({ scenario }, { unit, hex }) => ({
    events: [{ type: 'deployed', rule: scenario.options.freeSetup ? '3.7' : '3.1', unit, hex }],
  }),
};

export const withdraw: Ruling<'withdraw'> = {
  whyNot(position, order) {
    const unit = unitOf(position, order.unit);
    if (!position.scenario.options.freeSetup) return no('3.1', 'Only in a free set-up is a unit taken off the map.');
    if (unit.carrier) return no('3.7', `${unit.name} goes with its carrier.`);
    return unit.hex ? null : no('3.7', `${unit.name} is not on the map.`);
  },
  outcome: (_, { unit }) => ({ events: [{ type: 'withdrawn', rule: '3.7', unit }] }),
};
