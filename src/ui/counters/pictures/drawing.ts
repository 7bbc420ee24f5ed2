import type { Point } from '../../../hex/grid.ts';
import type { Placing } from '../pen.ts';
import { box, circle, each } from '../shapes.ts';

export type Tone = 'body' | 'shade' | 'light' | 'dark' | 'canvas' | 'flame' | 'red';
export type Paints = Record<Tone, string>;

/** A plate is filled and edged, a rod is a thick edged line, and a line is bare. */
export interface Part {
  form: 'plate' | 'rod' | 'line';
  path: string;
  tone: Tone;
  width: number;
  placing?: Placing;
}

/** A side view facing right, in tenths of a metre. It starts at x = 0 and stands on y = 0, so up is negative. */
export interface Drawing {
  length: number;
  height: number;
  /** Back to front. */
  parts: readonly Part[];
}

export function plate(path: string, tone: Tone = 'body'): Part {
  return { form: 'plate', path, tone, width: 0 };
}

export function rod(path: string, width: number, tone: Tone = 'body'): Part {
  return { form: 'rod', path, tone, width };
}

export function line(path: string, tone: Tone = 'dark', width = 0.5): Part {
  return { form: 'line', path, tone, width };
}

export function shifted(x: number, parts: readonly Part[]): Part[] {
  return parts.map((part) => ({ ...part, placing: { x } }));
}

/** Elevates a barrel that is drawn level about its trunnion. */
export function raised(degrees: number, trunnion: Point, parts: readonly Part[]): Part[] {
  return parts.map((part) => ({ ...part, placing: { ...trunnion, degrees: -degrees } }));
}

function discs(places: readonly number[], y: number, radius: number): string {
  return each(places, (x) => circle(x, y, radius));
}

/** Road wheels, idlers and sprockets. */
export function wheels(places: readonly number[], y: number, radius: number): Part[] {
  return [plate(discs(places, y, radius), 'light'), plate(discs(places, y, radius * 0.3), 'shade')];
}

/** Wheels with tyres, standing on the ground. */
export function tyres(places: readonly number[], radius: number): Part[] {
  const rubber = discs(places, -radius, radius);
  return [
    plate(rubber, 'dark'),
    line(discs(places, -radius, radius - 0.5), 'shade', 0.4),
    ...wheels(places, -radius, radius * 0.6),
  ];
}

/** A track, with the shadow inside its run. */
export function track(path: string): Part[] {
  return [plate(path, 'dark'), rod(path, 0.8, 'shade')];
}

/** A level barrel that ends in a muzzle brake. */
export function brakedGun(breech: number, muzzle: number, y: number): Part[] {
  return [rod(`M${breech} ${y}H${muzzle - 1}`, 1.3), plate(box(muzzle - 3, y - 1.2, 3, 2.4, 0.8))];
}
