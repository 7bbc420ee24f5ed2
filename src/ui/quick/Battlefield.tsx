import { memo, type ReactElement, type RefCallback, useCallback, useMemo, useState } from 'react';
import { Layer, Stage } from 'react-konva';
import { newGame } from '../../game/game.ts';
import { quickBattle } from '../../quick/generate.ts';
import type { Recipe } from '../../quick/recipe.ts';
import { Board } from '../../scenario/board.ts';
import { Counters } from '../board/Counters.tsx';
import { LAYERS } from '../board/quick/Layers.tsx';
import { Resolution } from '../board/Sprites.tsx';
import { NONE } from '../board/tabletop.ts';
import { usePixelRatio } from '../kit/pixel-ratio.ts';
import { frameOf, grown } from '../terrain/land/survey.ts';
import { MapPicture } from '../terrain/MapPicture.tsx';

/** Paper round the map, in the board's units, for a flag that stands above the top row. */
const MARGIN = 16;

/** An element's width, and the ref that watches it. */
function useWidth(): [number, RefCallback<HTMLElement>] {
  const [width, setWidth] = useState(0);
  const watch = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const resizes = new ResizeObserver(() => setWidth(element.clientWidth));
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  return [width, watch];
}

/** A battle as it would begin, as wide as its container. The map is printed for `printedAt` pixels. */
export const Battlefield = memo(function Battlefield({
  size,
  mat,
  game,
  seed,
  printedAt,
}: Recipe & { printedAt: number }): ReactElement {
  const { position } = useMemo(() => newGame(quickBattle({ size, mat, game, seed })), [size, mat, game, seed]);
  // Another game on the same ground needs no new printing.
  const map = JSON.stringify(position.scenario.document.map);
  const board = useMemo(() => new Board(JSON.parse(map)), [map]);
  const [[width, watch], pixelRatio, frame] = [useWidth(), usePixelRatio(), grown(frameOf(board), MARGIN)];
  const zoom = width / frame.width;
  const resolution = useMemo(() => [zoom, pixelRatio] as const, [zoom, pixelRatio]);
  const still = { position, beat: { before: position, events: NONE, ms: 0, unprompted: false } };
  return (
    <div ref={watch} className="battlefield" style={{ padding: `${(100 * MARGIN) / frame.width}%` }} aria-hidden="true">
      <MapPicture board={board} width={printedAt} />
      {width > 0 && (
        <Stage
          width={width}
          height={frame.height * zoom}
          scaleX={zoom}
          scaleY={zoom}
          offsetX={frame.x}
          offsetY={frame.y}
        >
          <Resolution value={resolution}>
            <Layer listening={false}>
              <LAYERS.Ground {...still} />
              <Counters key={size} {...still} picked={NONE} ready={NONE} fanned={null} />
              <LAYERS.Marks {...still} />
            </Layer>
          </Resolution>
        </Stage>
      )}
    </div>
  );
});
