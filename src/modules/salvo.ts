import type { HexId } from '../hex/id.ts';
import { type Attack, type Factor, withFactor } from '../rules/attack.ts';
import { idsOf, stackIn } from '../rules/lookup.ts';
import type { Outcome } from '../rules/ruling.ts';
import { shellAttacks } from '../rules/shelling.ts';
import type { Position } from '../rules/state.ts';
import type { Side } from '../scenario/vocabulary.ts';

/** Guns off the map, whose shells fall at once (16.10, 17.3 and 17.8). */
export interface Guns {
  readonly name: string;
  readonly side: Side;
  readonly attack: number;
  /** They also strike the hexes round their target, at half strength. */
  readonly splashes: boolean;
}

const SPLASH: Factor = { reason: 'splash', times: 0.5 };

export function hexesUnder({ scenario }: Position, { splashes }: Guns, hex: HexId): HexId[] {
  return [hex, ...(splashes ? scenario.board.hex(hex).neighbours : [])];
}

/** Every attack that they make, on friend or foe. */
export function salvoAttacks(position: Position, guns: Guns, target: HexId): Attack[] {
  const { side, attack: points, name } = guns;
  return hexesUnder(position, guns, target).flatMap((hex) =>
    shellAttacks(position, { side, hex, units: [], points }, hex).map((shells): Attack => {
      const shares = shells.shares.map((it) => ({ ...it, battery: name }));
      const attack: Attack = { ...shells, manner: 'indirect', shares };
      return hex === target ? attack : withFactor(attack, SPLASH);
    }),
  );
}

export function salvoOn(position: Position, guns: Guns, hex: HexId, rule: string): Outcome {
  const units = hexesUnder(position, guns, hex).flatMap((it) => idsOf(stackIn(position, it)));
  return {
    events: [{ type: 'shells-fell', rule, side: guns.side, hex, units }],
    next: salvoAttacks(position, guns, hex).map((attack) => ({ kind: 'attack', attack })),
  };
}
