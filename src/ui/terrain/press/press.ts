import { type Remote, wrap } from 'comlink';
import type { Board } from '../../../scenario/board.ts';
import type { Rect } from '../../board/geometry.ts';
import { alteredBetween, boundariesOf } from '../land/boundaries.ts';
import { surveyOf } from '../land/survey.ts';
import type { Job, Workshop } from './press.worker.ts';
import workerUrl from './press.worker.ts?entry';

/** Prints pictures of one board, off the main thread. A job still in hand at `close` may never settle. */
export interface Press {
  print(job: Job): Promise<ImageBitmap>;
  /** Goes on with the same map as a game has since altered it. Returns the areas that will now look different. */
  alter(board: Board): Rect[];
  close(): void;
}

/** One worker serves every open press, and ends with the last of them. */
let shared: { worker: Worker; workshop: Remote<Workshop>; open: Set<number> } | undefined;
let pressesOpened = 0;

export function openPress(board: Board): Press {
  if (!shared) {
    const worker = new Worker(workerUrl, { type: 'module' });
    shared = { worker, workshop: wrap<Workshop>(worker), open: new Set() };
  }
  const { worker, workshop, open } = shared;
  const map = pressesOpened++;
  open.add(map);
  void workshop.open(map, surveyOf(board));
  let standing = boundariesOf(board);
  void workshop.fence(map, standing);
  return {
    print: (job) => workshop.print(map, job),
    alter(altered) {
      const before = standing;
      standing = boundariesOf(altered);
      void workshop.fence(map, standing);
      return alteredBetween(before, standing);
    },
    close() {
      if (!open.delete(map)) return;
      if (open.size > 0) void workshop.close(map);
      else {
        worker.terminate();
        shared = undefined;
      }
    },
  };
}
