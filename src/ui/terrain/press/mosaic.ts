import type { Board } from '../../../scenario/board.ts';
import type { Camera } from '../../board/camera.ts';
import type { Rect } from '../../board/geometry.ts';
import { grown, overlap } from '../land/survey.ts';
import { PAPER } from '../plates/plate.ts';
import type { Press } from './press.ts';
import type { Job } from './press.worker.ts';
import { middleFirst, pixelsOf, scaled, TILE, tilesUnder } from './tiling.ts';

interface Tile extends Job {
  readonly picture: ImageBitmap;
  /** How many of the alterations had been made when it was ordered. */
  readonly edition: number;
}

/** The most pixels in the picture of the whole sheet that stands in for missing tiles. */
const BASE_PIXELS = 2_000_000;
const BASE_SCALE = 0.4;
/** Tiles kept beyond those that the settled view wants, at a megabyte each. */
const SPARE_TILES = 48;

/** The printed tiles of one sheet: it orders those that a settled view needs, and shows the best it has of any view. */
export class Mosaic {
  readonly #press: Press;
  readonly #sheet: Rect;
  readonly #baseJob: Job;
  readonly #onChange: (isSharp: boolean) => void;
  /** The longest unwanted come first. */
  readonly #tiles = new Map<string, Tile>();
  /** The areas that have changed, the earliest first. */
  readonly #alterations: Rect[] = [];
  #base: Tile | undefined;
  #scale = 1;
  #visible: readonly Job[] = [];
  #wanted: readonly Job[] = [];
  #isPrinting = false;
  #isClosed = false;

  /** `onChange` is called whenever the settled view would look different. */
  constructor(press: Press, sheet: Rect, onChange: (isSharp: boolean) => void) {
    this.#press = press;
    this.#sheet = sheet;
    const scale = Math.min(BASE_SCALE, Math.sqrt(BASE_PIXELS / (sheet.width * sheet.height)));
    this.#baseJob = { pixels: pixelsOf(sheet, scale), scale, zoom: scale };
    this.#onChange = onChange;
  }

