import type { Point } from '../../../hex/grid.ts';
import type { HexId } from '../../../hex/id.ts';
import { rulesOf } from '../../../modules/quick/battle.ts';
import type { GameEvent } from '../../../rules/events.ts';
import { findUnit } from '../../../rules/lookup.ts';
import type { UnitId } from '../../../scenario/scenario.ts';
import { timeToShow } from '../../../table/tempo.ts';
import { counted } from '../../../words/terms.ts';
import { placed } from '../../counters/pen.ts';
import type { Beat } from '../../session/snapshot.ts';
import { burst, disc, during, type Effect, easeOut, GOLDEN_ANGLE, offset, salvo, tracer } from '../blasts.ts';
import type { Script } from '../Effects.tsx';
import { centreOf } from '../geometry.ts';
import { INKS } from '../inks.ts';
import { ripple } from '../modules/effects.ts';
import type { Tag } from '../tag.ts';
import { paintFuel } from './dumps.ts';

const HEALING = '#2f8a4c';

/** Burning fuel rolls out over the hexes round it, under oily smoke. */
function fireball(at: Point): Effect {
  return (pen, share) => {
    const spread = easeOut(share) * 92;
    for (let puff = 0; puff < 16; puff++) {
      const { x, y } = offset(at, puff * GOLDEN_ANGLE, spread * Math.sqrt((puff + 1) / 16));
      disc(pen, { x: x + share * 14, y: y - share * 22 }, 22 + 26 * share, '#2b2622', 3.2 * share * (1 - share));
      disc(pen, { x, y }, 40 * (1 - share / 2), puff % 2 ? '#f07f22' : '#d8431a', 1.7 - 2.3 * share);
    }
    disc(pen, at, 30 + spread * 0.6, '#fff3b8', 1.4 - 3 * share);
  };
}

/** The fuel stands until the chain reaches it. */
function standingFuel(at: Point): Effect {
  return (pen) =>
    placed(pen, at, () => {
      pen.globalAlpha = 1;
      paintFuel(pen);
    });
}

/** The middle hex of the centre. */
function crossroadsOf({ before }: Beat): HexId | undefined {
  const { centre } = rulesOf(before);
  const remoteness = (hex: HexId): number => Math.max(...centre.map((it) => before.scenario.board.distance(hex, it)));
  return centre.toSorted((a, b) => remoteness(a) - remoteness(b))[0];
}

function actsOf(event: GameEvent, beat: Beat): Effect[] {
  const { before } = beat;
  const at = (hex: HexId): Point => centreOf(before.scenario.board.hex(hex));
  const placeOf = (id: UnitId): Point[] => [findUnit(before, id)?.hex].flatMap((hex) => (hex ? at(hex) : []));
  switch (event.type) {
    case 'shot-at-dump':
      return placeOf(event.unit).map((from) => tracer(from, at(event.hex)));
    case 'fuel-exploded':
      return [during(0, 0.5, ripple(at(event.hex), INKS.danger, 30, 140)), fireball(at(event.hex))];
    case 'dump-damaged':
      return event.damage < rulesOf(before).strength
        ? [burst(at(event.hex), 56)]
        : [fireball(at(event.hex)), ...salvo(at(event.hex), burst)];
    case 'barrage-called':
      return [ripple(at(event.hex), INKS.danger, 120, 36)];
    case 'barrage-burst':
      return [
        ...event.hexes.map((hex, round) => during(0.2 + 0.12 * round, 0.75 + 0.12 * round, burst(at(hex), 50))),
        ...salvo(at(event.hex), burst),
      ];
    case 'healed':
      return placeOf(event.unit).map((where) => ripple(where, HEALING, 30, 70));
    case 'kit-used':
      return [ripple(at(event.hex), HEALING, 30, 70)];
    case 'flag-taken':
    case 'flag-dropped':
    case 'flag-returned':
    case 'broke-through':
      return [ripple(at(event.hex), INKS.picked, 30, 100)];
    case 'crossroads-scored':
      return [crossroadsOf(beat)].flatMap((hex) => (hex ? ripple(at(hex), INKS.picked, 60, 170) : []));
    default:
      return [];
  }
}

/** Each event starts in its own part of the beat, so that a chain goes off link by link. */
function effectsOf(event: GameEvent, beat: Beat): Effect[] {
  const { events, before } = beat;
  const acts = actsOf(event, beat);
  if (acts.length === 0) return [];
  const [whole, earlier] = [timeToShow(events), timeToShow(events.slice(0, events.indexOf(event)))];
  const [from, to] = [earlier / whole, Math.min((earlier + 1.5 * timeToShow([event])) / whole, 1)];
  return [
    ...(event.type === 'fuel-exploded'
      ? [during(0, from, standingFuel(centreOf(before.scenario.board.hex(event.hex))))]
      : []),
    ...acts.map((act) => during(from, to, act)),
  ];
}

function verdictOf(event: GameEvent, beat: Beat): Tag[] {
  const { board, sides } = beat.before.scenario;
  const stamp = (hex: HexId | null | undefined, text: string, ink: string): Tag[] =>
    hex ? [{ hex: board.hex(hex), text, ink, place: 'above' }] : [];
  const hexOf = (id: UnitId): HexId | null | undefined => findUnit(beat.before, id)?.hex;
  switch (event.type) {
    case 'shot-at-dump':
      return event.hit ? [] : stamp(event.hex, 'Missed', INKS.light);
    case 'dump-damaged': {
      const { strength } = rulesOf(beat.before);
      return stamp(event.hex, event.damage < strength ? `${event.damage} of ${strength}` : 'Destroyed', INKS.danger);
    }
    case 'barrage-aimed':
      return event.onTarget ? stamp(event.hex, 'On target', INKS.danger) : stamp(event.hex, 'Off target', INKS.light);
    case 'shelter-tried': {
      const isHurt = beat.events.some(({ type }) => type === 'dispersed' || type === 'eliminated');
      return isHurt ? [] : stamp(hexOf(event.unit), 'Sheltered', INKS.light);
    }
    case 'dispersed':
      return event.rule === '18.12' ? stamp(hexOf(event.unit), 'Dispersed', INKS.work) : [];
    case 'healed':
      return stamp(hexOf(event.unit), 'Healed', HEALING);
    case 'kit-used':
      return stamp(event.hex, 'Healed', HEALING);
    case 'flag-taken':
      return stamp(event.hex, 'Flag taken', INKS.friendly);
    case 'flag-returned':
      return stamp(event.hex, 'Flag home', INKS.friendly);
    case 'crossroads-scored':
      return stamp(crossroadsOf(beat), `${sides[event.side]}: ${counted(event.points, 'point')}`, INKS.work);
    case 'arrived':
      return stamp(event.hex, 'Reinforcement', INKS.friendly);
    default:
      return [];
  }
}

export const QUICK_SCRIPT: Script = { effectsOf, verdictOf };
