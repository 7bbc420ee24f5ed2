import type { HexId } from '../hex/id.ts';
import { adjusted } from '../modules/rule-hooks.ts';
import type { Board } from '../scenario/board.ts';
import { type Attack, type Factor, type Share, shareOf } from './attack.ts';
import type { Die } from './dice.ts';
import type { EventOf, GameEvent } from './events.ts';
import { idsOf, markerIn, placedOf, stackIn } from './lookup.ts';
import type { ProcedureOf } from './procedures.ts';
import type { Outcome } from './ruling.ts';
import { canShell } from './spotting.ts';
import type { Position } from './state.ts';
import { attackOn, type Target, targetOf } from './target.ts';
import { factorsOf, type Weapon } from './weapons.ts';

export type Shelling = Omit<ProcedureOf<'shelling'>, 'kind' | 'step'>;
export type Fall = EventOf<'scatter-rolled'>['fall'];

const SHIPS: Weapon = { class: '(H)', range: 0 };

/** 7.7 for the ships, 7.3 for a plot that is no longer observed. */
export function fallOf(naval: boolean, die: Die): Fall {
  if (naval) return die <= 4 ? 'on-target' : 'off-target';
  return die <= 2 ? 'on-target' : die <= 5 ? 'off-target' : 'lost';
}

/** 1.4. Null off the map. */
export function strayedHex(board: Board, hex: HexId, die: Die): HexId | null {
  return board.hex(hex).around[die - 1] ?? null;
}

function sharesAt(
  position: Position,
  shelling: Shelling,
  target: Target,
  armoured: boolean,
  shared: Factor[],
): Share[] {
  const factors = (weapon: Weapon, distance: number): Factor[] => [
    ...factorsOf(weapon, { distance, indirect: true, uphill: false, armoured, openTown: target.openTown }),
    ...shared,
  ];
  if (shelling.points !== null) return [shareOf(null, shelling.points, factors(SHIPS, 0))];
  return shelling.units.map((id) => {
    const { type, hex } = placedOf(position, id);
    return shareOf(id, type.attack, factors(type, position.scenario.board.distance(hex, shelling.hex)));
  });
}

/** 7.4: the attacks that shells make if they fall in `hex`, on friend or foe. */
export function shellAttacks(position: Position, shelling: Shelling, hex: HexId): Attack[] {
  const stack = stackIn(position, hex);
  const manner = shelling.points === null ? 'indirect' : 'naval';
  const groups = stack.length > 0 && markerIn(position, hex, 'fort') ? [stack] : stack.map((unit) => [unit]);
  const shared: Factor[] = groups.length > 1 ? [{ reason: 'shared', times: 1 / groups.length }] : [];
  return groups.map((units) => {
    const target = targetOf(position, units, manner);
    const attack = attackOn(target, manner, shelling.side, (armoured) =>
      sharesAt(position, shelling, target, armoured, shared),
    );
    return adjusted(position, attack, []);
  });
}

function fallIn(position: Position, shelling: Shelling, hex: HexId | null, before: GameEvent[]): Outcome {
  if (hex === null) return { events: before };
  return {
    events: [
      ...before,
      { type: 'shells-fell', rule: '7.4', side: shelling.side, hex, units: idsOf(stackIn(position, hex)) },
    ],
    next: shellAttacks(position, shelling, hex).map((attack) => ({ kind: 'attack', attack })),
  };
}

export function mayScatter(position: Position, { points, side, hex }: Shelling): boolean {
  return points !== null || !canShell(position, side, hex);
}

export function fallOnTarget(position: Position, shelling: Shelling): Outcome {
  return fallIn(position, shelling, shelling.hex, []);
}

export function goesOffTarget(_: Position, { points }: Shelling, die: Die): boolean {
  return fallOf(points !== null, die) === 'off-target';
}

export function scatter(position: Position, shelling: Shelling, die: Die): Outcome {
  const naval = shelling.points !== null;
  const fall = fallOf(naval, die);
  const rolled: GameEvent = {
    type: 'scatter-rolled',
    rule: naval ? '7.7' : '7.3',
    die,
    hex: shelling.hex,
    naval,
    fall,
  };
  return fallIn(position, shelling, fall === 'on-target' ? shelling.hex : null, [rolled]);
}

export function stray(position: Position, shelling: Shelling, die: Die): Outcome {
  const hex = strayedHex(position.scenario.board, shelling.hex, die);
  return fallIn(position, shelling, hex, [{ type: 'shells-strayed', rule: '1.4', die, from: shelling.hex, hex }]);
}
