import type * as z from 'zod';

export interface InputIssue {
  /** Where in the document, such as `units[3].hex`; empty for the whole of it. */
  readonly path: string;
  readonly message: string;
  /** Known only to the readers of files. Lines count from 1. */
  readonly file?: string;
  readonly line?: number;
}

const ISSUES_IN_MESSAGE = 5;

/** A scenario, map, unit table or save that cannot be used. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly issues: readonly InputIssue[];

  constructor(subject: string, issues: readonly InputIssue[], placeOf = (issue: InputIssue): string => issue.path) {
    const shown = issues
      .slice(0, ISSUES_IN_MESSAGE)
      .map((issue) => (placeOf(issue) ? `${placeOf(issue)}: ${issue.message}` : issue.message));
    const more = issues.length > shown.length ? [`and ${issues.length - shown.length} more`] : [];
    super(`${subject}: ${[...shown, ...more].join('; ')}`);
    this.issues = issues;
  }
}

/** Reads a part of a larger document, so that any InputError is about `subject` and gives the whole path. */
export function readPart<Part>(subject: string, within: string, read: () => Part): Part {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const issues = error.issues.map(({ path, message }) => ({ path: path ? `${within}.${path}` : within, message }));
    throw new InputError(subject, issues);
  }
}

export function pathText(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

/** YAML reads an empty file, or a key with nothing after it, as null. */
export function absenceOf(input: unknown): string | undefined {
  if (input === null) return 'it is empty';
  return input === undefined ? 'is missing' : undefined;
}

/** Reads `input` by `schema`, or throws an InputError about `subject`. `within` is where `input` lies in its document. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  subject: string,
  within: readonly PropertyKey[] = [],
): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: (issue) => absenceOf(issue.input) });
  if (parsed.success) return parsed.data;
  throw new InputError(
    subject,
    parsed.error.issues.map(({ path, message }) => ({ path: pathText([...within, ...path]), message })),
  );
}
