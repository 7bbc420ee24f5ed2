import type Konva from 'konva';
import { memo, type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { Shape } from 'react-konva';
import type { Point } from '../../hex/grid.ts';
import type { HexId } from '../../hex/id.ts';
import type { GameEvent } from '../../rules/events.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Beat } from '../session/snapshot.ts';
import { prefersStillness } from '../storage/preferences.ts';
import { burst, during, type Effect, salvo, splash, tracer } from './blasts.ts';
import { centreOf } from './geometry.ts';
import { INKS } from './inks.ts';
import { animate } from './motion.ts';
import { Tags } from './Tags.tsx';
import type { Tag } from './tag.ts';

const LINGER_MS = 1200;
const BLAST_SIZES = { X: 74, DD: 52, D: 44, '-': 24 };

/** What came of the beat, stamped over the place. */
function verdictOf(event: GameEvent, { before, events }: Beat): Tag[] {
  const stamp = (hex: HexId, text: string, ink: string): Tag[] => [
    { hex: before.scenario.board.hex(hex), text, ink, place: 'above' },
  ];
  const saw = (type: GameEvent['type']): boolean => events.some((other) => other.type === type);
  switch (event.type) {
    case 'attack-resolved':
    case 'attack-too-weak':
      if (saw('eliminated')) return stamp(event.attack.hex, 'Eliminated', INKS.danger);
      return saw('dispersed')
        ? stamp(event.attack.hex, 'Dispersed', INKS.work)
        : stamp(event.attack.hex, 'No effect', INKS.light);
    case 'eliminated':
      return event.rule === '6.5' ? [] : stamp(event.hex, event.cause === 'sinking' ? 'Sunk' : 'Lost', INKS.danger);
    case 'mines-found':
      return stamp(event.hex, 'Mines', INKS.danger);
    case 'halted':
      return event.hex ? stamp(event.hex, event.cause === 'enemy' ? 'Halted: enemy sighted' : 'Halted', INKS.work) : [];
    case 'clearing-tried':
      return event.cleared ? stamp(event.hex, 'Cleared', INKS.work) : stamp(event.hex, 'Not cleared', INKS.light);
    default:
      return [];
  }
}

function effectsOf(event: GameEvent, { before, events }: Beat): Effect[] {
  const { board } = before.scenario;
  const at = (hex: HexId): Point => centreOf(board.hex(hex));
  // Under fog of war a firer may come into sight only with its shot.
  const sightings = events.filter((other) => other.type === 'sighted');
  const placesOf = (units: readonly string[]): Point[] =>
    units.flatMap((id) => unitOf(before, id).hex ?? sightings.find((it) => it.units.includes(id))?.hex ?? []).map(at);
  const shellIn = (hex: HexId): typeof burst => (board.hex(hex).terrain === 'sea' ? splash : burst);
  switch (event.type) {
    case 'fired':
    case 'opportunity-fired':
    case 'assaulted':
      return placesOf(event.units).map((from) => tracer(from, at(event.hex)));
    case 'plot-fired':
      return placesOf(event.units).map((from) => during(0, 0.4, burst(from, 20)));
    case 'shells-fell':
      return salvo(at(event.hex), shellIn(event.hex));
    case 'attack-resolved': {
      const { attack, result } = event;
      return [(result === 'X' ? burst : shellIn(attack.hex))(at(attack.hex), BLAST_SIZES[result])];
    }
    case 'eliminated':
      if (event.cause === 'sinking') return [splash(at(event.hex), 46)];
      return event.cause === 'block' ? [during(0.45, 1, burst(at(event.hex), 46))] : [];
    case 'demolished':
      return [burst(at(event.hex), 52)];
    case 'flailed':
      return salvo(at(event.hex), (where) => burst(where, 16));
    case 'clearing-tried':
      return event.cleared ? [burst(at(event.hex), 30)] : [];
    default:
      return [];
  }
}

/** How a family of events is acted out. */
export interface Script {
  effectsOf(event: GameEvent, beat: Beat): Effect[];
  verdictOf(event: GameEvent, beat: Beat): Tag[];
}

const BATTLE: Script = { effectsOf, verdictOf };

/** Tracer, shell bursts and splashes for the last beat, and its verdict. */
export const Effects = memo(function Effects({ beat, script = BATTLE }: { beat: Beat; script?: Script }): ReactElement {
  const shape = useRef<Konva.Shape>(null);
  const share = useRef(1);
  const effects = useMemo(() => beat.events.flatMap((event) => script.effectsOf(event, beat)), [beat, script]);

  useLayoutEffect(() => {
    const ms = effects.length > 0 && !prefersStillness() ? beat.ms : 0;
    const advance = (now: number): void => {
      share.current = now;
    };
    return shape.current ? animate(shape.current, ms, advance) : undefined;
  }, [effects, beat]);

  const [past, setPast] = useState<Beat>();
  useEffect(() => {
    const fading = setTimeout(() => setPast(beat), beat.ms + LINGER_MS);
    return () => clearTimeout(fading);
  }, [beat]);

  const paint = ({ _context: pen }: Konva.Context): void => {
    if (share.current < 1) for (const effect of effects) effect(pen, share.current);
  };
  return (
    <>
      <Shape ref={shape} sceneFunc={paint} />
      {beat.ms > 0 && beat !== past && (
        <Tags tags={beat.events.flatMap((event) => script.verdictOf(event, beat)).slice(0, 1)} />
      )}
    </>
  );
});
