import type { Point } from '../../hex/grid.ts';
import type { HexId } from '../../hex/id.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Marker } from '../../scenario/schema.ts';
import { isWork } from '../../scenario/vocabulary.ts';
import { centreOf, cornersOf, HEX_WIDTH, type Rect } from '../board/geometry.ts';
import { INKS } from '../board/inks.ts';
import { looksOf, objectiveInset } from '../board/Markers.tsx';
import { centreHexes, startingSigns } from '../board/starting-signs.ts';
import { counterSprite } from '../counters/counter.ts';
import { positionSprite } from '../counters/fieldworks.ts';
import { markerSprite, objectiveSprite, shieldSprite, tallySprite } from '../counters/marker.ts';
import { fill, INK, outlined, PAPER, type Pen, placed, stroke, write } from '../counters/pen.ts';
import { box, polygon } from '../counters/shapes.ts';
import { shift } from '../terrain/land/curves.ts';
import { grown, overlap } from '../terrain/land/survey.ts';
import type { Press } from '../terrain/press/press.ts';
import { pixelsOf, scaled } from '../terrain/press/tiling.ts';
import { imageOf, stamp } from './canvas.ts';
import { faceOf } from './chits.ts';

/** What is drawn over the terrain, where the scenario has it at the start. */
export interface Overprint {
  readonly objectives?: boolean;
  /** Forts, blocks and trenches. */
  readonly works?: boolean;
  readonly mines?: boolean;
  /** With any wrecks, bridges, carpets, contact markers, fuel, kits and flags. */
  readonly units?: boolean;
}

export interface MapJob {
  /** In board units. */
  readonly area: Rect;
  /** Pixels to the board unit. */
  readonly scale: number;
  readonly overprint: Overprint;
  readonly type: 'image/png' | 'image/jpeg';
}

/** Below this scale the hex numbers would be smudges. */
export const NUMBERED_FROM_SCALE = 0.7;

export function markersShown({ markers }: Scenario, { works, mines, units }: Overprint): Marker[] {
  return markers.filter(({ kind }) => (kind === 'mines' ? mines : isWork(kind) ? works : units));
}

/** For a hex whose own number is hidden by its marker. */
function paintHexNumber(pen: Pen, id: HexId, centre: Point): void {
  placed(pen, shift(centre, 0, -36), () => {
    fill(pen, box(-10, -5, 20, 10, 3), PAPER);
    write(pen, id, { x: 0, y: 0, size: 9, colour: INK, room: 18 });
  });
}

function paintOverprint(pen: Pen, scenario: Scenario, { area, scale, overprint }: MapJob): void {
  const { board } = scenario;
  const near = grown(area, HEX_WIDTH);
  const inHex = (id: HexId, paint: (centre: Point) => void): void => {
    const centre = centreOf(board.hex(id));
    if (overlap(near, { ...centre, width: 0, height: 0 })) paint(centre);
  };
  const markers = markersShown(scenario, overprint);
  const objectives = overprint.objectives ? scenario.objectives : [];
  const units = overprint.units ? scenario.counters.filter(({ hex, carrier }) => hex && !carrier) : [];

  // On paper no pointer lights a hex, so its sides must be firmer than on the screen.
  for (const hex of board.hexes) inHex(hex.id, () => stroke(pen, polygon(cornersOf(hex)), 'rgb(50 46 34 / 0.2)', 1));
  const { modules } = scenario.document;
  for (const hex of [...objectives.map((it) => it.hex), ...centreHexes(modules).filter((it) => board.has(it))]) {
    outlined(pen, polygon(cornersOf(board.hex(hex), objectiveInset(scenario))), '#ffe9a033', 2.2, INKS.work);
  }
  for (const hex of scenario.modules.bocage?.positions ?? []) {
    inHex(hex, (at) => stamp(pen, positionSprite(scale, 1), at));
    if (scale >= NUMBERED_FROM_SCALE) inHex(hex, (at) => paintHexNumber(pen, hex, at));
  }
  for (const { hex, look } of looksOf(board, markers))
    inHex(hex.id, (at) => stamp(pen, markerSprite(look, scale, 1), at));
  for (const { hex, kind } of scale < NUMBERED_FROM_SCALE ? [] : markers) {
    if (kind === 'fort' || kind === 'block') inHex(hex, (at) => paintHexNumber(pen, hex, at));
  }
  for (const { hex, isLoose, draw } of startingSigns(modules)) {
    if (board.has(hex) && (overprint.units || !isLoose)) inHex(hex, (at) => stamp(pen, draw(scale, 1), at));
  }
  for (const hex of new Set(units.flatMap((unit) => unit.hex ?? []))) {
    const stack = units.filter((unit) => unit.hex === hex);
    inHex(hex, (at) => {
      stack.forEach((unit, place) => {
        const offset = 7 * (place - (stack.length - 1) / 2);
        const look = { ...faceOf(scenario, unit), buried: place < stack.length - 1 };
        stamp(pen, counterSprite(look, 1, scale), shift(at, offset, offset));
      });
      if (stack.length > 1) stamp(pen, tallySprite(stack.length, scale, 1), shift(at, 30, -34));
    });
  }
  const aside = overprint.units ? 36 : 27;
  for (const { hex, defence } of markers) {
    if (defence) inHex(hex, (at) => stamp(pen, shieldSprite(defence, scale, 1), shift(at, aside, 0)));
  }
  for (const objective of objectives) {
    inHex(objective.hex, (at) => stamp(pen, objectiveSprite(objective, scale, 1), shift(at, -aside, 0)));
  }
}

/** Part of the game's own map, as an image file. */
export async function mapImage(press: Press, scenario: Scenario, job: MapJob): Promise<Blob> {
  const { area, scale, type } = job;
  const pixels = pixelsOf(area, scale);
  const terrain = await press.print({ pixels, scale, zoom: scale < NUMBERED_FROM_SCALE ? scale : 1 });
  const { x, y, width, height } = scaled(pixels, 1 / scale);
  return imageOf(pixels, scale, type, (pen) => {
    pen.drawImage(terrain, x, y, width, height);
    paintOverprint(pen, scenario, job);
  }).finally(() => terrain.close());
}
