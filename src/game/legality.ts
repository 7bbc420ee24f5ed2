import { findUnit } from '../rules/lookup.ts';
import { actorsOf, type Order, type OrderType, orderSchema } from '../rules/orders.ts';
import { firstRefusal, no, type Refusal, RuleError } from '../rules/refusal.ts';
import type { Ruling } from '../rules/ruling.ts';
import type { Position } from '../rules/state.ts';
import { whyNotLed } from '../rules/units.ts';
import { pathText } from '../scenario/input-error.ts';
import type { Decision } from '../sequence/decision.ts';
import { askingIn } from '../sequence/step.ts';

/** Null once the game is over. */
export function decisionIn(position: Position): Decision | null {
  return askingIn(position.state)?.decision(position, position.state.pending[0]) ?? null;
}

/** Does the game take orders of this type now? */
export function isDue({ state }: Position, type: OrderType): boolean {
  return askingIn(state)?.orders[type] !== undefined;
}

const WHEN_DUE: Record<OrderType, Refusal> = {
  end: no('3.4', 'The phase cannot end now.'),
  pass: no('10.1', 'There is no opportunity fire to pass up.'),
  roll: no('3.4', 'No die is wanted now.'),
  place: no('3.7', 'Works are placed at the start of a free set-up.'),
  lift: no('3.7', 'Works are lifted only while they are being placed.'),
  assign: no('3.7', 'Boats are assigned their waves in a free set-up, and are then bound by them.'),
  withdraw: no('3.7', 'A unit is taken back only while its side is setting up.'),
  deploy: no('3.1', 'Units deploy only in the German set-up.'),
  stage: no('8.1', 'Boats are placed in the staging phase.'),
  land: no('8.4', 'Boats land in the landing phase.'),
  lose: no('8.8', 'No hex is overstacked.'),
  fire: no('3.2', 'Units fire in their own fire phase.'),
  plot: no('7.2', 'Fire is plotted in your own fire phase.'),
  cancel: no('7.2', 'A plot is cancelled in one of your own phases.'),
  naval: no('7.5', 'The ships fire in the British fire phase.'),
  demolish: no('9.5', 'An AVRE demolishes in its own fire phase.'),
  move: no('3.2', 'Units move in their own movement phase.'),
  load: no('4.7', 'Units load in their own movement phase.'),
  unload: no('4.7', 'Units unload in their own movement phase.'),
  bridge: no('9.6', 'Bridges are laid in the movement phase.'),
  carpet: no('9.7', 'Carpets are laid in the movement phase.'),
  overrun: no('11.1', 'Armour overruns in its own movement phase.'),
  clear: no('9.3', 'A flail clears in the movement phase, and an engineer in the assault phase.'),
  assault: no('11.2', 'Infantry assault in their own assault phase.'),
  lay: no('14.8', 'Charges are laid in your own movement phase.'),
  cut: no('14.8', 'Charges are cut in your own movement phase.'),
  blow: no('14.9', 'Charges are blown in your own movement phase.'),
  spot: no('15.3', 'Patrols spot in the night before the battle.'),
  register: no('15.8', 'Patrols register targets in the night before the battle.'),
  return: no('15.9', 'Patrols return in the night before the battle.'),
  rally: no('16.6', 'Units rally only on a token from the bag, or on a night patrol.'),
  cover: no('16.7', 'Nobody who could take cover is being fired on.'),
  barrage: no('16.10', 'Off-map guns fire on a token from the bag, or under section 17 in the Allied fire phase.'),
  breach: no('17.14', 'Bangalores are fired in your own assault phase.'),
  mark: no('17.15', 'Paths are marked in your own assault phase.'),
  shoot: no('18.11', 'Dumps are shot at in a quick battle.'),
  bombard: no('18.10', 'That barrage belongs to a quick battle.'),
};

function untimely({ state }: Position, { kind }: Decision, type: OrderType): Refusal {
  if (kind === 'roll') return no('3.4', 'A die must be rolled first.');
  if (kind === 'opportunity-fire') return no('10.1', 'Opportunity fire must be taken or passed first.');
  if (kind === 'overstack') return no('8.8', 'The overstacked hex must lose a unit first.');
  if (kind === 'take-cover') return no('16.7', 'The target must first take cover or stand fast.');
  return state.phase === 'allied.landing' && type === 'move'
    ? no('8.4', 'Every boat lands before any unit moves.')
    : WHEN_DUE[type];
}

const missing = (id: string): Refusal => no('2.1', `There is no unit "${id}".`);

function whyUnknown(position: Position, { seat }: Decision, order: Order): Refusal | null {
  const hexes = 'path' in order ? order.path : 'hex' in order ? [order.hex] : [];
  return (
    firstRefusal(actorsOf(order), (id) => {
      const unit = findUnit(position, id);
      if (!unit) return missing(id);
      if (unit.side !== seat) return no('3.2', `${unit.name} belongs to the other side.`);
      // 3.11: a commander rallies the units of any command.
      return order.type === 'rally' && (order.by ?? id) !== id ? null : whyNotLed(unit);
    }) ??
    firstRefusal('targets' in order ? order.targets : [], (id) => (findUnit(position, id) ? null : missing(id))) ??
    firstRefusal(hexes, (hex) => whyOffMap(position, hex))
  );
}

export function whyOffMap({ scenario }: Position, hex: string): Refusal | null {
  return scenario.board.has(hex) ? null : no('1.1', `There is no hex "${hex}" on this map.`);
}

/** The one test of legality, for `play`, the highlights and the computer. */
export function whyNot(position: Position, order: Order): Refusal | null {
  const asking = askingIn(position.state);
  if (!asking) return no('12.2', 'The game is over.');
  const [under] = position.state.pending;
  const decision = asking.decision(position, under);
  const ruling = asking.orders[order.type] as Ruling<OrderType> | undefined;
  if (!ruling) return untimely(position, decision, order.type);
  return whyUnknown(position, decision, order) ?? ruling.whyNot(position, order, under);
}

/** Copies a well-formed order. Throws a RuleError for anything else. */
export function readOrder(input: unknown): Order {
  const parsed = orderSchema.safeParse(input);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(({ path, message }) => [pathText(path), message].filter(Boolean).join(': '));
  throw new RuleError(no('3.4', `That is not a well-formed order (${causes.join('; ')}).`));
}
