import { type Remote, wrap } from 'comlink';
import type { Board } from '../../../scenario/board.ts';
import { surveyOf } from '../land/survey.ts';
import type { Job, Workshop } from './worker.ts';
import workerUrl from './worker.ts?entry';

/** Prints pictures of one board, off the main thread. A job still in hand at `close` may never settle. */
export interface Press {
  print(job: Job): Promise<ImageBitmap>;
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
  return {
    print: (job) => workshop.print(map, job),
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
