import { stepsOf } from '../../src/game/game.ts';
import { eventsSeenBy, type Viewer } from '../../src/game/knowledge.ts';
import { type Game, view } from '../../src/index.ts';
import type { GameEvent } from '../../src/rules/events.ts';
import { logOf } from '../../src/words/log.ts';
import { type Battle, battle } from './battle.ts';
import type { Sketch } from './sketch.ts';

/** Woods from edge to edge of a sketch's map, which nobody sees across. */
export const WALL = 'woods A6 B6 C6 D6 E6 F6 G6 H6';

export function foggy(at: string | undefined, units: string, sketch: Sketch = {}): Battle {
  return battle(at, units, { modules: { fog: {} }, ...sketch });
}

export function eventsFor(game: Game, viewer: Viewer): GameEvent[] {
  return stepsOf(game).flatMap(({ events }) => eventsSeenBy(events, viewer));
}

export function logFor({ game }: Battle, viewer: Viewer): string[] {
  return logOf(eventsFor(game, viewer), game.position.scenario).map(({ text }) => text);
}

/** `tank D4, pak D7`: the units that a viewer has on the map. */
export function mapFor({ game }: Battle, viewer: Viewer): string {
  return view(game, viewer)
    .units.flatMap(({ id, hex }) => (hex ? `${id} ${hex}` : []))
    .join(', ');
}

/** `mines D5, fort D4` */
export function markersFor({ game }: Battle, viewer: Viewer): string {
  return view(game, viewer)
    .markers.map(({ kind, hex }) => `${kind} ${hex}`)
    .join(', ');
}
