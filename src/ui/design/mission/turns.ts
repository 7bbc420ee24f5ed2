import { spanOf } from '../../../scenario/die-table.ts';

/** The turns in a text such as "2, 4-6", rising. Null if it is not one. */
export function turnsIn(text: string): number[] | null {
  const runs = text.replace(/\s*([-–])\s*/g, '$1').match(/[^\s,;]+/g) ?? [];
  const spans = runs.map((roll) => (/^\d{1,3}([-–]\d{1,3})?$/.test(roll) ? spanOf({ roll }) : ([0, 0] as const)));
  if (spans.length === 0 || spans.some(([first, last]) => first < 1 || last < first)) return null;
  const turns = spans.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, after) => first + after));
  return [...new Set(turns)].sort((a, b) => a - b);
}
