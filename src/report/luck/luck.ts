import type { Replay } from '../../game/replay.ts';
import { isThrow } from '../../game/throws.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { ROLL_WORDS } from '../words.ts';
import { type Fortune, fortuneOf, luckOf, rounded, type Stake } from './fortune.ts';
import type { Count, Face, Roll, RollKind } from './roll.ts';
import { rollOf } from './rolls.ts';
import { total } from './worth.ts';

/** All of one side's dice of one kind. */
export interface Tally {
  readonly kind: RollKind;
  readonly dice: number;
  readonly luck: number;
  readonly counts: readonly { readonly count: Count; readonly actual: number; readonly expected: number }[];
}

export interface SideLuck extends Fortune {
  readonly dice: number;
  readonly rolls: readonly Tally[];
}

/** Each side's own dice, and then all the dice as the British had them. */
export type Luck = Record<Side, SideLuck> & { readonly balance: Fortune };

function stakeOf({ side, actual, faces }: Roll, holder: Side = side): Stake {
  const sign = side === holder ? 1 : -1;
  return { actual: sign * actual.worth, faces: faces.map(({ worth }) => sign * worth) };
}

function tallyOf(kind: RollKind, rolls: readonly Roll[]): Tally {
  const counts = (Object.keys(rolls[0]?.actual.counts ?? {}) as Count[]).map((count) => {
    const amountOf = (face: Face): number => face.counts[count] ?? 0;
    return {
      count,
      actual: total(rolls.map(({ actual }) => amountOf(actual))),
      expected: rounded(total(rolls.map(({ faces }) => total(faces.map(amountOf)) / faces.length))),
    };
  });
  return { kind, dice: rolls.length, luck: luckOf(rolls.map((roll) => stakeOf(roll))), counts };
}

function sideLuck(all: readonly Roll[], side: Side): SideLuck {
  const own = all.filter((roll) => roll.side === side);
  const rolls = (Object.keys(ROLL_WORDS) as RollKind[])
    .map((kind) =>
      tallyOf(
        kind,
        own.filter((roll) => roll.kind === kind),
      ),
    )
    .filter(({ dice }) => dice > 0);
  return { ...fortuneOf(own.map((roll) => stakeOf(roll))), dice: own.length, rolls };
}

export function luckIn(replay: Replay): Luck {
  const rolls = replay.frames.flatMap(({ events }, index) =>
    events.flatMap((event) => (isThrow(event) && rollOf(replay.positionBefore(index), event)) || []),
  );
  return {
    allied: sideLuck(rolls, 'allied'),
    german: sideLuck(rolls, 'german'),
    balance: fortuneOf(rolls.map((roll) => stakeOf(roll, 'allied'))),
  };
}
