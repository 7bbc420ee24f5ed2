import type Konva from 'konva';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { Shape } from 'react-konva';
import { isNight } from '../../../modules/recon/rule-hooks.ts';
import type { Position } from '../../../rules/state.ts';
import type { Sprite } from '../../counters/sprite.ts';
import type { Beat } from '../../session/snapshot.ts';
import { prefersStillness } from '../../storage/preferences.ts';
import { frameOf } from '../../terrain/land/survey.ts';
import { animate } from '../motion.ts';
import { hexesLit, lookoutsIn } from './patrols.ts';
import { clipToFrame, shadeSprite } from './shade.ts';

const NIGHT = 'rgb(6 22 78 / 0.56)';
/** How much of the night is lifted from a hex that is in sight. */
const MOONLIGHT = 0.7;

function shadeOf(position: Position): Sprite {
  const hexes = hexesLit(position.scenario, lookoutsIn(position));
  return shadeSprite(position.scenario.board, NIGHT, [{ hexes, lifted: MOONLIGHT }]);
}

/** 15.2: night over the map, thinner where it can be seen into. At dawn it lifts, under a glow from the east. */
export function Darkness({ position, beat }: { position: Position; beat: Beat }): ReactElement {
  const shape = useRef<Konva.Shape>(null);
  const daylight = useRef(0);
  const isDawning = beat.ms > 0 && isNight(beat.before) && !isNight(position);
  const night = isDawning ? beat.before : position;
  const shade = useMemo(() => (isNight(night) ? shadeOf(night) : null), [night]);

  useLayoutEffect(() => {
    const advance = (share: number): void => {
      daylight.current = isDawning ? share : 0;
    };
    return shape.current ? animate(shape.current, isDawning && !prefersStillness() ? beat.ms : 0, advance) : undefined;
  }, [isDawning, beat]);

  const paint = ({ _context: pen }: Konva.Context): void => {
    if (!shade || daylight.current === 1) return;
    const { x, y, width } = frameOf(position.scenario.board);
    clipToFrame(pen, position.scenario.board);
    pen.globalAlpha = 1 - daylight.current;
    pen.drawImage(shade.image, shade.x, shade.y, shade.width, shade.height);
    if (!isDawning) return;
    const glow = pen.createLinearGradient(x + width, y, x, y);
    glow.addColorStop(0, '#ffae52');
    glow.addColorStop(1, '#e8768a33');
    Object.assign(pen, { fillStyle: glow, globalAlpha: 0.55 * Math.sin(Math.PI * daylight.current) });
    pen.fill();
  };
  return <Shape ref={shape} sceneFunc={paint} />;
}
