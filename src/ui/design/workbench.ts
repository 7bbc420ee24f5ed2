import { type Design, type Editable, edited } from '../../design/design.ts';
import { Store } from '../kit/store.ts';
import { freshId } from '../storage/games.ts';
import { keepPaperOver } from '../storage/papers.ts';

const MOST_UNDOS = 500;

interface Work {
  /** Of its paper. */
  readonly id: string;
  readonly design: Design;
  /** The latest last. */
  readonly past: readonly Design[];
  readonly future: readonly Design[];
  readonly keeping: 'kept' | 'keeping';
  /** The name of the fault that stopped the last write. */
  readonly failure: string | null;
  /** Another tab had changed the design, so this tab's is now kept apart. */
  readonly hasParted: boolean;
}

/** A design that is open: its edits, their undoing, and its keeping in the browser. */
export class Workbench extends Store<Work> {
  /** As it was last read or written. */
  #kept: string | null;
  #run: unknown = null;
  #writing: Promise<void> | null = null;

  constructor(design: Design, paper?: { id: string; text: string }) {
    super({
      id: paper?.id ?? freshId(),
      design,
      past: [],
      future: [],
      keeping: 'kept',
      failure: null,
      hasParted: false,
    });
    this.#kept = paper?.text ?? null;
    if (!paper) void this.keep();
  }

  /** Edits that follow one another with the same `run`, such as a stroke or a typed word, are undone together. */
  readonly edit = (change: (sheet: Editable) => unknown, run: unknown = null): void => {
    const { design, past } = this.snapshot();
    const next = edited(design, change);
    if (next === design) return;
    const goesOn = run !== null && run === this.#run;
    this.#show({ design: next, past: goesOn ? past : [...past.slice(1 - MOST_UNDOS), design], future: [] }, run);
  };

  undo(): void {
    const { design, past, future } = this.snapshot();
    const last = past.at(-1);
    if (last) this.#show({ design: last, past: past.slice(0, -1), future: [...future, design] }, null);
  }

  redo(): void {
    const { design, past, future } = this.snapshot();
    const next = future.at(-1);
    if (next) this.#show({ design: next, past: [...past, design], future: future.slice(0, -1) }, null);
  }

  /** Settles once the design as it stands has been written, or has failed to be. */
  keep(): Promise<void> {
    this.#writing ??= this.#write().finally(() => {
      this.#writing = null;
    });
    return this.#writing;
  }

  #show(work: Partial<Work>, run: unknown): void {
    this.#run = run;
    this.publish({ ...work, keeping: 'keeping' });
    void this.keep();
  }

  async #write(): Promise<void> {
    try {
      for (let written: Design | null = null; written !== this.snapshot().design; ) {
        const { id, design } = this.snapshot();
        const text = JSON.stringify(design);
        const isKept =
          text === this.#kept || (await keepPaperOver({ id, kind: 'scenario', name: design.name, text }, this.#kept));
        if (isKept) [written, this.#kept] = [design, text];
        else {
          const latest = this.snapshot().design;
          this.#kept = null;
          this.publish({ id: freshId(), design: { ...latest, name: `${latest.name} (second tab)` }, hasParted: true });
        }
      }
      this.publish({ keeping: 'kept', failure: null });
    } catch (error) {
      this.publish({ failure: (error as Error).name });
    }
  }
}
