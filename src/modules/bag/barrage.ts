import type { HexId } from '../../hex/id.ts';
import { type Attack, type Factor, withFactor } from '../../rules/attack.ts';
import type { GameEvent } from '../../rules/events.ts';
import { idsOf, stackIn } from '../../rules/lookup.ts';
import type { OrderOf } from '../../rules/orders.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Ruling } from '../../rules/ruling.ts';
import { shellAttacks } from '../../rules/shelling.ts';
import { canShell } from '../../rules/spotting.ts';
import type { Position } from '../../rules/state.ts';
import { TOKEN_TAKEN } from './activation.ts';
import { type BatteryNow, bagOf, batteriesIn } from './tokens.ts';

type Barrage = Omit<OrderOf<'barrage'>, 'type'>;

const SPLASH: Factor = { reason: 'splash', times: 0.5 };

function batteryOf(position: Position, id: string): BatteryNow | undefined {
  return batteriesIn(position).find((it) => it.id === id);
}

/** 16.10: the hex aimed at, and for artillery its neighbours. */
export function hexesShelled(position: Position, { battery, hex }: Barrage): HexId[] {
  const splashes = batteryOf(position, battery)?.kind === 'artillery';
  return [hex, ...(splashes ? position.scenario.board.hex(hex).neighbours : [])];
}

/** 16.10: every attack that a barrage makes, on friend or foe. The battery exists. */
export function barrageAttacks(position: Position, order: Barrage): Attack[] {
  const { side, attack: points, name } = batteryOf(position, order.battery) as BatteryNow;
  return hexesShelled(position, order).flatMap((hex) =>
    shellAttacks(position, { side, hex, units: [], points }, hex).map((shells): Attack => {
      const attack: Attack = {
        ...shells,
        manner: 'indirect',
        shares: shells.shares.map((it) => ({ ...it, battery: name })),
      };
      return hex === order.hex ? attack : withFactor(attack, SPLASH);
    }),
  );
}

/** Why a battery cannot fire on the token in hand, whatever its target. */
export function whySilent(position: Position, { name, side, rounds, hasFired }: BatteryNow): Refusal | null {
  const { drawn, acting } = bagOf(position);
  if (side !== drawn) return no('16.10', `${name} belongs to the other side.`);
  if (rounds === 0) return no('16.10', `${name} has no rounds left.`);
  if (hasFired) return no('16.10', `${name} has fired in this round.`);
  return acting ? TOKEN_TAKEN : null;
}

/** 16.10 */
export const barrage: Ruling<'barrage'> = {
  whyNot(position, { battery: id, hex }) {
    const battery = batteryOf(position, id);
    if (!battery) return no('16.10', `There is no battery "${id}".`);
    const blind = canShell(position, battery.side, hex) ? null : no('7.1', `None of your units observes ${hex}.`);
    return whySilent(position, battery) ?? blind;
  },
  outcome(position, order) {
    const { battery, hex } = order;
    const { side } = batteryOf(position, battery) as BatteryNow;
    const units = hexesShelled(position, order).flatMap((it) => idsOf(stackIn(position, it)));
    const events: GameEvent[] = [
      { type: 'barrage-fired', rule: '16.10', battery, hex },
      { type: 'shells-fell', rule: '16.10', side, hex, units },
    ];
    return { events, next: barrageAttacks(position, order).map((attack) => ({ kind: 'attack', attack })) };
  },
};
