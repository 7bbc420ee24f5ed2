import { type Hexside, hexsideOf } from '../../hex/hexside.ts';
import type { HexId } from '../../hex/id.ts';
import type { Manner } from '../../rules/attack.ts';
import type { EventOf, GameEvent } from '../../rules/events.ts';
import type { Procedure } from '../../rules/procedures.ts';
import { no, type Refusal } from '../../rules/refusal.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { isFoot, isTank, type Kind } from '../../scenario/vocabulary.ts';

/** 14.4 */
const BANK_COST = 1;

function isTested({ modules }: Scenario): boolean {
  return modules.bocage?.crossing === 'tested';
}

export function isPrepared({ modules }: Scenario, hex: HexId): boolean {
  return modules.bocage?.positions.includes(hex) ?? false;
}

function hasHedge({ board }: Scenario, from: Hex, to: Hex): boolean {
  return board.hedges.has(hexsideOf(from, to));
}

/** 14.4 */
export function extraCost({ scenario }: Position, kind: Kind, from: Hex, to: Hex): number {
  return isFoot(kind) && !isTested(scenario) && hasHedge(scenario, from, to) ? BANK_COST : 0;
}

/** 14.7 */
export function whyNotCross({ scenario }: Position, { name, type }: Unit, from: Hex, to: Hex): Refusal | null {
  if (isTank(type)) return null;
  if (scenario.board.wire.has(hexsideOf(from, to))) {
    return no('14.7', `Only a tank can cross the wire between ${from.id} and ${to.id}.`);
  }
  const climbs = isFoot(type.kind) || (type.kind === 'armour' && isTested(scenario));
  return climbs || !hasHedge(scenario, from, to)
    ? null
    : no('14.7', `${name} needs a road or a gap to pass the hedge between ${from.id} and ${to.id}.`);
}

/** 14.5 and 14.6 */
export function testOfStep({ scenario }: Position, unit: Unit, from: Hex, to: Hex): Procedure | null {
  if (!isTested(scenario) || !hasHedge(scenario, from, to)) return null;
  const knowsTheWay = unit.side === 'german' && (isPrepared(scenario, from.id) || isPrepared(scenario, to.id));
  return knowsTheWay ? null : { kind: 'crossing', unit: unit.id, hex: to.id, dice: [] };
}

export function opened(
  hexside: Hexside,
  rule: string,
  cause: EventOf<'hexside-changed'>['cause'],
): EventOf<'hexside-changed'> {
  return { type: 'hexside-changed', rule, hexside, hedge: false, wire: false, cause };
}

/** 14.4 and 14.7: a tank leaves a gap in a bank, and flattens wire. */
export function traceOfStep({ scenario }: Position, { type }: Unit, from: Hex, to: Hex): GameEvent[] {
  if (!isTank(type)) return [];
  const hexside = hexsideOf(from, to);
  const hedge = hasHedge(scenario, from, to);
  if (hedge && !isTested(scenario)) return [opened(hexside, '14.4', 'tank')];
  return scenario.board.wire.has(hexside) ? [{ ...opened(hexside, '14.7', 'tracks'), hedge }] : [];
}

export function isBarred(board: Board, hexside: Hexside): boolean {
  return board.hedges.has(hexside) || board.wire.has(hexside);
}

/** 14.7 */
export function whyNotSpan({ scenario: { board } }: Position, unit: Placed, hex: HexId): Refusal | null {
  return isBarred(board, board.hexside(unit.hex, hex)) ? no('14.7', 'No bridge is laid across hedge or wire.') : null;
}

/** 14.6 and 14.7 */
export function whyNotStorm({ scenario }: Position, unit: Placed, hex: HexId, manner: Manner): Refusal | null {
  const { board } = scenario;
  const near = board.hexside(unit.hex, hex);
  if (manner === 'overrun') {
    const exit = board.hex(hex).around[board.hex(unit.hex).around.indexOf(hex)];
    const isClear = !isBarred(board, near) && !(exit && isBarred(board, board.hexside(hex, exit)));
    return isClear ? null : no('14.7', 'An overrun crosses neither hedge nor wire.');
  }
  if (board.wire.has(near)) return no('14.7', `${unit.name} cannot assault across the wire.`);
  return unit.side === 'allied' && board.hedges.has(near) && isPrepared(scenario, hex)
    ? no('14.6', `The prepared position in ${hex} cannot be assaulted from beyond its hedge.`)
    : null;
}
