import leven from 'leven';

/** Longer text is no misspelt name, and would be slow to compare. */
const LONGEST = 60;

const lettersOf = (word: string): string => [...word].sort().join('');

/** How many slips part two words, or Infinity if one is unlikely to be meant for the other. */
function slipsBetween(typed: string, name: string): number {
  if (name.length > LONGEST) return Infinity;
  const distance = leven(typed, name);
  if (distance === 2 && lettersOf(typed) === lettersOf(name)) return 1;
  const shorter = Math.min(typed.length, name.length);
  const isShortened = shorter >= 3 && (typed.startsWith(name) || name.startsWith(typed));
  return isShortened || (distance < shorter && distance <= Math.ceil(typed.length / 3)) ? distance : Infinity;
}

/** The name that `typed` is most likely a misspelling of, if any is near. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  if (typed.length > LONGEST) return undefined;
  const word = typed.trim().toLowerCase();
  const slips = names.map((name) => slipsBetween(word, name.toLowerCase()));
  const fewest = Math.min(...slips);
  return fewest === Infinity ? undefined : names[slips.indexOf(fewest)];
}

/** Words to end a message with; empty if no name is near. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const name = nearest(typed, names);
  return name === undefined ? '' : ` (did you mean "${name}"?)`;
}

export function notOneOf(typed: string, names: readonly string[]): string {
  return `"${typed}" is not one of ${names.join(', ')}${didYouMean(typed, names)}`;
}
