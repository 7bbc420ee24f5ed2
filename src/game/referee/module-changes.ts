import { type Hexside, hexesBeside } from '../../hex/hexside.ts';
import { batteriesIn } from '../../modules/bag/tokens.ts';
import { liveCharges } from '../../modules/bocage/charges.ts';
import { isBarred } from '../../modules/bocage/hedges.ts';
import { agencyOf } from '../../modules/contacts/support.ts';
import type { ModuleChange } from '../../modules/overrides.ts';
import { minutesLeft, reconOf } from '../../modules/recon/clock.ts';
import { isNight } from '../../modules/recon/rule-hooks.ts';
import type { GameEvent } from '../../rules/events.ts';
import { secretOf } from '../../rules/intelligence.ts';
import { BY_THE_REFEREE as rule } from '../../rules/overrides.ts';
import type { Position } from '../../rules/state.ts';
import { whyNoHexside } from '../../scenario/hexsides.ts';
import { isVehicle, type Side } from '../../scenario/vocabulary.ts';
import { insist, unitNamed } from './changes.ts';
import {
  ammunitionChange,
  contactChange,
  featureChange,
  ordersChange,
  tallyChange,
  visibilityChange,
} from './field-changes.ts';

type ChangeOf<Field extends string> = Extract<ModuleChange, Record<Field, unknown>>;

/** The hexside as the board spells it. */
export function hexsideNamed({ scenario: { board, modules } }: Position, name: string): Hexside {
  insist(modules.bocage, 'Hedges, wire and charges belong to the bocage rules, which this game does not use.');
  const fault = whyNoHexside(board, name);
  insist(!fault, `${fault}.`);
  return board.hexside(...hexesBeside(name));
}

export function hasCharge(position: Position, side: Side, hexside: Hexside): boolean {
  return liveCharges(position).some((it) => it.hexside === hexside && it.side === side);
}

export function insistOnRoomForCharge(position: Position, side: Side, hexside: Hexside): void {
  insist(isBarred(position.scenario.board, hexside), `There is no hedge or wire on ${hexside}.`);
  insist(!hasCharge(position, side, hexside), `That side already has a charge on ${hexside}.`);
}

function barrierChange(position: Position, { type, barrier, hexside: name }: ChangeOf<'barrier'>): GameEvent {
  const { board } = position.scenario;
  const hexside = hexsideNamed(position, name);
  const stands = { hedge: board.hedges.has(hexside), wire: board.wire.has(hexside) };
  const adds = type === 'add-barrier';
  insist(stands[barrier] !== adds, `${hexside} has ${adds ? 'its' : 'no'} ${barrier}${adds ? ' already' : ''}.`);
  return { type: 'hexside-changed', rule, hexside, ...stands, [barrier]: adds, cause: 'referee' };
}

function chargeChange(position: Position, { type, side, hexside: name }: ChangeOf<'side' | 'hexside'>): GameEvent {
  const hexside = hexsideNamed(position, name);
  const isLive = type === 'add-charge';
  if (isLive) insistOnRoomForCharge(position, side, hexside);
  else insist(hasCharge(position, side, hexside), `That side has no charge on ${hexside}.`);
  return { type: 'charge-set', rule, ...secretOf(position, side), side, hexside, isLive };
}

function clockChange(position: Position, wanted: number): GameEvent {
  insist(isNight(position), 'The clock runs only by night.');
  const minutes = minutesLeft(position) - wanted;
  insist(minutes !== 0, 'The clock says that already.');
  insist(reconOf(position).minutes + minutes >= 0, 'The clock goes back no further than dusk.');
  return { type: 'time-passed', rule, minutes };
}

function shotsChange(position: Position, { battery, shots }: ChangeOf<'battery'>): GameEvent {
  const guns = batteriesIn(position).find(({ id }) => id === battery) ?? agencyOf(position, battery);
  insist(guns, `There is no battery "${battery}".`);
  insist(('rounds' in guns ? guns.rounds : guns.missions) !== shots, `${guns.name} has that many already.`);
  return { type: 'resupplied', rule, battery, rounds: shots };
}

function activationChange(position: Position, { unit: id, stage }: ChangeOf<'stage'>): GameEvent {
  const { name, activation, status, carrier, type } = unitNamed(position, id);
  insist(activation && position.state.turn > 0, 'Units have activations only in a round of the bag.');
  insist(status === 'ashore' && !carrier, `${name} is not standing on land.`);
  insist(stage !== 'in-cover' || !isVehicle(type.kind), 'No vehicle takes cover.');
  insist((activation.stage === 'waiting' ? 'ready' : activation.stage) !== stage, `${name} is so already.`);
  return { type: 'activation-set', rule, unit: id, stage };
}

/** The fact that a change to an optional rule's things comes to. Throws a RuleError if it cannot be made. */
export function moduleEventOf(position: Position, change: ModuleChange): GameEvent {
  switch (change.type) {
    case 'add-barrier':
    case 'remove-barrier':
      return barrierChange(position, change);
    case 'add-charge':
    case 'remove-charge':
      return chargeChange(position, change);
    case 'set-clock':
      return clockChange(position, change.minutesLeft);
    case 'set-shots':
      return shotsChange(position, change);
    case 'set-activation':
      return activationChange(position, change);
    case 'add-contact':
    case 'remove-contact':
      return contactChange(position, change);
    case 'add-feature':
    case 'remove-feature':
      return featureChange(position, change);
    case 'set-visibility':
      return visibilityChange(position, change);
    case 'set-ammunition':
      return ammunitionChange(position, change);
    case 'set-orders':
      return ordersChange(position, change);
    case 'set-tally':
      return tallyChange(position, change);
  }
}
