import { Composer, CST, type Document, Lexer, LineCounter, Parser, visit, type YAMLError } from 'yaml';
import { InputError } from './input-error.ts';
import { entriesAllowed, LIMITS, overLimit, refuseOverBytes } from './limits.ts';

type Refuse = (offset: number, message: string) => never;

function whyTooBig(token: CST.Token, parent: CST.Token | undefined): string | null {
  if (!CST.isCollection(token)) return null;
  const key = CST.isCollection(parent) ? parent.items.at(-1)?.key : undefined;
  const field = CST.isScalar(key) ? key.source.replace(/^["']|["']$/g, '') : undefined;
  const isMap = token.type === 'block-map' || (token.type === 'flow-collection' && token.start.source === '{');
  const [most, things] = isMap ? [LIMITS.fields, 'fields'] : [entriesAllowed(field), 'entries'];
  // The parser opens an item before it knows that one follows.
  return token.items.length > most + 1 ? `${field ?? 'it'} ${overLimit(most, things)}` : null;
}

/** Stops at the first limit passed, since composing is recursive, and slow on a map of many fields. */
function* tokensOf(text: string, lines: LineCounter, refuse: Refuse): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let aliases = 0;
  let previous = '';
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    const { offset, stack } = parser;
    if (previous !== CST.SCALAR && CST.tokenType(lexeme) === 'alias') aliases++;
    if (aliases > LIMITS.aliases) refuse(offset, overLimit(LIMITS.aliases, 'aliases'));
    // The stack also holds the document, and the scalar being read.
    if (stack.length > LIMITS.nesting + 2) refuse(offset, overLimit(LIMITS.nesting, 'levels of nesting'));
    const open = stack.at(-1);
    const excess = open && whyTooBig(open, stack.at(-2));
    if (excess) refuse(open.offset, excess);
    yield* parser.next(lexeme);
    previous = lexeme;
  }
  yield* parser.end();
}

const QUOTE_IT = 'put the text in quotes';
const UNCLOSED = 'a bracket or quotation mark is not closed';

/** The parser's commoner complaints, in a referee's words. */
const PLAIN_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^Nested mappings/, `if the text has a colon in it, ${QUOTE_IT}; otherwise check the next line's indentation`],
  [/^Tabs are not allowed/, 'this line is indented with a tab; use spaces'],
  [/^Map keys must be unique/, 'this field is given twice'],
  [/^Missing closing|end with a [\]}]/, `${UNCLOSED}, here or above`],
  [/^Missing , /, `a comma is missing; or, if the text has a colon in it, ${QUOTE_IT}`],
  [/same column|^A block sequence may not/, 'this line is not indented like the others of its list or entry'],
  [/^Implicit (map )?keys/, 'expected "field: value"; check the colon, the space after it and the indentation'],
  [/^Plain value cannot start/, `text cannot begin with this character; ${QUOTE_IT}`],
  [/^Unexpected scalar at node end/, 'there is text after the closing quotation mark or bracket'],
  [/^Invalid escape/, 'a backslash cannot stand in double quotes; use single quotes'],
];

function inPlainWords({ message, pos }: YAMLError, text: string): string {
  const [line = ''] = text.slice(text.lastIndexOf('\n', pos[0]) + 1).split('\n', 1);
  if (/^\s*\u00a0|:\u00a0/.test(line)) return 'this line has a no-break space; type its spaces again';
  if (line.startsWith('```')) return 'delete the lines of backquotes around the text';
  const words = PLAIN_WORDS.find(([jargon]) => jargon.test(message))?.[1] ?? message;
  const isAtEnd = text.slice(pos[0]).trim() === '';
  return isAtEnd && words.startsWith(UNCLOSED) ? `the file is cut off, or ${UNCLOSED}` : words;
}

function refusal(file: string, at: { line: number; col: number } | null, message: string): InputError {
  const path = at ? `line ${at.line}, column ${at.col}` : '';
  return new InputError(`${file} cannot be read`, [{ path, message, file, line: at?.line ?? 1 }]);
}

export interface Composed {
  readonly document: Document.Parsed;
  readonly lines: LineCounter;
}

/** The syntax tree of YAML, and so of JSON. Throws an InputError that names `file` and the line. */
export function composeYaml(written: string, file: string): Composed {
  const text = written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const lines = new LineCounter();
  const refuse: Refuse = (offset, message) => {
    throw refusal(file, lines.linePos(offset), message);
  };
  const composer = new Composer({ logLevel: 'error' });
  const [first, second] = composer.compose(tokensOf(text, lines, refuse), true, text.length);
  const document = first as Document.Parsed;
  const [fault] = document.errors;
  if (fault) {
    // An open quotation mark swallows the rest of the file, so the place to look is where it began.
    let [offset] = fault.pos;
    if (fault.message.startsWith('Missing closing')) {
      visit(document, {
        Scalar: (_, { range }) => {
          if (range && range[1] === fault.pos[0]) offset = Math.min(offset, range[0]);
        },
      });
    }
    refuse(offset, inPlainWords(fault, text));
  }
  if (second) refuse(second.range[0], 'a second document begins here');
  return { document, lines };
}

/** Reads YAML, and so JSON. Throws an InputError that names `file` and the line. */
export function parseYaml(text: string, file: string): unknown {
  const { document } = composeYaml(text, file);
  try {
    return document.toJS({ maxAliasCount: LIMITS.aliases + 1 });
  } catch (error) {
    const { message } = error as Error;
    const isExcess = /alias count/.test(message);
    throw refusal(file, null, isExcess ? `expanded, it ${overLimit(LIMITS.aliases, 'aliases')}` : message);
  }
}

/** For JSON that may hold longer lists than YAML is allowed. The YAML reader names the place of any fault. */
export function parseJsonOrYaml(text: string, file: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    refuseOverBytes(`${file} is cut off, or is not JSON. As YAML it cannot be read`, text.length, LIMITS.fileBytes);
    return parseYaml(text, file);
  }
}
