import { apply } from '../../rules/apply.ts';
import type { GameEvent } from '../../rules/events.ts';
import { whyClosed } from '../../rules/ground.ts';
import { isPlaced, markerIn } from '../../rules/lookup.ts';
import { firesIndirectly } from '../../rules/plots.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { eliminate, isObserver } from '../../rules/units.ts';
import type { HeadquartersEvent } from '../../scenario/contacts-schema.ts';
import { isFoot, isVehicle, type Side } from '../../scenario/vocabulary.ts';
import { contactsOf } from './mission.ts';
import { loadOf, printedMarkers } from './rule-hooks.ts';
import { alliedHexNear, alliesIn, depthOf } from './sites.ts';

type Effect = (position: Position, side: Side) => GameEvent[];

const rule = '17.6';
/** In hexes: a marker is not put back this near to the Allies. */
const WATCHED = 2;

function unitsOf({ state }: Position, side: Side): Placed[] {
  return state.units.filter(isPlaced).filter((unit) => unit.side === side);
}

function germanFoot(position: Position): Placed[] {
  return unitsOf(position, 'german').filter(({ type, carrier }) => isFoot(type.kind) && !carrier);
}

export function leaving({ id, hex }: Placed, by: string = rule): GameEvent {
  return { type: 'left-the-field', rule: by, unit: id, hex };
}

const reinforce: Effect = (position) => {
  const { scenario, state } = position;
  if (state.objectives.some(({ holder }) => holder === 'allied')) return [];
  return printedMarkers(scenario)
    .filter(({ hex }) => !contactsOf(position).markers.some((it) => it.hex === hex))
    .filter(({ hex }) => alliesIn(position).every((it) => scenario.board.distance(it.hex, hex) > WATCHED))
    .map((marker) => ({ type: 'contact-placed', rule, ...marker }));
};

/** Foot in the open go one hex to the rear. Those in a fort or an objective stay. */
const fallBack: Effect = (start) => {
  let position = start;
  const stays = ({ hex }: Placed): boolean =>
    markerIn(start, hex, 'fort') !== undefined || start.state.objectives.some((it) => it.hex === hex);
  return germanFoot(start)
    .filter((unit) => !stays(unit))
    .flatMap((unit): GameEvent[] => {
      const [hex] = start.scenario.board
        .hex(unit.hex)
        .neighbours.filter((it) => depthOf(start, it) > depthOf(start, unit.hex))
        .filter((it) => !whyClosed(position, unit, unit.hex, it) && !markerIn(start, it, 'mines'));
      const news: GameEvent[] = hex ? [{ type: 'fell-back', rule, unit: unit.id, hex }] : [];
      position = apply(position, news);
      return news;
    });
};

const surrender: Effect = (position) => {
  const captors = alliesIn(position).filter(isObserver);
  return germanFoot(position)
    .filter(({ hex }) => captors.some((it) => position.scenario.board.distance(it.hex, hex) === 1))
    .flatMap((unit) => eliminate(position, unit, 'surrender', rule));
};

/** The rest do nothing at once, but are in force for the turn. */
const EFFECTS: Partial<Record<HeadquartersEvent, Effect>> = {
  clearing(position) {
    const { light, weather } = contactsOf(position);
    return weather === 'clear' ? [] : [{ type: 'visibility-changed', rule, light, weather: 'clear' }];
  },
  rally: (position, side) =>
    unitsOf(position, side).flatMap(({ id, dispersed }) => (dispersed ? { type: 'rallied', rule, unit: id } : [])),
  resupply: (position, side) =>
    unitsOf(position, side).flatMap((unit) => {
      const rounds = loadOf(position.scenario, unit) ?? 0;
      return rounds > (unit.rounds ?? 0) ? { type: 'rearmed', rule, unit: unit.id, rounds } : [];
    }),
  'more-shells': (position, side) =>
    unitsOf(position, side).flatMap(({ id, type, rounds }) =>
      rounds !== undefined && firesIndirectly(type) ? { type: 'rearmed', rule, unit: id, rounds: rounds + 1 } : [],
    ),
  reinforce,
  flare(position) {
    const hex = alliedHexNear(position, null);
    return hex ? [{ type: 'flare-lit', rule, hex }] : [];
  },
  'fall-back': fallBack,
  'melt-away': (position) => germanFoot(position).map((unit) => leaving(unit)),
  'recall-tanks': (position) =>
    unitsOf(position, 'german').flatMap((unit) => (isVehicle(unit.type.kind) ? leaving(unit) : [])),
  'breaking-point': (position) => germanFoot(position).flatMap((unit) => (unit.dispersed ? leaving(unit) : [])),
  surrender,
};

/** 17.6 */
export function headquartersEvent(position: Position, side: Side, happening: HeadquartersEvent): GameEvent[] {
  if (happening === 'nothing') return [];
  const ending = happening === 'rain' && contactsOf(position).isRaining && { ends: true as const };
  return [
    { type: 'headquarters-event', rule, side, happening, ...ending },
    ...(EFFECTS[happening]?.(position, side) ?? []),
  ];
}
