/** Lengths in this folder are millimetres, unless they are said to be pixels or board units. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export const PAPERS = {
  A4: { width: 210, height: 297 },
  Letter: { width: 215.9, height: 279.4 },
} as const satisfies Record<string, Size>;
export type Paper = keyof typeof PAPERS;

export type Orientation = 'portrait' | 'landscape';

export const PAGE_MARGIN = 10;
/** The band for a page's label and ruler. */
const FOOT = 11;

export function sizeOf(paper: Paper, orientation: Orientation): Size {
  const { width, height } = PAPERS[paper];
  return orientation === 'portrait' ? { width, height } : { width: height, height: width };
}

/** What a page has inside its margins and above its foot. */
export function roomOn(paper: Paper, orientation: Orientation = 'portrait'): Size {
  const { width, height } = sizeOf(paper, orientation);
  return { width: width - 2 * PAGE_MARGIN, height: height - 2 * PAGE_MARGIN - FOOT };
}

export function mm(length: number): string {
  return `${length}mm`;
}

export function pixelsPerMm(dpi: number): number {
  return dpi / 25.4;
}

export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
