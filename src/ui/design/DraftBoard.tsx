import Konva from 'konva';
import { type ReactElement, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { Layer, Stage } from 'react-konva';
import { wayOf } from '../../design/forces.ts';
import { sketchOf } from '../../design/sketch.ts';
import { LOOK } from '../../design/tools.ts';
import { Counters } from '../board/Counters.tsx';
import { boxOf } from '../board/focus.ts';
import { INKS } from '../board/inks.ts';
import { Badges, Markers, ObjectiveHexes } from '../board/Markers.tsx';
import { Resolution } from '../board/Sprites.tsx';
import { Ring } from '../board/shapes.tsx';
import { NONE } from '../board/tabletop.ts';
import { useViewport } from '../board/use-viewport.ts';
import { ZoomButtons } from '../board/ZoomButtons.tsx';
import { usePixelRatio } from '../kit/pixel-ratio.ts';
import { useShortcut } from '../kit/shortcuts.ts';
import { useEditing } from './editing.ts';
import { Guides } from './Guides.tsx';
import { Hexsides } from './Hexsides.tsx';
import { ModuleGuides } from './ModuleGuides.tsx';
import { Painted } from './Painted.tsx';
import { useStrokes } from './use-strokes.ts';
import { useTracing } from './use-tracing.ts';

/** The design on the game's own board. It is made anew if the map changes size. */
export function DraftBoard(): ReactElement {
  const editing = useEditing();
  const { design, tool, hex, unit, wanted } = editing;
  const boat = design.units.find((it) => it.id === unit && wayOf(it) === 'sea');
  const position = useMemo(() => sketchOf(design, boat?.turn), [design, boat]);
  const { board, markers } = position.scenario;
  const frame = useRef<HTMLDivElement>(null);
  const { viewport, camera, stageRef } = useViewport(frame, position);
  const { cursor, handlers } = useStrokes(board, viewport);
  const tracing = useTracing(board, viewport);
  const pixelRatio = usePixelRatio();
  const resolution = useMemo(() => [camera?.zoom ?? 1, pixelRatio] as const, [camera?.zoom, pixelRatio]);
  const beat = useMemo(() => ({ before: position, events: NONE, ms: 0, unprompted: false }), [position]);
  // The game's counters are redrawn for a change of state, but not for a new name, type or colour.
  const edition = useMemo(
    () =>
      JSON.stringify([
        design.units.map(({ name, type, formation }) => [name, type, formation]),
        design.unitTypes,
        design.formations,
      ]),
    [design],
  );
  Konva.pixelRatio = pixelRatio;

  const reveal = useEffectEvent((id: string) => board.has(id) && viewport?.reveal(boxOf(board, [id])));
  useEffect(() => void (wanted?.hex && reveal(wanted.hex)), [wanted]);

  useShortcut('m', () => frame.current?.focus());
  const { hexside } = tracing;
  const pointed = !hexside && cursor && board.has(cursor) ? board.hex(cursor) : null;
  return (
    <section className="board" aria-label="Board">
      <div
        ref={frame}
        className={tool === LOOK ? 'map' : 'map draft-drawing'}
        role="application"
        aria-label="Map. Arrow keys move the cursor, and Enter uses the tool. Shift+Enter goes on from the last hex."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes the arrow keys
        tabIndex={0}
        {...handlers}
        {...tracing.handlers}
      >
        {camera && (
          <Stage key={pixelRatio} ref={stageRef} width={camera.width} height={camera.height}>
            <Resolution value={resolution}>
              <Layer listening={false}>
                <Painted {...{ board, camera }} />
                <ObjectiveHexes scenario={position.scenario} />
                <Markers {...{ board, markers }} />
              </Layer>
              <Layer listening={false}>
                <ModuleGuides {...{ board, editing }} />
                <Guides {...{ board, editing }} wave={boat?.turn} />
                {hex && board.has(hex) && <Ring hex={board.hex(hex)} ink={INKS.picked} width={4} />}
                {pointed && <Ring hex={pointed} ink={INKS.light} width={2.5} />}
                {hexside && <Hexsides board={board} hexsides={[hexside]} ink={`${INKS.picked}b0`} width={9} />}
                <Counters
                  key={edition}
                  {...{ position, beat }}
                  picked={unit ? [unit] : NONE}
                  ready={NONE}
                  fanned={null}
                />
                <Badges position={position} />
              </Layer>
            </Resolution>
          </Stage>
        )}
      </div>
      <p className="draft-where" aria-live="polite">
        {hexside ?? (pointed && `${pointed.id}: ${pointed.terrain}, level ${pointed.level}`)}
      </p>
      <ZoomButtons viewport={viewport} />
    </section>
  );
}
