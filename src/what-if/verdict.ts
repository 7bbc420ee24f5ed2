import { whyNot } from '../game/legality.ts';
import type { Attack } from '../rules/attack.ts';
import { closeAttack } from '../rules/close-combat.ts';
import { aimedFire } from '../rules/direct-fire.ts';
import { idsOf, isPlaced } from '../rules/lookup.ts';
import type { Order } from '../rules/orders.ts';
import { firstRefusal, no, type Refusal } from '../rules/refusal.ts';
import { shellAttacks } from '../rules/shelling.ts';
import { isConcealed } from '../rules/spotting.ts';
import type { Placed, Position, State } from '../rules/state.ts';
import { FRESH_PHASE } from '../rules/state-parts.ts';
import type { ResultsTable } from '../scenario/results-table.ts';
import { enemyOf, sideOf } from '../scenario/vocabulary.ts';
import { capitalised } from '../words/terms.ts';
import { fieldOf, type Skirmish, TARGET_HEX } from './skirmish.ts';

/** What the rules make of a skirmish. */
export interface Verdict {
  readonly position: Position;
  readonly firers: readonly Placed[];
  readonly targets: readonly Placed[];
  /** Allowed or not. Shells make one for each target (7.4). */
  readonly attacks: readonly Attack[];
  readonly refusal: Refusal | null;
}

interface Attempt {
  /** The moment of a game at which the orders are given. */
  readonly moment: Partial<State>;
  readonly orders: readonly Order[];
  readonly attacks: Attack[];
}

/** 10.2: it has spent its whole allowance coming into its hex. */
function whileMoving(position: Position, mover: Placed): Partial<State> {
  const { id: unit, hex, type, side } = mover;
  const footprints = [{ unit, hex, cost: type.move, concealed: isConcealed(position, mover) }];
  return {
    phase: `${side}.movement`,
    pending: [{ kind: 'opportunity', step: 'offer', unit }],
    thisPhase: { ...FRESH_PHASE, footprints },
  };
}

function attemptOf(
  { manner, side, points }: Skirmish,
  position: Position,
  firers: Placed[],
  targets: Placed[],
): Attempt {
  const [units, hex] = [idsOf(firers), TARGET_HEX];
  const firing: Partial<State> = { phase: `${side}.fire` };
  switch (manner) {
    case 'direct':
    case 'opportunity':
      return {
        moment: manner === 'direct' ? firing : whileMoving(position, targets[0] as Placed),
        orders: [{ type: 'fire', units, targets: idsOf(targets) }],
        attacks: [aimedFire(position, firers, targets, manner)],
      };
    case 'indirect':
      return {
        moment: firing,
        orders: units.map((unit) => ({ type: 'plot', unit, hex })),
        attacks: shellAttacks(position, { side, hex, units, points: null }, hex),
      };
    case 'naval':
      return {
        moment: firing,
        orders: [{ type: 'naval', hex, points }],
        attacks: shellAttacks(position, { side, hex, units: [], points }, hex),
      };
    case 'assault':
    case 'overrun':
      return {
        moment: { phase: manner === 'assault' ? `${side}.assault` : `${side}.movement` },
        orders: [{ type: manner, units, hex }],
        attacks: [closeAttack(position, { type: manner, units, hex })],
      };
  }
}

/** 16.3: under the bag, whoever's phase it would be holds a token. 18.3: in a quick battle it has its turn. */
function inItsTurn({ bag, quick }: State, { phase }: Partial<State>): Partial<State> {
  if (quick && phase) return { phase: `${sideOf(phase)}.orders` };
  if (!bag || !phase) return {};
  const drawn = sideOf(phase);
  return { phase: `${drawn}.activation`, bag: { ...bag, drawn } };
}

export function verdictOn(skirmish: Skirmish, resultsTable?: ResultsTable): Verdict {
  const field = fieldOf(skirmish, resultsTable);
  const placed = field.state.units.filter(isPlaced);
  const firers = placed.filter(({ side }) => side === skirmish.side);
  const targets = placed.filter(({ side }) => side === enemyOf(skirmish.side));
  const { moment, orders, attacks } = attemptOf(skirmish, field, firers, targets);
  const position = { ...field, state: { ...field.state, ...moment, ...inItsTurn(field.state, moment) } };
  const found = firstRefusal(orders, (order) => whyNot(position, order));
  // No map is shown, so the hex's name would mean nothing.
  const refusal = found && no(found.rule, capitalised(found.message.replaceAll(TARGET_HEX, 'the target')));
  return { position, firers, targets, attacks, refusal };
}
