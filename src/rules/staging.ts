import { sectorOf } from '../scenario/sectors.ts';
import type { GameEvent } from './events.ts';
import { unitOf } from './lookup.ts';
import { no, type Refusal } from './refusal.ts';
import type { Outcome, Ruling } from './ruling.ts';
import type { Position, Unit } from './state.ts';
import { fullHex, isLed, nameAndMore, roomIn } from './units.ts';

function isInNextWave({ state }: Position, unit: Unit): boolean {
  const atSea = unit.status === 'waiting' || unit.status === 'afloat';
  return atSea && unit.turn === state.turn + 1 && !unit.enter && !unit.carrier;
}

/** 8.1: the boats due next turn, staged yet or not. */
export function nextWave(position: Position): Unit[] {
  return position.state.units.filter((unit) => isInNextWave(position, unit));
}

export function hasWaveToStage(position: Position): boolean {
  return nextWave(position).length > 0;
}

export function whyStagingUnfinished(position: Position): Refusal | null {
  const missing = nextWave(position).filter((unit) => unit.status === 'waiting' && isLed(unit));
  return missing.length > 0 ? no('8.1', `${nameAndMore(missing)} must still be put offshore.`) : null;
}

/** 3.9: boats that were assigned a sea hex go there as the phase opens. */
export function stageAsAssigned(position: Position): Outcome {
  return {
    events: nextWave(position).flatMap(({ id, berth }): GameEvent[] =>
      berth ? [{ type: 'staged', rule: '3.9', unit: id, hex: berth }] : [],
    ),
  };
}

export const stage: Ruling<'stage'> = {
  whyNot(position, { unit: id, hex }) {
    const unit = unitOf(position, id);
    if (unit.carrier) return no('8.1', `${unit.name} goes with its carrier.`);
    if (!isInNextWave(position, unit)) return no('8.1', `${unit.name} is not in next turn's wave.`);
    if (unit.berth) return no('3.7', `${unit.name} is bound by the plan, which puts it in ${unit.berth}.`);
    if (!position.scenario.board.offshore.includes(hex))
      return no('8.1', `${hex} is not a sea hex that touches the shoreline.`);
    const sector = sectorOf(position.scenario, unit);
    if (sector && !sector.hexes.includes(hex))
      return no('8.1', `${unit.name} must land in its own sector, ${sector.name}.`);
    return roomIn(position, hex, unit) > 0 ? null : fullHex(position, hex);
  },
  outcome: (_, { unit, hex }) => ({ events: [{ type: 'staged', rule: '8.1', unit, hex }] }),
};
