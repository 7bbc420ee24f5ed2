import type { Point } from '../../../hex/grid.ts';
import { type Hexside, hexesBeside } from '../../../hex/hexside.ts';
import type { HexId } from '../../../hex/id.ts';
import { hexesShelled } from '../../../modules/bag/barrage.ts';
import type { GameEvent } from '../../../rules/events.ts';
import { findUnit } from '../../../rules/lookup.ts';
import type { Board } from '../../../scenario/board.ts';
import type { UnitId } from '../../../scenario/scenario.ts';
import type { Beat } from '../../session/snapshot.ts';
import { burst, disc, during, type Effect, easeOut, GOLDEN_ANGLE, offset, splash } from '../blasts.ts';
import type { Script } from '../Effects.tsx';
import { centreOf, endsOf } from '../geometry.ts';
import { INKS } from '../inks.ts';
import { between } from '../motion.ts';
import type { Tag } from '../tag.ts';

const LEAVES = ['#3d5f38', '#7fa35b', '#86683c'];
const SCRAP = ['#2b2e33', '#7b5c3a'];

/** Dust, and the pieces of whatever stood there. */
function debris(at: Point, size: number, colours: readonly string[]): Effect {
  return (pen, share) => {
    const spread = easeOut(share) * size;
    disc(pen, at, 0.8 * spread, '#c4a671', 0.8 * (1 - share));
    for (let piece = 0; piece < 24; piece++) {
      const where = offset(at, piece * GOLDEN_ANGLE, spread * (0.35 + piece / 36));
      disc(pen, where, 4.5, colours[piece % colours.length] as string, 2 * (1 - share));
    }
  };
}

/** A ring that grows or closes between two radii as it fades. */
export function ripple({ x, y }: Point, ink: string, from: number, to: number): Effect {
  return (pen, share) => {
    pen.beginPath();
    pen.arc(x, y, from + (to - from) * easeOut(share), 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: INKS.light, lineWidth: 7, globalAlpha: Math.min(2 - 2 * share, 1) });
    pen.stroke();
    Object.assign(pen, { strokeStyle: ink, lineWidth: 4 });
    pen.stroke();
  };
}

/** A pale wedge, from an eye to what it peers at. */
function gaze(from: Point, to: Point): Effect {
  return (pen, share) => {
    const across = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
    Object.assign(pen, { fillStyle: '#fff6cf', globalAlpha: 0.45 * Math.sin(Math.PI * share) });
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.arc(to.x, to.y, 40, across + Math.PI, across);
    pen.fill();
  };
}

/** One shell after another, in the hexes round a barrage's target. */
export function shellsRound(board: Board, hexes: readonly HexId[]): Effect[] {
  return hexes.map((id, round) => {
    const hex = board.hex(id);
    return during(0.1 + 0.07 * round, 0.62 + 0.07 * round, (hex.terrain === 'sea' ? splash : burst)(centreOf(hex), 38));
  });
}

function effectsOf(event: GameEvent, { before }: Beat): Effect[] {
  const { board } = before.scenario;
  const at = (hex: HexId): Point => centreOf(board.hex(hex));
  const along = (hexside: Hexside): Point => between(...endsOf(board, hexside), 0.5);
  const onUnit = (id: UnitId, effect: (where: Point) => Effect): Effect[] => {
    const hex = findUnit(before, id)?.hex;
    return hex ? [effect(at(hex))] : [];
  };
  switch (event.type) {
    case 'hexside-changed': {
      const { hexside, hedge, cause } = event;
      if (cause === 'referee') return [];
      const pieces = board.hedges.has(hexside) && !hedge ? LEAVES : SCRAP;
      const where = along(hexside);
      return cause === 'charge' ? [debris(where, 90, pieces), burst(where, 58)] : [debris(where, 42, pieces)];
    }
    case 'charge-laid':
    case 'charge-cut':
      return [ripple(along(event.hexside), INKS.work, 44, 16)];
    case 'hedge-tested':
      if (event.stuck === null) return [];
      return onUnit(event.unit, (from) => debris(between(from, at(event.hex), 0.5), 30, LEAVES));
    case 'spotting-tried':
    case 'registration-tried':
      return onUnit(event.unit, (from) => gaze(from, at(event.hex)));
    case 'chip-placed':
      return [ripple(at(event.hex), INKS.danger, 80, 27)];
    case 'patrols-reported':
      return event.hexes.map((hex) => ripple(at(hex), INKS.danger, 90, 36));
    case 'sightings-exchanged':
      return event.units.flatMap((id) => onUnit(id, (where) => ripple(where, INKS.friendly, 30, 90)));
    case 'rally-tried':
      return event.rallied ? onUnit(event.unit, (where) => ripple(where, INKS.friendly, 30, 66)) : [];
    case 'commanded':
      return [
        ...onUnit(event.by, (where) => during(0, 0.7, ripple(where, INKS.picked, 30, 110))),
        ...onUnit(event.unit, (where) => during(0.3, 1, ripple(where, INKS.friendly, 30, 66))),
      ];
    case 'took-cover':
      return onUnit(event.unit, (where) => ripple(where, INKS.work, 66, 30));
    case 'fired-as-registered':
      return event.units.flatMap((id) => onUnit(id, (where) => during(0, 0.4, burst(where, 20))));
    case 'barrage-fired':
      return before.state.bag ? shellsRound(board, hexesShelled(before, event).slice(1)) : [];
    default:
      return [];
  }
}

function verdictOf(event: GameEvent, { before, events }: Beat): Tag[] {
  const stamp = (hex: HexId | null | undefined, text: string, ink: string): Tag[] =>
    hex ? [{ hex: before.scenario.board.hex(hex), text, ink, place: 'above' }] : [];
  const overUnit = (id: UnitId, text: string, ink: string): Tag[] => stamp(findUnit(before, id)?.hex, text, ink);
  const overSide = (hexside: Hexside, text: string): Tag[] => stamp(hexesBeside(hexside)[0], text, INKS.work);
  switch (event.type) {
    case 'hexside-changed':
      return event.cause === 'charge' ? overSide(event.hexside, 'Blown') : [];
    case 'charge-cut':
      return overSide(event.hexside, 'Charge cut');
    case 'hedge-tested':
      return event.stuck ? overUnit(event.unit, 'Stuck', INKS.work) : [];
    case 'spotting-tried':
      if (!event.spotted) return stamp(event.hex, 'Nothing made out', INKS.light);
      return events.some(({ type }) => type === 'chip-placed') ? [] : stamp(event.hex, 'Searched', INKS.friendly);
    case 'chip-placed':
      return stamp(event.hex, 'Someone there', INKS.danger);
    case 'registration-tried':
      return event.registered
        ? stamp(event.hex, 'Registered', INKS.danger)
        : stamp(event.hex, 'Not registered', INKS.light);
    case 'patrol-returned':
      return overUnit(event.unit, 'Home', INKS.friendly);
    case 'rally-tried':
      return event.rallied
        ? overUnit(event.unit, 'Rallied', INKS.friendly)
        : overUnit(event.unit, 'Not rallied', INKS.light);
    case 'commanded':
      return overUnit(event.unit, 'Rallied', INKS.friendly);
    case 'took-cover':
      return overUnit(event.unit, 'Takes cover', INKS.work);
    default:
      return [];
  }
}

export const MODULE_SCRIPT: Script = { effectsOf, verdictOf };
