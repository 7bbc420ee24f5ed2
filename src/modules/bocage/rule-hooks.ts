import { castDraft } from 'immer';
import { type Attack, type Modifier, withModifiers } from '../../rules/attack.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { alterGround, unit, type Writing } from '../../rules/writing.ts';
import type { RuleHooks } from '../rule-hooks.ts';
import type { Charge } from './facts.ts';
import { extraCost, testOfStep, traceOfStep, whyNotCross, whyNotSpan, whyNotStorm } from './hedges.ts';
import { isBehindHedge } from './sight.ts';

export const BEHIND_A_HEDGE: Modifier = { reason: 'hedge', value: 1 };
export const BELLY_UP: Modifier = { reason: 'belly-up', value: -1 };

/** 14.3 and 14.5 */
function adjusted({ scenario: { board }, state }: Position, attack: Attack, attackers: readonly Placed[]): Attack {
  const { manner, hex, targets } = attack;
  const isCovered = attackers.some((attacker) => isBehindHedge(board, board.hex(hex), board.hex(attacker.hex)));
  const lastStep = state.thisPhase.footprints.findLast((it) => it.unit === targets[0]);
  const isBellyUp = manner === 'opportunity' && lastStep?.bellyUp && lastStep.hex === hex;
  return withModifiers(attack, [isCovered && BEHIND_A_HEDGE, isBellyUp && BELLY_UP]);
}

function disarm({ draft, state }: Writing, isGone: (charge: Charge) => boolean): void {
  draft.charges = castDraft(state.charges?.map((it) => (isGone(it) ? { ...it, isLive: false } : it)));
}

function record(at: Writing, event: GameEvent): void {
  const { draft, state } = at;
  switch (event.type) {
    case 'hexside-changed': {
      const { hexside, hedge, wire } = event;
      const { hedges = at.scenario.board.printed.hedges, wire: wired = at.scenario.board.printed.wire } =
        state.amendments?.ground ?? {};
      const set = (all: Iterable<string>, isThere: boolean): string[] => [
        ...[...all].filter((other) => other !== hexside),
        ...(isThere ? [hexside] : []),
      ];
      alterGround(at, { hedges: set(hedges, hedge), wire: set(wired, wire) });
      if (!hedge && !wire) disarm(at, (charge) => charge.hexside === hexside);
      return;
    }
    case 'hedge-tested':
      if (event.stuck) Object.assign(unit(at, event.unit).done, { moved: true, halted: 'hedge' });
      return;
    // 3.10: the referee's charge is nobody's, and may be blown at once.
    case 'charge-set': {
      const { hexside, side, isLive } = event;
      if (isLive) draft.charges = [...(state.charges ?? []), { hexside, unit: '', side, turn: state.turn - 1, isLive }];
      else disarm(at, (charge) => charge.hexside === hexside && charge.side === side);
      return;
    }
    case 'charge-laid':
    case 'charge-cut': {
      const { id, side, done } = unit(at, event.unit);
      const { hexside } = event;
      Object.assign(done, { halted: 'charge', assaulted: true });
      if (event.type === 'charge-cut') disarm(at, (charge) => charge.hexside === hexside && charge.side !== side);
      else draft.charges = [...(state.charges ?? []), { hexside, unit: id, side, turn: state.turn, isLive: true }];
    }
  }
}

export const BOCAGE_RULES: RuleHooks = {
  startingState: () => ({ charges: [] }),
  record,
  extraCost,
  whyNotCross,
  testOfStep,
  traceOfStep,
  whyNotSpan,
  whyNotStorm,
  adjusted,
};
