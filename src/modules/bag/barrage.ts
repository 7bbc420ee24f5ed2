import type { HexId } from '../../hex/id.ts';
import type { Attack } from '../../rules/attack.ts';
import type { OrderOf } from '../../rules/orders.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Ruling } from '../../rules/ruling.ts';
import { canShell } from '../../rules/spotting.ts';
import type { Position } from '../../rules/state.ts';
import { type Guns, hexesUnder, salvoAttacks, salvoOn } from '../salvo.ts';
import { TOKEN_TAKEN } from './activation.ts';
import { type BatteryNow, bagOf, batteriesIn } from './tokens.ts';

type Barrage = Omit<OrderOf<'barrage'>, 'type'>;

function batteryOf(position: Position, id: string): BatteryNow | undefined {
  return batteriesIn(position).find((it) => it.id === id);
}

/** The battery exists. */
function gunsOf(position: Position, id: string): Guns {
  const { name, side, attack, kind } = batteryOf(position, id) as BatteryNow;
  return { name, side, attack, splashes: kind === 'artillery' };
}

/** 16.10: the hex aimed at, and for artillery its neighbours. */
export function hexesShelled(position: Position, { battery, hex }: Barrage): HexId[] {
  return hexesUnder(position, gunsOf(position, battery), hex);
}

export function barrageAttacks(position: Position, { battery, hex }: Barrage): Attack[] {
  return salvoAttacks(position, gunsOf(position, battery), hex);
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
  outcome(position, { battery, hex }) {
    const { events, next } = salvoOn(position, gunsOf(position, battery), hex, '16.10');
    return { events: [{ type: 'barrage-fired', rule: '16.10', battery, hex }, ...events], next };
  },
};
