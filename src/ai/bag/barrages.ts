import { barrageAttacks, whySilent } from '../../modules/bag/barrage.ts';
import { type BatteryNow, batteriesIn } from '../../modules/bag/tokens.ts';
import { unitOf } from '../../rules/lookup.ts';
import { canShell } from '../../rules/spotting.ts';
import { advise, best, sum } from '../advice.ts';
import { hexesOf, placeName } from '../forces.ts';
import { gainFrom } from './blows.ts';
import type { Situation, Use } from './situation.ts';

function bestBarrage(situation: Situation, battery: BatteryNow): Use | undefined {
  const { position, side, enemies, temper, roundsLeft } = situation;
  const { board } = position.scenario;
  const held = hexesOf(enemies);
  // 16.10: the splash reaches an enemy whose own hex nobody observes.
  const beside = battery.kind === 'artillery' ? held.flatMap((hex) => board.hex(hex).neighbours) : [];
  const price = battery.rounds > roundsLeft ? 0 : temper.shell;
  const uses = [...new Set([...held, ...beside])]
    .filter((hex) => canShell(position, side, hex))
    .flatMap((hex): Use[] => {
      const order = { type: 'barrage', battery: battery.id, hex } as const;
      const attacks = barrageAttacks(position, order);
      if (attacks.some(({ targets }) => targets.some((id) => unitOf(position, id).side === side))) return [];
      const value = sum(attacks, (attack) => gainFrom(situation, attack)) - price;
      return [{ value, advice: advise(battery, `shell ${placeName(position, hex)}, clear of our own men`, order) }];
    });
  return best(uses, ({ value }) => value, 0);
}

/** Each battery's best target. No shell is let fall on a friend. */
export function barrageUses(situation: Situation): Use[] {
  return batteriesIn(situation.position)
    .filter((battery) => !whySilent(situation.position, battery))
    .flatMap((battery) => bestBarrage(situation, battery) ?? []);
}
