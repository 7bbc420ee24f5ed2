import type { HexId } from '../hex/id.ts';
import { callsLeft } from '../modules/contacts/support.ts';
import { rulesOf } from '../modules/quick/battle.ts';
import type { Duty, Flag } from '../modules/quick/facts.ts';
import { isPlaced } from '../rules/lookup.ts';
import type { Position } from '../rules/state.ts';
import type { Grade, HeadquartersEvent, Light, Weather } from '../scenario/contacts-schema.ts';
import type { QuickGame } from '../scenario/quick-schema.ts';
import type { UnitId } from '../scenario/scenario.ts';
import type { Side } from '../scenario/vocabulary.ts';

export interface MissionView {
  contacts: { hex: HexId; grade: Grade }[];
  /** 17.6: this turn's. */
  events: HeadquartersEvent[];
  support: { id: string; missions: number }[];
  callsLeft: number;
  ammunition: { unit: UnitId; shots: number }[];
  light: Light;
  weather: Weather;
  raining: boolean;
  smoke: HexId[];
  flares: HexId[];
  foxholes: HexId[];
  bangalores: number;
}

export interface QuickView {
  game: QuickGame;
  first: Side | null;
  ordersLeft: number;
  duties: { unit: UnitId; duty: Duty }[];
  centre: HexId[];
  /** By the side that owns each. */
  flags: Record<Side, Flag> | null;
  dumps: Record<Side, HexId> | null;
  tally: Record<Side, number>;
  fuel: HexId[];
  kits: HexId[];
  barrages: Record<Side, boolean>;
}

export function missionView(position: Position): MissionView | null {
  const { contacts, units } = position.state;
  if (!contacts) return null;
  const { markers, inForce, support, light, weather, isRaining, smoke, flares, foxholes, bangalores } = contacts;
  return {
    contacts: markers.map(({ hex, grade }) => ({ hex, grade })),
    events: [...inForce],
    support: support.map(({ id, missions }) => ({ id, missions })),
    callsLeft: callsLeft(position),
    ammunition: units
      .filter(isPlaced)
      .flatMap(({ id, rounds }) => (rounds === undefined ? [] : { unit: id, shots: rounds })),
    light,
    weather,
    raining: isRaining,
    smoke: smoke.map(({ hex }) => hex),
    flares: [...flares],
    foxholes: [...foxholes],
    bangalores,
  };
}

export function quickView(position: Position): QuickView | null {
  const { quick, units } = position.state;
  if (!quick) return null;
  const [{ game, centre, bases }, { first, ordersLeft, flags, tally, fuel, kits, hasBarrage }] = [
    rulesOf(position),
    quick,
  ];
  return structuredClone({
    game,
    first,
    ordersLeft,
    duties: units.filter(isPlaced).map(({ id, duty = 'idle' }) => ({ unit: id, duty })),
    centre: game === 'crossroads' ? centre : [],
    flags,
    dumps: (game === 'demolition' && bases) || null,
    tally,
    fuel: [...fuel],
    kits: [...kits],
    barrages: hasBarrage,
  });
}
