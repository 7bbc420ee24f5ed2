/** Control characters, and those that reverse the text after them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Joins lines that may hold a user's text, which must not be able to command the terminal. */
export function printable(lines: readonly string[]): string {
  return lines.map((line) => line.replace(UNPRINTABLE, ' ')).join('\n');
}

/** `JSON.stringify` escapes only the first 32 control characters. */
export function printableJson(value: object, indent = 2): string {
  return JSON.stringify(value, null, indent).replace(UNPRINTABLE, (character) =>
    character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
