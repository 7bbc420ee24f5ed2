import type { Point } from '../../../hex/grid.ts';
import { hexesBeside } from '../../../hex/hexside.ts';
import type { HexId } from '../../../hex/id.ts';
import { agencyOf } from '../../../modules/contacts/support.ts';
import type { GameEvent } from '../../../rules/events.ts';
import { findUnit } from '../../../rules/lookup.ts';
import { EVENT_WORDS, resultName } from '../../../words/modules/contacts.ts';
import type { Beat } from '../../session/snapshot.ts';
import { burst, disc, during, type Effect, easeOut, GOLDEN_ANGLE, offset } from '../blasts.ts';
import type { Script } from '../Effects.tsx';
import { centreOf, endsOf } from '../geometry.ts';
import { INKS } from '../inks.ts';
import { ripple, shellsRound } from '../modules/effects.ts';
import { between } from '../motion.ts';
import type { Tag } from '../tag.ts';

/** Smoke that rolls outward and thins. */
function billowing(at: Point, size: number): Effect {
  return (pen, share) => {
    for (let puff = 0; puff < 12; puff++) {
      const where = offset(at, puff * GOLDEN_ANGLE, easeOut(share) * size * (0.3 + puff / 16));
      disc(pen, where, size * (0.25 + 0.3 * share), puff % 2 ? '#a9aaad' : '#e6e5e2', 1.3 * (1 - share));
    }
  };
}

/** A spark that climbs, and bursts into light. */
function starShell(at: Point): Effect[] {
  const from = { x: at.x - 30, y: at.y + 110 };
  return [
    during(0, 0.4, (pen, share) => disc(pen, between(from, at, easeOut(share)), 9, '#ffb23e', 1)),
    during(0.35, 1, (pen, share) => disc(pen, at, 30 + 130 * easeOut(share), '#fff6cf', 1 - share)),
  ];
}

function effectsOf(event: GameEvent, { before }: Beat): Effect[] {
  const { board } = before.scenario;
  const at = (hex: HexId): Point => centreOf(board.hex(hex));
  switch (event.type) {
    case 'contact-made':
      return [ripple(at(event.hex), INKS.danger, 26, 120), during(0.25, 1, ripple(at(event.hex), INKS.danger, 26, 80))];
    case 'contact-placed':
    case 'attack-due':
      return [ripple(at(event.hex), INKS.danger, 90, 32)];
    case 'arrived':
      return [during(0, 0.7, billowing(at(event.hex), 44)), ripple(at(event.hex), INKS.danger, 130, 44)];
    case 'left-the-field':
      return [billowing(at(event.hex), 40)];
    case 'rearmed': {
      const hex = findUnit(before, event.unit)?.hex;
      return hex ? [ripple(at(hex), INKS.work, 30, 62)] : [];
    }
    case 'fire-called':
      return [ripple(at(event.hex), INKS.friendly, 100, 40)];
    case 'barrage-fired':
      return agencyOf(before, event.battery)?.splash ? shellsRound(board, board.hex(event.hex).neighbours) : [];
    case 'smoke-laid':
      return [billowing(at(event.hex), 70)];
    case 'flare-lit':
      return starShell(at(event.hex));
    case 'breach-tried': {
      const wire = between(...endsOf(board, event.hexside), 0.5);
      // A breach is blown up with the hexside that it changes.
      if (event.breached) return [];
      return [event.isSpent ? burst(wire, 26) : billowing(wire, 18)];
    }
    case 'marking-tried':
      return event.marked ? [ripple(at(event.hex), INKS.work, 20, 56)] : [];
    default:
      return [];
  }
}

function verdictOf(event: GameEvent, { before, events }: Beat): Tag[] {
  const { scenario } = before;
  const stamp = (hex: HexId, text: string, ink: string): Tag[] => [
    { hex: scenario.board.hex(hex), text, ink, place: 'above' },
  ];
  switch (event.type) {
    case 'contact-made':
      return stamp(event.hex, 'Contact', INKS.danger);
    case 'table-rolled':
      // Newcomers are named where they appear.
      if (!event.hex || event.rule !== '17.3' || events.some(({ type }) => type === 'arrived')) return [];
      return stamp(
        event.hex,
        resultName(scenario, event.result),
        event.result === 'nothing' ? INKS.light : INKS.danger,
      );
    case 'unit-added': {
      const { side, name } = scenario.unitTypes.find(({ id }) => id === event.unitType) ?? {};
      const arrival = events.filter((it) => it.type === 'arrived').find(({ unit }) => unit === event.unit);
      return arrival && name ? stamp(arrival.hex, name, side === 'german' ? INKS.danger : INKS.friendly) : [];
    }
    case 'left-the-field':
      return stamp(event.hex, 'Gone', INKS.light);
    case 'fell-back':
      return stamp(event.hex, EVENT_WORDS['fall-back'].name, INKS.light);
    case 'call-rolled':
      return event.answered ? [] : stamp(event.hex, 'No answer', INKS.light);
    case 'breach-tried':
      return event.breached
        ? []
        : stamp(hexesBeside(event.hexside)[0], event.isSpent ? 'Not cut' : 'Too wet', INKS.light);
    case 'marking-tried':
      return event.marked ? stamp(event.hex, 'Path marked', INKS.work) : stamp(event.hex, 'No path', INKS.light);
    default:
      return [];
  }
}

export const MISSION_SCRIPT: Script = { effectsOf, verdictOf };
