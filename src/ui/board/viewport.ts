import { type Selection, select } from 'd3-selection';
import 'd3-transition';
import { type D3ZoomEvent, type ZoomBehavior, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { Point } from '../../hex/grid.ts';
import { prefersStillness } from '../storage/preferences.ts';
import type { Camera } from './camera.ts';
import { HEX_RADIUS, type Rect } from './geometry.ts';

const CLOSEST = 3;
/** The least zoom at which a counter still shows its name. */
const LEGIBLE = 0.59;
/** The least zoom at which a hex is as wide as a finger. */
const TAPPABLE = 0.5;
const OPENING_ZOOM = 1.25;
/** A press that strays further than this many pixels is a pan, and never a click. */
const CLICK_SLACK = 6;
/** Zooms whose logarithms differ by less than this are not worth a move. */
const NEAR_ENOUGH = 0.3;
const SETTLE_MS = 120;
const GLIDE_MS = 350;

interface Watchers {
  /** At every frame of a pan or zoom. */
  moved(camera: Camera): void;
  settled(camera: Camera): void;
}

/** The box round some hex centres, with `hexes` of room on every side. */
export function boxRound(points: readonly Point[], hexes: number): Rect {
  const room = 2 * HEX_RADIUS * hexes;
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - room, Math.min(...ys) - room];
  return { x, y, width: Math.max(...xs) + room - x, height: Math.max(...ys) + room - y };
}

