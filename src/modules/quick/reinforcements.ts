import type { GameEvent } from '../../rules/events.ts';
import { whyClosed } from '../../rules/ground.ts';
import { isPlaced, stackIn } from '../../rules/lookup.ts';
import type { ProcedureOf } from '../../rules/procedures.ts';
import type { Outcome } from '../../rules/ruling.ts';
import type { Position } from '../../rules/state.ts';
import type { Hex } from '../../scenario/board.ts';
import { enemyOf } from '../../scenario/vocabulary.ts';
import type { Change } from '../hooks.ts';
import { arrival, newcomerOf } from '../newcomers.ts';
import { backEdgeOf, isBackEdge, quickOf, rulesOf } from './battle.ts';

type Reinforcement = ProcedureOf<'reinforcement'>;

/** 18.13: the units that stand on the enemy's back edge for the first time. */
export function breakthroughs({ position }: Change): GameEvent[] {
  const { brokeThrough } = quickOf(position);
  return position.state.units
    .filter(isPlaced)
    .filter(({ id, side, hex, carrier }) => {
      const isThrough = !carrier && isBackEdge(position.scenario.board, enemyOf(side), hex);
      return isThrough && !brokeThrough.includes(id) && facesFor(position, { side }) > 0;
    })
    .map(({ id, hex }) => ({ type: 'broke-through', rule: '18.13', unit: id, hex }));
}

export function facesFor(position: Position, { side }: Pick<Reinforcement, 'side'>): number {
  return rulesOf(position).reinforcements[side].length;
}

export function hasNoChoice(position: Position, reinforcement: Reinforcement): boolean {
  return facesFor(position, reinforcement) === 1;
}

/** It joins in the emptiest hex of its back edge, as near the middle as may be, or not at all if none has room. */
export function reinforce(position: Position, reinforcement: Reinforcement, rolled: number): Outcome {
  const { board } = position.scenario;
  const [{ side }, sides] = [reinforcement, facesFor(position, reinforcement)];
  const face = sides > 1 ? rolled : 1;
  const unitType = rulesOf(position).reinforcements[side][face - 1] as string;
  const newcomer = newcomerOf(position, unitType, '18.13');
  const edge = backEdgeOf(board, side);
  const awkwardness = ({ id, column }: Hex): number =>
    stackIn(position, id).length * edge.length + Math.abs(column - (edge.length - 1) / 2);
  const [site] = edge
    .filter(({ id }) => !whyClosed(position, newcomer.unit, 'anywhere', id))
    .sort((a, b) => awkwardness(a) - awkwardness(b));
  const told: GameEvent = { type: 'reinforcement-rolled', rule: '18.13', side, face, sides, unitType };
  return { events: [told, ...(site ? arrival(position, newcomer, site.id) : [])] };
}
