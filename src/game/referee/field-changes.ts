import type { HexId } from '../../hex/id.ts';
import type { ModuleChange } from '../../modules/overrides.ts';
import { quickOf, rulesOf } from '../../modules/quick/battle.ts';
import type { GameEvent } from '../../rules/events.ts';
import { stackIn } from '../../rules/lookup.ts';
import { BY_THE_REFEREE as rule } from '../../rules/overrides.ts';
import type { Position } from '../../rules/state.ts';
import { givesDirections } from '../../scenario/contacts-checks.ts';
import { enemyOf, sideOf } from '../../scenario/vocabulary.ts';
import { featuresIn, winningTally } from '../features.ts';
import { insist, insistOnMap, unitNamed } from './changes.ts';

// 3.10: the overrides of a mission (section 17) and of a quick battle (section 18).

type ChangeOf<Type extends ModuleChange['type']> = ModuleChange & { type: Type };

export const IN_A_MISSION = 'That belongs to a mission with contacts.';
export const IN_A_QUICK_BATTLE = 'That belongs to a quick battle.';
const SO_ALREADY = 'It is so already.';

export function contactChange(position: Position, change: ChangeOf<'add-contact' | 'remove-contact'>): GameEvent {
  const [{ hex }, { contacts }] = [change, position.state];
  insist(contacts, IN_A_MISSION);
  insistOnMap(position, hex);
  const isThere = contacts.markers.some((it) => it.hex === hex);
  if (change.type === 'remove-contact') {
    insist(isThere, `${hex} has no contact marker.`);
    return { type: 'contact-removed', rule, hex };
  }
  const table = position.scenario.modules.contacts?.tables.find(({ id }) => id === change.table);
  insist(table && !givesDirections(table), `This mission has no table of contacts "${change.table}".`);
  insist(!isThere, `${hex} already has a contact marker.`);
  return { type: 'contact-placed', rule, hex, grade: change.grade, table: table.id };
}

/** Fuel fills its hex. A kit may lie under a unit or a flag. */
function hasRoomFor(position: Position, feature: 'fuel' | 'kit', hex: HexId): boolean {
  const { fuel, kits, flags } = quickOf(position);
  const taken = [...fuel, ...kits, ...Object.values(rulesOf(position).bases ?? {})];
  const isInUse = stackIn(position, hex).length > 0 || Object.values(flags ?? {}).some((flag) => flag.hex === hex);
  return !taken.includes(hex) && !(feature === 'fuel' && isInUse);
}

export function featureChange(
  position: Position,
  { type, feature, hex }: ChangeOf<'add-feature' | 'remove-feature'>,
): GameEvent {
  const [hexes, adds] = [featuresIn(position.state)[feature], type === 'add-feature'];
  const isStores = feature === 'fuel' || feature === 'kit';
  insist(hexes, isStores ? IN_A_QUICK_BATTLE : IN_A_MISSION);
  insistOnMap(position, hex);
  insist(hexes.includes(hex) !== adds, `${hex} has ${adds ? 'its' : 'no'} ${feature}${adds ? ' already' : ''}.`);
  if (isStores) {
    insist(!adds || hasRoomFor(position, feature, hex), `${hex} has no room for the ${feature}.`);
    return { type: 'stores-set', rule, hex, stores: feature === 'kit' ? 'kits' : feature, areThere: adds };
  }
  if (feature === 'foxholes') return { type: 'foxholes-set', rule, hex, areDug: adds };
  if (feature === 'smoke') return { type: adds ? 'smoke-laid' : 'smoke-lifted', rule, hex };
  return { type: adds ? 'flare-lit' : 'flare-died', rule, hex };
}

export function visibilityChange(
  { state: { contacts } }: Position,
  { light, weather }: ChangeOf<'set-visibility'>,
): GameEvent {
  insist(contacts, IN_A_MISSION);
  insist(contacts.light !== light || contacts.weather !== weather, SO_ALREADY);
  return { type: 'visibility-changed', rule, light, weather };
}

export function ammunitionChange(position: Position, { unit, shots }: ChangeOf<'set-ammunition'>): GameEvent {
  const { name, rounds } = unitNamed(position, unit);
  insist(rounds !== undefined, `The shots of ${name} are not counted.`);
  insist(rounds !== shots, SO_ALREADY);
  return { type: 'rearmed', rule, unit, rounds: shots };
}

export function ordersChange({ state: { quick, phase } }: Position, { orders }: ChangeOf<'set-orders'>): GameEvent {
  insist(quick && phase.endsWith('.orders'), "Orders are counted only in a side's turn of a quick battle.");
  insist(quick.ordersLeft !== orders, SO_ALREADY);
  return { type: 'orders-set', rule, side: sideOf(phase), orders };
}

export function tallyChange(position: Position, { side, tally }: ChangeOf<'set-tally'>): GameEvent {
  const most = winningTally(position.scenario);
  insist(most, 'Only Hold the Crossroads and Demolition keep a tally.');
  insist(tally <= most, `The tally goes no higher than ${most}.`);
  insist(quickOf(position).tally[side] !== tally, SO_ALREADY);
  const [{ game, bases }, owner] = [rulesOf(position), enemyOf(side)];
  return game === 'demolition' && bases
    ? { type: 'dump-damaged', rule, side: owner, hex: bases[owner], damage: tally }
    : { type: 'crossroads-scored', rule, side, points: tally };
}
