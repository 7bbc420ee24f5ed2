import { type ReactElement, useEffect, useRef } from 'react';
import type { Board } from '../../scenario/board.ts';
import { frameOf } from './land/survey.ts';
import { printWhole } from './picture.ts';
import { PAPER } from './plates/plate.ts';

interface MapPictureProps {
  readonly board: Board;
  /** In CSS pixels. The height follows from the map's shape. */
  readonly width: number;
  readonly className?: string;
}

/** The whole printed map without its border or hex ids, as a decoration. It gains `data-terrain="sharp"` once it is painted. */
export function MapPicture({ board: { printed: board }, width, className }: MapPictureProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = frameOf(board);

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const { picture, cancel } = printWhole(board, width);
    let isWanted = true;
    element.dataset.terrain = 'painting';
    void picture.then((printed) => {
      if (!isWanted) return printed.close();
      Object.assign(element, { width: printed.width, height: printed.height });
      element.getContext('bitmaprenderer')?.transferFromImageBitmap(printed);
      element.dataset.terrain = 'sharp';
    });
    return () => {
      isWanted = false;
      cancel();
    };
  }, [board, width]);

  const style = { width, aspectRatio: frame.width / frame.height, background: PAPER };
  return <canvas ref={canvas} className={className} style={style} />;
}
