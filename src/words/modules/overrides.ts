import type { Token } from '../../modules/bag/facts.ts';
import type { ModuleChange } from '../../modules/overrides.ts';
import type { Order } from '../../rules/orders.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { batteryName, between, counted, timeWords, unitName } from '../terms.ts';

export function drawWords({ sides }: Scenario, token: Token): string {
  return token === 'timer' ? 'the timer' : `the ${sides[token]} token`;
}

/** As `orderWords`, for an order of the optional rules. */
export function moduleOrderWords(order: Order, scenario: Scenario): string | null {
  const name = (id: string): string => unitName(scenario, id);
  switch (order.type) {
    case 'lay':
    case 'cut':
      return `${name(order.unit)}: ${order.type} a charge toward ${order.hex}`;
    case 'blow':
      return `${name(order.unit)}: blow the charge ${between(order.hexside)}`;
    case 'spot':
      return `${name(order.unit)}: spot into ${order.hex}`;
    case 'register':
      return `${name(order.unit)}: register ${order.hex}`;
    case 'return':
      return `${name(order.unit)}: report in`;
    case 'rally':
      return order.by ? `${name(order.by)}: rally ${name(order.unit)}` : null;
    case 'barrage':
      return `${batteryName(scenario, order.battery)}: fire on ${order.hex}`;
    default:
      return null;
  }
}

export function moduleDeedOf(change: ModuleChange, scenario: Scenario): string {
  switch (change.type) {
    case 'add-barrier':
      return `put ${change.barrier === 'hedge' ? 'a hedge' : 'wire'} ${between(change.hexside)}`;
    case 'remove-barrier':
      return `took away the ${change.barrier} ${between(change.hexside)}`;
    case 'add-charge':
      return `gave the ${scenario.sides[change.side]} side a charge ${between(change.hexside)}`;
    case 'remove-charge':
      return `took away the ${scenario.sides[change.side]} charge ${between(change.hexside)}`;
    case 'set-clock':
      return `set the clock at ${timeWords(change.minutesLeft)} until dawn`;
    case 'set-shots':
      return `left ${batteryName(scenario, change.battery)} with ${counted(change.shots, 'shot')}`;
    case 'set-activation': {
      const name = unitName(scenario, change.unit);
      const deeds = {
        ready: `made ${name} ready to act`,
        spent: `marked ${name} as having acted`,
        'in-cover': `put ${name} in cover`,
      };
      return deeds[change.stage];
    }
  }
}
