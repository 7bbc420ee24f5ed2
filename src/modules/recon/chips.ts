import type { HexId } from '../../hex/id.ts';
import type { EventOf, GameEvent } from '../../rules/events.ts';
import { idsOf, isPlaced, stackIn } from '../../rules/lookup.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import { reconOf } from './clock.ts';
import { hasNote } from './record.ts';
import { isPatrol } from './rule-hooks.ts';

export const TO_THE_BRITISH: Pick<GameEvent, 'seenBy'> = { seenBy: ['allied'] };

export function holdsGermans(position: Position, hex: HexId): boolean {
  return stackIn(position, hex)[0]?.side === 'german';
}

/** 15.4: a chip of a patrol's colour on each of these hexes that holds Germans and has none yet. */
export function chipsFor(
  position: Position,
  patrol: Unit,
  hexes: readonly HexId[],
  cause: EventOf<'chip-placed'>['cause'],
): GameEvent[] {
  if (!isPatrol(patrol) || !isPlaced(patrol)) return [];
  return hexes
    .filter((hex) => holdsGermans(position, hex) && !hasNote(reconOf(position).chips, { patrol: patrol.id, hex }))
    .map((hex) => ({ type: 'chip-placed', rule: '15.4', ...TO_THE_BRITISH, unit: patrol.id, hex, cause }));
}

/** 15.4: patrols that are next to each other share their sightings at once. */
export function exchanges(position: Position): GameEvent[] {
  const { chips } = reconOf(position);
  const patrols = position.state.units.filter(isPlaced).filter(isPatrol);
  const knowsMore = (one: Placed, other: Placed): boolean =>
    chips.some(({ patrol, hex }) => patrol === one.id && !hasNote(chips, { patrol: other.id, hex }));
  return patrols.flatMap((one, index) =>
    patrols
      .slice(index + 1)
      .filter((other) => position.scenario.board.distance(one.hex, other.hex) <= 1)
      .filter((other) => knowsMore(one, other) || knowsMore(other, one))
      .map(
        (other): GameEvent => ({
          type: 'sightings-exchanged',
          rule: '15.4',
          ...TO_THE_BRITISH,
          units: idsOf([one, other]),
        }),
      ),
  );
}
