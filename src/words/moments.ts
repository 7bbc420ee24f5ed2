import type { Frame } from '../game/replay.ts';
import type { HexId } from '../hex/id.ts';
import type { GameEvent } from '../rules/events.ts';
import { BY_THE_REFEREE } from '../rules/overrides.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { hexOf, narrate } from './narrate.ts';
import { turnWord } from './terms.ts';

/** Something that a battle is remembered by. */
export interface Moment {
  /** Its place among a replay's frames. */
  readonly frame: number;
  readonly turn: number;
  readonly kind: 'landing' | 'loss' | 'breach' | 'objective' | 'result';
  readonly text: string;
  readonly hex: HexId | null;
}

/** Of the events that share a `firstOf`, only the earliest is a moment. */
interface Note {
  readonly kind: Moment['kind'];
  readonly firstOf?: string;
  readonly text?: string;
}

function noteOn(event: GameEvent, turn: number, scenario: Scenario): Note | null {
  if (event.rule === BY_THE_REFEREE && event.type !== 'game-ended') return null;
  switch (event.type) {
    case 'ran-in':
      return { kind: 'landing', firstOf: `wave ${turn}`, text: `The wave of ${turnWord(scenario)} ${turn} ran in.` };
    case 'eliminated': {
      const side = scenario.counters.find(({ id }) => id === event.unit)?.side ?? 'allied';
      const text = `First ${scenario.sides[side]} loss: ${narrate(event, scenario)?.text}`;
      return { kind: 'loss', firstOf: `${side} loss`, text };
    }
    case 'flailed':
    case 'demolished':
    case 'bridged':
      return { kind: 'breach', firstOf: event.type };
    case 'hexside-changed':
      return { kind: 'breach', firstOf: `gap by ${event.cause}` };
    case 'patrols-reported':
      return { kind: 'landing', text: `Dawn. ${narrate(event, scenario)?.text}` };
    case 'marker-removed':
      return event.kind === 'fort' ? { kind: 'breach' } : null;
    case 'table-rolled':
      if (!scenario.modules.contacts?.packages.some(({ id }) => id === event.result)) return null;
      return { kind: 'landing', text: `${event.hex ? `At ${event.hex}: ` : ''}${narrate(event, scenario)?.text}` };
    case 'broke-through':
      return { kind: 'landing' };
    case 'barrage-called':
      return { kind: 'breach' };
    case 'fuel-exploded':
      return { kind: 'breach', firstOf: `fuel ${turn}` };
    case 'marking-tried':
      return event.marked ? { kind: 'breach', firstOf: event.type } : null;
    case 'flag-taken':
    case 'flag-dropped':
    case 'flag-returned':
    case 'dump-damaged':
    case 'objective-taken':
      return { kind: 'objective' };
    case 'game-ended':
      return { kind: 'result' };
    default:
      return null;
  }
}

/**
 * Each wave, dawn or force package, each side's first loss, the first breach of each kind, each fort, objective, flag and
 * dump, and the result. `scenario` has every unit that arrived.
 */
export function momentsOf(frames: readonly Frame[], scenario: Scenario): Moment[] {
  const moments: Moment[] = [];
  const noted = new Set<string | undefined>();
  for (const [frame, { events, turn }] of frames.entries()) {
    for (const event of events) {
      const note = noteOn(event, turn, scenario);
      if (!note || (note.firstOf && noted.has(note.firstOf))) continue;
      noted.add(note.firstOf);
      const text = note.text ?? narrate(event, scenario)?.text ?? '';
      moments.push({ frame, turn, kind: note.kind, text, hex: hexOf(event) });
    }
  }
  return moments;
}
