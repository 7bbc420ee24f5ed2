import { useEffect, useState } from 'react';
import type { Board } from '../../scenario/board.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { frameOf } from './land/survey.ts';
import { IDS_FROM_ZOOM } from './plates/hexes.ts';
import { openPress } from './press/press.ts';
import { pixelsOf } from './press/tiling.ts';

/** The whole map without its border or hex ids, for showing `width` CSS pixels wide. */
export function printWhole(board: Board, width: number): { picture: Promise<ImageBitmap>; cancel(): void } {
  const area = frameOf(board);
  const scale = (width / area.width) * window.devicePixelRatio;
  const zoom = Math.min(width / area.width, 0.9 * IDS_FROM_ZOOM);
  const press = openPress(board);
  return {
    picture: press.print({ pixels: pixelsOf(area, scale), scale, zoom }).finally(press.close),
    cancel: press.close,
  };
}

const addresses = new Map<string, Promise<string>>();

async function addressOf(board: Board, width: number): Promise<string> {
  const picture = await printWhole(board, width).picture;
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
  return URL.createObjectURL(await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 }));
}

/** The address of an image of a scenario's printed map, covering `frameOf` its board. It is painted once for all who ask. */
export function useMapImage(scenario: Scenario | undefined, width: number): string | undefined {
  const [board, map] = [scenario?.board.printed, scenario?.document.map];
  const [painted, setPainted] = useState<{ board: Board; address: string }>();
  useEffect(() => {
    if (!board) return;
    const key = JSON.stringify([width, map]);
    const painting = addresses.get(key) ?? addressOf(board, width);
    addresses.set(key, painting);
    void painting.then((address) => setPainted({ board, address }));
  }, [board, map, width]);
  return painted?.board === board ? painted?.address : undefined;
}
