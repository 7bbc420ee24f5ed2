import { CST, Document, isCollection, isSeq, Lexer, type Node, Pair, Scalar, YAMLMap, YAMLSeq } from 'yaml';

/** What some editor or reader would hide, or take for the end of a line. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff\ufffe\uffff]/gu;

/** What the lexer adds to a text. */
const SIGNALS = [CST.DOCUMENT, CST.SCALAR, CST.FLOW_END];

const isPrintable = (text: string): boolean => text.search(UNPRINTABLE) < 0;

export function quoted(text: string): Scalar {
  return Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE });
}

/** A value on one line. Every node is new, so nothing is written as an alias. */
export function inline(value: unknown): Node {
  if (typeof value === 'string' && !isPrintable(value)) return quoted(value);
  if (typeof value !== 'object' || value === null) return new Scalar(value);
  return Object.assign(Array.isArray(value) ? listOf(value.map(inline)) : mapOf(value, inline), { flow: true });
}

/** Block text, unless its white space would not be plain to see there. */
export function prose(text: string): Node {
  const isPlain = /^\S/.test(text) && !/[^\S\n]$/m.test(text) && !text.endsWith('\n');
  if (!isPlain || !text.split('\n').every(isPrintable)) return quoted(text);
  return Object.assign(new Scalar(text), { type: Scalar.BLOCK_LITERAL });
}

export function listOf(items: Node[]): YAMLSeq<Node> {
  return Object.assign(new YAMLSeq<Node>(), { items, flow: items.length === 0 });
}

export type Section = YAMLMap<Scalar<string>, Node>;

export function mapOf(fields: object, write: (value: unknown, name: string) => Node): Section {
  const items = Object.entries(fields).map(([name, value]) => new Pair(new Scalar(name), write(value, name)));
  return Object.assign(new YAMLMap<Scalar<string>, Node>(), { items, flow: items.length === 0 });
}

/** A list with an entry to a line; anything else on one line. */
export function lineByLine(value: unknown): Node {
  return Array.isArray(value) ? listOf(value.map(inline)) : inline(value);
}

/** Parts the fields that take several lines from their neighbours, and puts `notes` above those that they name. */
export function spaced(section: Section, notes: Readonly<Record<string, string>>): Section {
  const isLong = (node?: Node | null): boolean => isCollection(node) && !node.flow;
  for (const [index, { key, value }] of section.items.entries()) {
    key.spaceBefore = index > 0 && (isLong(value) || isLong(section.items[index - 1]?.value));
    const note = notes[key.value];
    if (note) key.commentBefore = comment(note);
  }
  return section;
}

/** Heads each run of a list's entries that share a heading. */
export function headed(list: Node, headings: readonly string[]): Node {
  for (const [index, item] of isSeq<Node>(list) ? list.items.entries() : []) {
    const heading = headings[index];
    if (heading && heading !== headings[index - 1]) {
      Object.assign(item, { commentBefore: comment(heading), spaceBefore: index > 0 });
    }
  }
  return list;
}

/** Always one line, whatever the text. */
export function comment(text: string): string {
  return ` ${text.replace(UNPRINTABLE, ' ').trimEnd()}`;
}

/** The library pads flow lists and flow maps alike, and the shipped files pad only maps. */
function unpadded(text: string): string {
  const lexemes = [...new Lexer().lex(text)];
  const isMark = (index: number, mark: string): boolean => lexemes[index] === mark && lexemes[index - 1] !== CST.SCALAR;
  const isPadding = (index: number): boolean =>
    isMark(index, ' ') && (isMark(index - 1, '[') || isMark(index + 1, ']'));
  return lexemes.filter((lexeme, index) => !isPadding(index) && !SIGNALS.includes(lexeme)).join('');
}

export function yamlText(section: Section): string {
  const document = new Document();
  document.contents = section;
  const text = unpadded(document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, singleQuote: false }));
  // These are only ever inside double quotes, where JSON's escapes have left them.
  return text.replace(UNPRINTABLE, (it) => (it === '\n' ? it : `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`));
}