  settle({ x, y, zoom, width, height }: Camera, pixelRatio: number): void {
    if (this.#isClosed) return;
    const scale = zoom * pixelRatio;
    const view = scaled({ x: -x, y: -y, width, height }, pixelRatio);
    const jobsUnder = (area: Rect): Job[] =>
      middleFirst(tilesUnder(pixelsOf(this.#sheet, scale), area), view).map((pixels) => ({
        pixels,
        scale,
        zoom,
      }));
    this.#scale = scale;
    this.#visible = jobsUnder(view);
    this.#wanted = [...this.#visible, ...jobsUnder(grown(view, TILE)).filter(({ pixels }) => !overlap(pixels, view))];
    for (const key of this.#wanted.map(keyOf)) {
      const tile = this.#tiles.get(key);
      if (tile && this.#tiles.delete(key)) this.#tiles.set(key, tile);
    }
    this.#catchUp();
  }

  /** Prints again only the tiles that a new gap or the like falls on. The old ones stay up until then. */
  alter(board: Board): void {
    if (this.#isClosed) return;
    const areas = this.#press.alter(board);
    this.#alterations.push(...areas);
    if (areas.length > 0) this.#catchUp();
  }

  /** Draws under the context's present transform, on whole pixels so that tiles neither blur nor part. */
  draw(context: CanvasRenderingContext2D): void {
    const { a: live, e, f } = context.getTransform();
    const screen = { x: -Math.round(e), y: -Math.round(f), width: context.canvas.width, height: context.canvas.height };
    const { ready, gaps } = this.#coverage(scaled(screen, this.#scale / live));
    const place = ({ picture, pixels, scale }: Tile): void => {
      const { x, y, width, height } = snapped(pixels, live / scale);
      context.drawImage(picture, x, y, width, height);
    };
    context.save();
    context.setTransform(1, 0, 0, 1, -screen.x, -screen.y);
    context.fillStyle = PAPER;
    for (const gap of gaps) {
      const { x, y, width, height } = snapped(gap, live / this.#scale);
      context.save();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      if (!this.#base) context.fill();
      for (const tile of this.#standIns(scaled(gap, 1 / this.#scale))) place(tile);
      context.restore();
    }
    for (const tile of ready) place(tile);
    context.restore();
  }

  close(): void {
    this.#isClosed = true;
    this.#press.close();
    for (const tile of [this.#base, ...this.#tiles.values()]) tile?.picture.close();
    this.#tiles.clear();
    this.#base = undefined;
  }

  /** The tiles in hand for a view, and the runs of those missing. */
  #coverage(view: Rect): { ready: Tile[]; gaps: Rect[] } {
    const ready: Tile[] = [];
    const gaps: Rect[] = [];
    for (const pixels of tilesUnder(pixelsOf(this.#sheet, this.#scale), view)) {
      const tile = this.#tiles.get(keyOf({ pixels, scale: this.#scale }));
      const run = gaps.at(-1);
      if (tile) ready.push(tile);
      else if (run?.y === pixels.y && run.x + run.width === pixels.x) {
        gaps[gaps.length - 1] = { ...run, width: run.width + pixels.width };
      } else gaps.push(pixels);
    }
    return { ready, gaps };
  }

  /** The base, under whatever is left of the latest other zoom that was sharper than it. */
  #standIns(area: Rect): Tile[] {
    const base = this.#base;
    if (!base) return [];
    const others = [...this.#tiles.values()].filter(
      ({ pixels, scale }) => scale !== this.#scale && scale > base.scale && overlap(scaled(pixels, 1 / scale), area),
    );
    return [base, ...others.filter(({ scale }) => scale === others.at(-1)?.scale)];
  }

  #catchUp(): void {
    this.#report();
    if (!this.#isPrinting) void this.#printWanted();
  }

  #isCurrent(tile: Tile | undefined): boolean {
    if (!tile) return false;
    return !this.#alterations.slice(tile.edition).some((area) => overlap(scaled(area, tile.scale), tile.pixels));
  }

  /** One job at a time, so that a new view never waits behind the tiles of an old one. */
  async #printWanted(): Promise<void> {
    this.#isPrinting = true;
    try {
      for (let job = this.#nextJob(); job; job = this.#nextJob()) {
        const isBase = job === this.#baseJob;
        const tile = { ...job, edition: this.#alterations.length, picture: await this.#press.print(job) };
        if (this.#isClosed) return tile.picture.close();
        this.#keep(tile, isBase);
      }
    } finally {
      this.#isPrinting = false;
    }
  }

  #nextJob(): Job | undefined {
    const missing = this.#base && this.#wanted.find((job) => !this.#isCurrent(this.#tiles.get(keyOf(job))));
    return missing ?? (this.#isCurrent(this.#base) ? undefined : this.#baseJob);
  }

  #keep(tile: Tile, isBase: boolean): void {
    (isBase ? this.#base : this.#tiles.get(keyOf(tile)))?.picture.close();
    if (isBase) this.#base = tile;
    else this.#tiles.set(keyOf(tile), tile);
    for (const [key, { picture }] of this.#tiles) {
      if (this.#tiles.size <= this.#wanted.length + SPARE_TILES) break;
      picture.close();
      this.#tiles.delete(key);
    }
    if (isBase || this.#visible.some((job) => keyOf(job) === keyOf(tile))) this.#report();
  }

  #report(): void {
    this.#onChange(this.#visible.every((job) => this.#isCurrent(this.#tiles.get(keyOf(job)))));
  }
}

function keyOf({ pixels, scale }: Pick<Job, 'pixels' | 'scale'>): string {
  return `${scale} ${pixels.x} ${pixels.y}`;
}

/** Rounds the edges rather than the size, so that neighbours still meet. */
function snapped({ x, y, width, height }: Rect, by: number): Rect {
  const [left, top] = [Math.round(x * by), Math.round(y * by)];
  return { x: left, y: top, width: Math.round((x + width) * by) - left, height: Math.round((y + height) * by) - top };
}
