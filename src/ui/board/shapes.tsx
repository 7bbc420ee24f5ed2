import { type ReactElement, useContext, useMemo } from 'react';
import 'konva/lib/shapes/Line.js';
import { Line, Shape } from 'react-konva';
import type { Point } from '../../hex/grid.ts';
import type { Hex } from '../../scenario/board.ts';
import { each, polygon } from '../counters/shapes.ts';
import { centreOf, cornersOf, HEX_RADIUS } from './geometry.ts';
import { INKS } from './inks.ts';
import { between } from './motion.ts';
import { Resolution } from './Sprites.tsx';

const flat = (points: readonly Point[]): number[] => points.flatMap(({ x, y }) => [x, y]);

/** A line's width in board units, so that it never thins to less than two thirds of that in pixels. */
function useLineWidth(width: number): number {
  const [zoom] = useContext(Resolution);
  return width * Math.max(1, 0.66 / zoom);
}

/** The edge of a set of hexes, as closed loops. Holes wind the other way, so filling them gives the set. */
function outlineOf(hexes: readonly Hex[]): Path2D {
  const inside = new Set(hexes.map(({ id }) => id));
  const keyOf = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;
  const edges = new Map<string, Point>();
  for (const hex of hexes) {
    const corners = cornersOf(hex);
    for (const [side, next] of hex.around.entries()) {
      if (next === null || !inside.has(next))
        edges.set(keyOf(corners[side] as Point), corners[(side + 1) % 6] as Point);
    }
  }
  const outline = new Path2D();
  for (const [start, first] of edges) {
    edges.delete(start);
    outline.moveTo(first.x, first.y);
    for (let key = keyOf(first), to = edges.get(key); to; key = keyOf(to), to = edges.get(key)) {
      edges.delete(key);
      outline.lineTo(to.x, to.y);
    }
    outline.closePath();
  }
  return outline;
}

interface RegionProps {
  readonly hexes: readonly Hex[];
  readonly wash: string;
  readonly ink?: string;
  /** Draws each hex by itself, at this share of its size. */
  readonly inset?: number;
}

/** A wash over some hexes, with a line round them if it has an `ink`. */
export function Region({ hexes, wash, ink, inset }: RegionProps): ReactElement {
  const outline = useMemo(
    () => (inset ? new Path2D(each(hexes, (hex) => polygon(cornersOf(hex, inset)))) : outlineOf(hexes)),
    [hexes, inset],
  );
  const lineWidth = useLineWidth(2.6);
  return (
    <Shape
      sceneFunc={({ _context: pen }) => {
        Object.assign(pen, { fillStyle: wash, strokeStyle: ink, lineWidth, lineJoin: 'round' });
        pen.fill(outline);
        if (ink) pen.stroke(outline);
      }}
    />
  );
}

interface Stroke {
  readonly ink: string;
  readonly width: number;
  readonly dashed?: boolean;
}

/** The same line twice, the paler and wider beneath, so that it shows on any ground. */
function useCasedStroke({
  ink,
  width,
  dashed,
}: Stroke): { key: string; stroke: string; strokeWidth: number; dash?: number[] }[] {
  const strokeWidth = useLineWidth(width);
  const dash = dashed ? [3 * strokeWidth, 2.5 * strokeWidth] : undefined;
  const casing = ink === INKS.light || ink === INKS.picked ? INKS.dark : INKS.light;
  return [
    { key: 'casing', stroke: casing, strokeWidth: strokeWidth * 1.8, dash },
    { key: 'line', stroke: ink, strokeWidth, dash },
  ];
}

export function Ring({ hex, ...stroke }: Stroke & { hex: Hex }): ReactElement[] {
  const points = flat(cornersOf(hex, 0.96));
  return useCasedStroke(stroke).map(({ key, ...style }) => (
    <Line key={key} points={points} closed lineJoin="round" {...style} />
  ));
}

export function Edge({ ends, ...stroke }: Stroke & { ends: readonly Point[] }): ReactElement[] {
  return useCasedStroke(stroke).map(({ key, ...style }) => (
    <Line key={key} points={flat(ends)} lineCap="round" {...style} />
  ));
}

/** An arrow through hex centres, which stops `short` of the last by that many hex radii. */
export function Pointing({
  through,
  short = 0.62,
  ...stroke
}: Stroke & { through: readonly Hex[]; short?: number }): ReactElement[] {
  const head = useLineWidth(5 + 1.6 * stroke.width);
  const styles = useCasedStroke(stroke);
  const centres = through.map(centreOf);
  const towards = (from: Point, to: Point, radii: number): Point =>
    between(from, to, (radii * HEX_RADIUS) / Math.hypot(to.x - from.x, to.y - from.y));
  const [first, second, last, beforeLast] = [centres[0], centres[1], centres.at(-1), centres.at(-2)];
  if (!first || !second || !last || !beforeLast || through[0] === through[1]) return [];
  const tip = towards(last, beforeLast, short);
  const shaft = flat([towards(first, second, 0.55), ...centres.slice(1, -1), tip]);
  const rotation = (Math.atan2(last.y - beforeLast.y, last.x - beforeLast.x) * 180) / Math.PI;
  // Konva's own arrow would bring its whole parser of paths into the first screen.
  const barbs = [0, 0, -head, head / 2, -head, -head / 2];
  return styles.flatMap(({ key, dash, ...style }) => [
    <Line key={key} points={shaft} lineCap="round" lineJoin="round" {...{ dash, ...style }} />,
    <Line
      key={`${key} head`}
      points={barbs}
      closed
      fill={stroke.ink}
      lineJoin="round"
      {...{ rotation, ...tip, ...style }}
    />,
  ]);
}
