import type { HexId } from '../hex/id.ts';
import { adjusted, drillOf, whyAlone } from '../modules/rule-hooks.ts';
import { enemyOf } from '../scenario/vocabulary.ts';
import { type Attack, type Share, shareOf } from './attack.ts';
import { whyTooWeak } from './combat.ts';
import { idsOf, isPlaced, placedOf, stackIn, unitOf } from './lookup.ts';
import type { OrderOf } from './orders.ts';
import { firstRefusal, no, type Refusal } from './refusal.ts';
import type { Ruling } from './ruling.ts';
import { sees, whyUnseen } from './sight.ts';
import { isConcealed, isOneTarget, spotFirers } from './spotting.ts';
import type { Placed, Position, Unit } from './state.ts';
import { attackOn, type Target, targetOf } from './target.ts';
import { whyCommitted, whyNotAct } from './units.ts';
import { factorsOf, rangeOf } from './weapons.ts';

function shareAt({ scenario: { board } }: Position, firer: Placed, target: Target, armoured: boolean): Share {
  const factors = factorsOf(firer.type, {
    distance: board.distance(firer.hex, target.hex),
    indirect: false,
    uphill: board.hex(target.hex).level > board.hex(firer.hex).level,
    armoured,
    openTown: target.openTown,
  });
  return shareOf(firer.id, firer.type.attack, factors);
}

/** The arithmetic of section 6, legal or not. */
export function aimedFire(
  position: Position,
  firers: readonly Placed[],
  targets: readonly Placed[],
  manner: 'direct' | 'opportunity' = 'direct',
): Attack {
  const target = targetOf(position, targets, manner);
  const side = enemyOf((targets[0] as Placed).side);
  const attack = attackOn(target, manner, side, (armoured) =>
    firers.map((firer) => shareAt(position, firer, target, armoured)),
  );
  return adjusted(position, attack, firers);
}

/** 6.1: naming one unit in a town or fort takes them all. */
export function targetsWith(position: Position, named: readonly Placed[]): readonly Placed[] {
  const { hex } = named[0] as Placed;
  const stack = stackIn(position, hex);
  return isOneTarget(position, hex) ? stack : stack.filter((unit) => named.some(({ id }) => id === unit.id));
}

export function whyNotFire(firer: Unit): Refusal | null {
  const unarmed = firer.type.class === 'C' ? no('6.2', `${firer.name} is unarmed.`) : null;
  return whyNotAct(firer) ?? whyCommitted(firer) ?? unarmed ?? drillOf(firer)?.whyNotFire?.(firer) ?? null;
}

/** As `whyOutOfReach`, for a search that needs no words. */
export function covers({ scenario: { board } }: Position, firer: Pick<Placed, 'hex' | 'type'>, hex: HexId): boolean {
  return board.distance(firer.hex, hex) <= rangeOf(firer.type) && sees(board, firer.hex, hex);
}

/** 6.1: a firer needs range and sight. */
export function whyOutOfReach({ scenario: { board } }: Position, firer: Placed, hex: string): Refusal | null {
  const [distance, range] = [board.distance(firer.hex, hex), rangeOf(firer.type)];
  if (distance > range) return no('6.1', `${hex} is ${distance} hexes from ${firer.name}, which reaches ${range}.`);
  return whyUnseen(board, firer, hex);
}

/** 6.1: each firer needs a strength above 0. */
export function whyHarmless(position: Position, { shares }: Attack): Refusal | null {
  const idle = shares.find(({ strength }) => strength <= 0)?.unit;
  if (!idle) return null;
  const { name, type } = unitOf(position, idle);
  return no(
    '6.2',
    type.class === 'I'
      ? `${name} has only small arms, which cannot hurt an armoured target.`
      : `${name} has no attack.`,
  );
}

/** What keeps these enemy units from being one target of direct fire, whoever fires. */
export function whyNotTarget(position: Position, named: readonly Unit[]): Refusal | null {
  const placed = named.filter(isPlaced);
  const refusal = firstRefusal(named, (unit) => {
    if (unit.status === 'unseen') return no('13.1', `None of your units sees ${unit.name}.`);
    if (!isPlaced(unit)) return no('6.1', `${unit.name} is not on the map.`);
    if (unit.carrier) return no('4.7', `${unit.name} is a passenger: aim at its carrier, whose result it shares.`);
    if (unit.hex !== named[0]?.hex) return no('6.1', 'The targets of one attack must be in one hex.');
    if (unit.status === 'afloat' && named.length > 1) return no('8.2', 'Units afloat are fired at one at a time.');
    return null;
  });
  return (
    refusal ??
    firstRefusal(targetsWith(position, placed), (unit) => {
      if (position.state.thisPhase.firedAt.includes(unit.id)) {
        return no('6.1', `${unit.name} has already been fired at in this phase.`);
      }
      const hidden = isConcealed(position, unit);
      return hidden ? no('5.4', `${unit.name} is concealed until it fires or an observer is next to it.`) : null;
    })
  );
}

/** Why one unit could not take part in an attack on a legal target, whatever the odds came to. */
export function whyNotJoinFire(position: Position, firer: Unit, targets: readonly Placed[]): Refusal | null {
  return (
    whyNotFire(firer) ??
    whyOutOfReach(position, firer as Placed, (targets[0] as Placed).hex) ??
    whyHarmless(position, aimedFire(position, [firer as Placed], targets))
  );
}

function partiesTo(position: Position, order: OrderOf<'fire'>): [firers: Placed[], targets: readonly Placed[]] {
  const placed = (id: string): Placed => placedOf(position, id);
  return [order.units.map(placed), targetsWith(position, order.targets.map(placed))];
}

export const directFire: Ruling<'fire'> = {
  whyNot(position, order) {
    const units = order.units.map((id) => unitOf(position, id));
    const named = order.targets.map((id) => unitOf(position, id));
    const friend = named.find(({ side }) => side === units[0]?.side);
    if (friend) return no('6.1', `${friend.name} is on your own side.`);
    const crowd = units.length > 1 ? whyAlone(position, 'direct') : null;
    const refusal = firstRefusal(units, whyNotFire) ?? crowd ?? whyNotTarget(position, named);
    if (refusal) return refusal;
    const [firers, targets] = partiesTo(position, order);
    const attack = aimedFire(position, firers, targets);
    return (
      firstRefusal(firers, (firer) => whyOutOfReach(position, firer, attack.hex)) ??
      whyHarmless(position, attack) ??
      whyTooWeak(attack)
    );
  },
  outcome(position, order) {
    const [firers, targets] = partiesTo(position, order);
    const attack = aimedFire(position, firers, targets);
    return {
      events: [
        { type: 'fired', rule: '6.1', units: order.units, targets: idsOf(targets), hex: attack.hex },
        ...spotFirers(position, firers),
      ],
      next: [{ kind: targets[0]?.status === 'afloat' ? 'boat' : 'attack', attack }],
    };
  },
};
