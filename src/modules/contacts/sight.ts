import { hexesApart } from '../../hex/grid.ts';
import { cellsBetween } from '../../hex/line.ts';
import type { Air, Board, Hex } from '../../scenario/board.ts';
import type { Light, Weather } from '../../scenario/contacts-schema.ts';
import type { Screen } from '../rule-hooks.ts';
import type { Contacts } from './facts.ts';

/** 17.10: in hexes. */
export const SIGHT_BY_LIGHT: Record<Light, number | null> = { day: null, twilight: 4, night: 2 };
export const SIGHT_BY_WEATHER: Record<Weather, number | null> = { clear: null, mist: 5, fog: 2 };

/** 17.11: a flare lights its hex and the six round it. */
export function airOf(board: Board, { light, weather, smoke, flares }: Contacts): Air {
  return {
    dark: SIGHT_BY_LIGHT[light],
    haze: SIGHT_BY_WEATHER[weather],
    lit: flares.flatMap((hex) => [hex, ...board.hex(hex).neighbours]),
    smoke: smoke.map(({ hex }) => hex),
  };
}

/** 17.10 to 17.12. A lit hex is seen from the dark, and not the other way. */
export function murkBetween({ air, grid }: Board, from: Hex, to: Hex): Screen | null {
  if (!air) return null;
  const [{ dark, haze, lit, smoke }, away] = [air, hexesApart(from, to)];
  if (away <= 1) return null;
  if (haze && away > haze) return { rule: '17.10', what: `through the weather, beyond ${haze} hexes` };
  if (dark && away > dark && !lit.includes(to.id)) return { rule: '17.10', what: `in the dark, beyond ${dark} hexes` };
  const cloud = smoke.length > 0 && [from, ...cellsBetween(grid, from, to), to].find(({ id }) => smoke.includes(id));
  return cloud ? { rule: '17.12', what: `through the smoke in ${cloud.id}` } : null;
}
