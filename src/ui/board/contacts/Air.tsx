import type Konva from 'konva';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { Shape } from 'react-konva';
import type { GameEvent } from '../../../rules/events.ts';
import { prefersStillness } from '../../storage/preferences.ts';
import type { LayerProps } from '../modules/layers.ts';
import { clipToFrame } from '../modules/shade.ts';
import { animate } from '../motion.ts';
import { veilsOver } from './sky.ts';

const CHANGES: readonly GameEvent['type'][] = ['visibility-changed', 'flare-lit', 'flare-died', 'headquarters-event'];

/** The light and the weather. When they change, the old fades into the new. */
export function Air({ position, beat }: LayerProps): ReactElement {
  const shape = useRef<Konva.Shape>(null);
  const share = useRef(1);
  const isChanging = beat.ms > 0 && !prefersStillness() && beat.events.some(({ type }) => CHANGES.includes(type));
  const coming = useMemo(() => veilsOver(position), [position]);
  const going = useMemo(() => (isChanging ? veilsOver(beat.before) : []), [isChanging, beat]);

  useLayoutEffect(() => {
    const advance = (now: number): void => {
      share.current = now;
    };
    return shape.current ? animate(shape.current, isChanging ? beat.ms : 0, advance) : undefined;
  }, [isChanging, beat]);

  const paint = ({ _context: pen }: Konva.Context): void => {
    clipToFrame(pen, position.scenario.board);
    if (share.current < 1) for (const veil of going) veil(pen, 1 - share.current);
    for (const veil of coming) veil(pen, share.current);
  };
  return <Shape ref={shape} sceneFunc={paint} />;
}
