/** Bar number `n` counts the scores from `from + n * width` up to, but not including, the next bar's. */
export interface Histogram {
  readonly from: number;
  readonly width: number;
  readonly counts: readonly number[];
}

const MOST_BARS = 64;

/** Its bars are half a point wide, or that doubled as often as is needed, and reach every one of `marks` too. */
export function histogramOf(scores: readonly number[], marks: readonly number[]): Histogram {
  const [least, most] = [Math.min(...scores, ...marks), Math.max(...scores, ...marks)];
  const width = 0.5 * 2 ** Math.max(0, Math.ceil(Math.log2((most - least) / 0.5 / (MOST_BARS - 2))));
  const first = Math.floor(least / width);
  const barOf = (score: number): number => Math.floor(score / width) - first;
  const counts = Array.from({ length: barOf(most) + 1 }, (_, bar) => scores.filter((it) => barOf(it) === bar).length);
  return { from: first * width, width, counts };
}
