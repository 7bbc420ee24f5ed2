import type { Token } from '../../modules/bag/facts.ts';
import type { Feature, ModuleChange } from '../../modules/overrides.ts';
import type { Order } from '../../rules/orders.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { batteryName, between, counted, timeWords, unitName } from '../terms.ts';
import { tableName, visibilityWords } from './contacts.ts';

export function drawWords({ sides }: Scenario, token: Token): string {
  return token === 'timer' ? 'the timer' : `the ${sides[token]} token`;
}

export const FEATURE_WORDS: Record<Feature, string> = {
  smoke: 'smoke',
  flare: 'flare',
  foxholes: 'foxholes',
  fuel: 'fuel dump',
  kit: 'aid kit',
};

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
      return order.by ? `${name(order.by)}: ${scenario.modules.quick ? 'heal' : 'rally'} ${name(order.unit)}` : null;
    case 'barrage':
      return `${batteryName(scenario, order.battery)}: fire on ${order.hex}`;
    case 'breach':
      return `${name(order.unit)}: fire a Bangalore toward ${order.hex}`;
    case 'mark':
      return `${name(order.unit)}: mark a path in ${order.hex}`;
    case 'shoot':
      return `${name(order.unit)}: shoot at the dump in ${order.hex}`;
    case 'bombard':
      return `${name(order.unit)}: call the barrage on ${order.hex}`;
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
      return `left ${batteryName(scenario, change.battery)} with ${counted(change.shots, scenario.modules.contacts ? 'mission' : 'shot')}`;
    case 'add-contact':
      return `marked contact ${change.grade} in ${change.hex} (${tableName(scenario, change.table)})`;
    case 'remove-contact':
      return `took the contact marker from ${change.hex}`;
    case 'add-feature': {
      const article = { smoke: '', foxholes: '', flare: 'a ', fuel: 'a ', kit: 'an ' }[change.feature];
      return `put ${article}${FEATURE_WORDS[change.feature]} in ${change.hex}`;
    }
    case 'remove-feature':
      return `took the ${FEATURE_WORDS[change.feature]} from ${change.hex}`;
    case 'set-visibility':
      return `changed the visibility to ${visibilityWords(change.light, change.weather).toLowerCase()}`;
    case 'set-ammunition':
      return `left ${unitName(scenario, change.unit)} with ${counted(change.shots, 'shot')}`;
    case 'set-orders':
      return `left ${counted(change.orders, 'order')} to give in this turn`;
    case 'set-tally': {
      const count = scenario.modules.quick?.game === 'demolition' ? 'damage done' : 'points';
      return `set the ${scenario.sides[change.side]} side's ${count} at ${change.tally}`;
    }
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
