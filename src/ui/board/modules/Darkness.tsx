import type Konva from 'konva';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { Shape } from 'react-konva';
import { isNight } from '../../../modules/recon/rule-hooks.ts';
import type { Position } from '../../../rules/state.ts';
import { each, polygon } from '../../counters/shapes.ts';
import { cachedSprite, type Sprite } from '../../counters/sprite.ts';
import type { Beat } from '../../session/snapshot.ts';
import { prefersStillness } from '../../storage/preferences.ts';
import { frameOf, grown } from '../../terrain/land/survey.ts';
import { cornersOf } from '../geometry.ts';
import { animate } from '../motion.ts';
import { hexesLit, lookoutsIn } from './patrols.ts';

const NIGHT = 'rgb(6 22 78 / 0.56)';
/** How much of the night is lifted from a hex that is in sight. */
const MOONLIGHT = 0.7;
/** In board units. */
const SOFTNESS = 16;
/** The shade is all soft edges, so a coarse picture of it serves at any zoom. */
const FINEST_SCALE = 0.3;
const MOST_PIXELS = 500_000;

function shadeOf(position: Position): Sprite {
  const { board } = position.scenario;
  const area = grown(frameOf(board), SOFTNESS);
  const lit = hexesLit(position.scenario, lookoutsIn(position));
  const scale = Math.min(FINEST_SCALE, Math.sqrt(MOST_PIXELS / (area.width * area.height)));
  return cachedSprite(['night', area, lit], area, scale, (pen) => {
    pen.fillStyle = NIGHT;
    pen.fillRect(area.x, area.y, area.width, area.height);
    // Safari has no blur filter, so the hexes are filled off the picture and only their shadow falls on it.
    const aside = 2 * area.width;
    Object.assign(pen, { globalCompositeOperation: 'destination-out', fillStyle: '#000' });
    Object.assign(pen, { shadowColor: `rgb(0 0 0 / ${MOONLIGHT})`, shadowBlur: SOFTNESS * scale });
    pen.shadowOffsetX = aside * scale;
    pen.translate(-aside, 0);
    pen.fill(new Path2D(each(lit, (id) => polygon(cornersOf(board.hex(id))))));
  });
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
    const { x, y, width, height } = frameOf(position.scenario.board);
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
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