/** Pans and zooms a sheet inside an element, by drag, wheel, pinch or call. */
export class Viewport {
  readonly #element: HTMLElement;
  readonly #selection: Selection<HTMLElement, unknown, null, undefined>;
  readonly #behaviour: ZoomBehavior<HTMLElement, unknown>;
  readonly #sheet: Rect;
  readonly #resizes: ResizeObserver;
  #transform = zoomIdentity;
  /** Where a glide under way will end. */
  #bound: ZoomTransform | null = null;
  #size = { width: 1, height: 1 };
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(element: HTMLElement, sheet: Rect, opening: Rect, watchers: Watchers) {
    this.#element = element;
    this.#sheet = sheet;
    this.#selection = select(element);
    this.#behaviour = zoom<HTMLElement, unknown>()
      .clickDistance(CLICK_SLACK)
      .touchable(true)
      .translateExtent([
        [sheet.x, sheet.y],
        [sheet.x + sheet.width, sheet.y + sheet.height],
      ])
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.#transform = transform;
        watchers.moved(this.camera);
        clearTimeout(this.#settling);
        this.#settling = setTimeout(() => watchers.settled(this.camera), SETTLE_MS);
      });
    this.#selection.call(this.#behaviour).on('dblclick.zoom', null);
    this.#measure();
    const framing = this.#framing(this.#zoomToFit(sheet) >= LEGIBLE ? sheet : opening, OPENING_ZOOM);
    const middle = { x: opening.x + opening.width / 2, y: opening.y + opening.height / 2 };
    this.#go(framing.k < TAPPABLE ? this.#centred(middle, TAPPABLE) : framing, false);
    watchers.settled(this.camera);
    this.#resizes = new ResizeObserver(() => {
      this.#measure();
      this.#go(this.#bound ?? this.#transform, false);
      watchers.settled(this.camera);
    });
    this.#resizes.observe(element);
  }

  get camera(): Camera {
    const { x, y, k } = this.#transform;
    return { x, y, zoom: k, ...this.#size };
  }

  /** The point of the board under a mouse or finger. */
  pointUnder({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.#element.getBoundingClientRect();
    const [x, y] = this.#transform.invert([clientX - left, clientY - top]);
    return { x, y };
  }

  /** For a board on which some drags draw. */
  panOnlyIf(mayPan: (event: MouseEvent | TouchEvent) => boolean): void {
    this.#behaviour.filter(mayPan);
  }

  canZoomBy(factor: number): boolean {
    const [furthest, closest] = this.#behaviour.scaleExtent();
    return factor > 1 ? this.#transform.k < closest : this.#transform.k > furthest;
  }

  zoomBy(factor: number): void {
    const { width, height } = this.#size;
    const [x, y] = this.#transform.invert([width / 2, height / 2]);
    this.#go(this.#centred({ x, y }, this.#transform.k * factor));
  }

  panTo(middle: Point): void {
    this.#go(this.#centred(middle, this.#transform.k));
  }

  showAll(): void {
    this.#go(this.#framing(this.#sheet, CLOSEST));
  }

  /** Brings a box into view, moving only if it is not all there, and zooming out only if it does not fit. */
  reveal(wanted: Rect, glide = true): void {
    const box = clippedTo(wanted, this.#sheet);
    const [left, top] = this.#transform.apply([box.x, box.y]);
    const [right, bottom] = this.#transform.apply([box.x + box.width, box.y + box.height]);
    if (left > -1 && top > -1 && right < this.#size.width + 1 && bottom < this.#size.height + 1) return;
    this.#go(this.#framing(box, this.#transform.k), glide);
  }

  /** As `reveal`, but it zooms in on the box if counters cannot be read. */
  closeIn(box: Rect): void {
    if (this.#transform.k < LEGIBLE) this.#go(this.#framing(clippedTo(box, this.#sheet), OPENING_ZOOM));
    else this.reveal(box);
  }

  /** Brings a box into view at about the zoom given, or as near to it as the box allows. */
  follow(box: Rect, zoom: number): void {
    const framing = this.#framing(clippedTo(box, this.#sheet), zoom);
    if (Math.abs(Math.log(framing.k / this.#transform.k)) > NEAR_ENOUGH) this.#go(framing);
    else this.reveal(box);
  }

  close(): void {
    clearTimeout(this.#settling);
    this.#resizes.disconnect();
    this.#selection.interrupt().on('.zoom', null);
  }

  #measure(): void {
    this.#size = { width: Math.max(this.#element.clientWidth, 1), height: Math.max(this.#element.clientHeight, 1) };
    this.#behaviour.scaleExtent([Math.min(this.#zoomToFit(this.#sheet), 1), CLOSEST]);
  }

  #zoomToFit({ width, height }: Rect): number {
    return Math.min(this.#size.width / width, this.#size.height / height);
  }

  #framing(box: Rect, closest: number): ZoomTransform {
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return this.#centred(middle, Math.min(this.#zoomToFit(box), closest));
  }

  #centred({ x, y }: Point, wanted: number): ZoomTransform {
    const [furthest, closest] = this.#behaviour.scaleExtent();
    const k = Math.min(Math.max(wanted, furthest), closest);
    return zoomIdentity.translate(this.#size.width / 2 - x * k, this.#size.height / 2 - y * k).scale(k);
  }

  #go(wanted: ZoomTransform, glide = true): void {
    const screen: [[number, number], [number, number]] = [
      [0, 0],
      [this.#size.width, this.#size.height],
    ];
    const transform = this.#behaviour.constrain()(wanted, screen, this.#behaviour.translateExtent());
    this.#bound = glide && !prefersStillness() ? transform : null;
    if (!this.#bound) return void this.#selection.call(this.#behaviour.transform, transform);
    const arrive = (): void => {
      if (this.#bound === transform) this.#bound = null;
    };
    this.#selection
      .transition()
      .duration(GLIDE_MS)
      .on('end interrupt cancel', arrive)
      .call(this.#behaviour.transform, transform);
  }
}

function clippedTo(box: Rect, sheet: Rect): Rect {
  const [x, y] = [Math.max(box.x, sheet.x), Math.max(box.y, sheet.y)];
  const right = Math.min(box.x + box.width, sheet.x + sheet.width);
  return { x, y, width: right - x, height: Math.min(box.y + box.height, sheet.y + sheet.height) - y };
}
