import { type Throw, throwIn } from '../game/throws.ts';
import type { HexId } from '../hex/id.ts';
import type { EventOf, GameEvent } from '../rules/events.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { hexOf, narrate } from './narrate.ts';
import type { Telling } from './telling.ts';

export interface Line extends Telling {
  /** Its event's place among those seen. */
  readonly index: number;
  readonly event: GameEvent;
  readonly hex: HexId | null;
  readonly die: Throw | null;
  /** Why the computer gave the order that this line tells of. */
  readonly reason?: string;
  /** Whose unit it is that the news is about. */
  readonly side: Side | null;
}

const tellings = new WeakMap<GameEvent, Telling | null>();

function tell(event: GameEvent, scenario: Scenario): Telling | null {
  if (!tellings.has(event)) tellings.set(event, narrate(event, scenario));
  return tellings.get(event) ?? null;
}

const isQuietWatch = (event: GameEvent): boolean => event.type === 'watch-kept' && event.sighted === false;

/** The steps of one move make one line, as does a run of quiet watches, and a phase in which nothing happened has no heading. */
export function logOf(
  events: readonly GameEvent[],
  scenario: Scenario,
  reasonFor: (event: GameEvent) => string | undefined = () => undefined,
): Line[] {
  const lines: Line[] = [];
  let lastHex: HexId | null = null;
  let quietWatches = 0;
  for (const [index, seen] of events.entries()) {
    const last = lines.at(-1);
    const goesOn = seen.type === 'moved' && last?.event.type === 'moved' && last.event.unit === seen.unit;
    const event = goesOn ? { ...seen, from: (last.event as EventOf<'moved'>).from } : seen;
    lastHex = hexOf(event) ?? lastHex;
    const telling = tell(event, scenario);
    if (!telling) continue;
    quietWatches = isQuietWatch(event) ? quietWatches + 1 : 0;
    if (last && quietWatches > 1) {
      const text = `The sentries rolled ${quietWatches === 2 ? 'twice' : `${quietWatches} times`}, and saw nothing.`;
      lines.splice(-1, 1, { ...last, index, event, text, die: null });
      continue;
    }
    const isHeading = telling.weight === 'turn' || telling.weight === 'phase';
    if (goesOn || (isHeading && last?.weight === 'phase')) lines.pop();
    const hex =
      isHeading || event.type === 'player-turn-ended' ? null : event.type === 'overridden' ? hexOf(event) : lastHex;
    const subject =
      telling.weight === 'news' && 'unit' in event ? scenario.counters.find(({ id }) => id === event.unit) : null;
    const reason = goesOn ? last.reason : telling.weight === 'phase' ? undefined : reasonFor(seen);
    lines.push({
      reason,
      ...telling,
      index,
      event,
      hex,
      side: subject?.side ?? null,
      die: throwIn(event),
    });
  }
  return lines;
}
