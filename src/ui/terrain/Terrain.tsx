import type Konva from 'konva';
import { type ReactElement, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { Shape } from 'react-konva';
import type { Board } from '../../scenario/board.ts';
import type { Camera } from '../board/camera.ts';
import { sheetOf } from '../board/geometry.ts';
import { Mosaic } from './press/mosaic.ts';
import { openPress } from './press/press.ts';

/**
 * The painted map, for a stage that already has the camera's transform. `camera` is where the view last settled.
 * The stage's container has `data-terrain="painting"` until that view is pixel-sharp, and then `"sharp"`.
 */
export function Terrain({ board, camera, onSharp }: { board: Board; camera: Camera; onSharp?(): void }): ReactElement {
  const tellSharp = useEffectEvent((): void => onSharp?.());
  const shape = useRef<Konva.Shape>(null);
  const { printed } = board;
  const [mosaic, setMosaic] = useState<Mosaic>();

  useLayoutEffect(() => {
    const container = shape.current?.getStage()?.container();
    const opened = new Mosaic(openPress(printed), sheetOf(printed), (isSharp) => {
      shape.current?.getLayer()?.batchDraw();
      container?.setAttribute('data-terrain', isSharp ? 'sharp' : 'painting');
      if (isSharp) tellSharp();
    });
    setMosaic(opened);
    return () => {
      opened.close();
    };
  }, [printed]);

  useLayoutEffect(() => mosaic?.alter(board), [mosaic, board]);

  useLayoutEffect(() => {
    mosaic?.settle(camera, shape.current?.getLayer()?.getCanvas().getPixelRatio() ?? 1);
  }, [mosaic, camera]);

  return <Shape ref={shape} listening={false} sceneFunc={(context) => mosaic?.draw(context._context)} />;
}
