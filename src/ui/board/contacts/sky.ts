import type { HexId } from '../../../hex/id.ts';
import { contactsOf } from '../../../modules/contacts/mission.ts';
import { isSeenBy } from '../../../rules/spotting.ts';
import type { Position } from '../../../rules/state.ts';
import type { Board } from '../../../scenario/board.ts';
import type { Light, Weather } from '../../../scenario/contacts-schema.ts';
import type { Pen } from '../../counters/pen.ts';
import { steps } from '../../counters/shapes.ts';
import { between, chance, jitter } from '../../terrain/land/chance.ts';
import { disc } from '../blasts.ts';
import { centreOf, HEX_WIDTH } from '../geometry.ts';
import { type Clearing, shadeSprite } from '../modules/shade.ts';

/** Paints one thing that is in the air, at a `strength` from 0 to 1. */
export type Veil = (pen: Pen, strength: number) => void;

const DARKS: Record<Light, string | null> = {
  day: null,
  twilight: 'rgb(66 38 98 / 0.4)',
  night: 'rgb(6 22 78 / 0.6)',
};
const HAZES: Record<Weather, string | null> = {
  clear: null,
  mist: 'rgb(208 215 220 / 0.46)',
  fog: 'rgb(190 196 201 / 0.64)',
};

function shade(board: Board, colour: string, clearings: readonly Clearing[]): Veil {
  const { image, x, y, width, height } = shadeSprite(board, colour, clearings);
  return (pen, strength) => {
    pen.globalAlpha = strength;
    pen.drawImage(image, x, y, width, height);
  };
}

/** Long pale banks, over some of the ground that is out of sight. */
function wisps(board: Board, seen: readonly HexId[]): Veil {
  const banks = board.hexes
    .filter(({ id }) => !seen.includes(id))
    .map(centreOf)
    .filter((at) => chance(at, 300) < 0.4)
    .map((at) => jitter(at, 30));
  return (pen, strength) => {
    for (const at of banks) {
      pen.save();
      pen.transform(between(3, 5, at, 301), 0, 0, 1, at.x, at.y);
      disc(pen, { x: 0, y: 0 }, between(12, 22, at, 302), '#ffffff', 0.3 * strength);
      pen.restore();
    }
  };
}

function rain(board: Board): Veil {
  const streaks = new Path2D();
  for (const at of board.hexes.map(centreOf)) {
    for (const salt of steps(4, 310, 2)) {
      const [x, y] = [at.x + between(-44, 44, at, salt), at.y + between(-46, 30, at, salt + 1)];
      streaks.moveTo(x, y);
      streaks.lineTo(x - 7, y + 19);
    }
  }
  return (pen, strength) => {
    Object.assign(pen, { strokeStyle: '#5f83ad', lineWidth: 1.4, lineCap: 'round', globalAlpha: 0.55 * strength });
    pen.stroke(streaks);
  };
}

function glow(board: Board, hex: HexId): Veil {
  return (pen, strength) => disc(pen, centreOf(board.hex(hex)), 1.7 * HEX_WIDTH, '#ffd977', 0.4 * strength);
}

/** 17.10, 17.11 and 17.14, from the ground up. The dark and the haze are thinner wherever the Allies can see. */
export function veilsOver(position: Position): Veil[] {
  const { board } = position.scenario;
  const { light, weather, isRaining, flares } = contactsOf(position);
  const [dark, haze] = [DARKS[light], HAZES[weather]];
  const seen = dark || haze ? board.hexes.map(({ id }) => id).filter((id) => isSeenBy(position, 'allied', id)) : [];
  const lit = { hexes: board.air?.lit ?? [], lifted: 0.95 };
  return [
    ...(haze ? [shade(board, haze, [{ hexes: seen, lifted: 0.85 }]), wisps(board, seen)] : []),
    ...(isRaining ? [rain(board)] : []),
    ...(dark ? [shade(board, dark, [{ hexes: seen, lifted: 0.55 }, lit])] : []),
    ...flares.map((hex) => glow(board, hex)),
  ];
}
