import * as z from 'zod';
import { absenceOf, InputError, type InputIssue, pathText } from './input-error.ts';
import { didYouMean, nearest, notOneOf } from './suggest.ts';

const EXPECTED: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  object: 'a set of fields, such as { field: value }',
  record: 'a set of fields, such as { field: value }',
};

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function wrongType(expected: string, input: unknown): string {
  const should = `should be ${EXPECTED[expected] ?? expected}`;
  if (typeof input === 'object') return `${should}, not ${Array.isArray(input) ? 'a list' : 'a set of fields'}`;
  if (expected === 'string') return `${should}; put ${input} in quotes`;
  const isQuoted = expected === 'number' && typeof input === 'string' && /^\d+(\.\d+)?$/.test(input);
  return isQuoted ? `${should}; take "${input}" out of its quotes` : `${should}, not "${input}"`;
}

function tooSmall({ origin, minimum, inclusive }: z.core.$ZodRawIssue<z.core.$ZodIssueTooSmall>): string {
  if (origin === 'string' || origin === 'array')
    return minimum === 1 ? 'is empty' : `needs at least ${minimum} entries`;
  return inclusive ? `should be ${minimum} or more` : `should be more than ${minimum}`;
}

function wrongChoice(input: unknown, values: readonly unknown[]): string {
  const names = values.map(String);
  return typeof input === 'object' ? `should be one of ${names.join(', ')}` : notOneOf(String(input), names);
}

/** A zod error map in a referee's words. A message written into a schema comes before it. */
export function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type' && issue.path?.at(-2) === 'modules' && !isRecord(issue.input)) {
    return `write "${String(issue.path.at(-1))}: {}" to switch it on, or leave it out`;
  }
  const absence = absenceOf(issue.input);
  if (absence) return issue.input === null && issue.path?.at(-1) === 'colour' ? 'put the colour in quotes' : absence;
  switch (issue.code) {
    case 'invalid_type':
      return wrongType(issue.expected, issue.input);
    case 'too_small':
      return tooSmall(issue);
    case 'too_big':
      return `should be ${issue.maximum} or less`;
    case 'invalid_value':
      return wrongChoice(issue.input, issue.values);
    case 'invalid_union': {
      const values = issue.errors.flat().flatMap((it) => (it.code === 'invalid_value' ? it.values : []));
      return values.length > 0 ? wrongChoice(issue.input, values) : 'is not in a form that can be read';
    }
    default:
      return undefined;
  }
}

function fieldsAt(schema: z.core.$ZodType | undefined, path: readonly PropertyKey[]): string[] {
  const [key, ...rest] = path;
  if (schema instanceof z.ZodObject) {
    return key === undefined ? Object.keys(schema.shape) : fieldsAt(schema.shape[String(key)], rest);
  }
  if (schema instanceof z.ZodArray) return fieldsAt(schema.element, rest);
  if (schema instanceof z.ZodPipe) return fieldsAt(schema.out, path);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => fieldsAt(option, path));
  const isWrapper =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return isWrapper ? fieldsAt(schema.unwrap(), path) : [];
}

function hintFor(key: string, value: unknown, fields: readonly string[]): string {
  if (key.includes('\u00a0')) return '; it has a no-break space, so type its spaces again';
  if (value === null && key.includes(':')) return '; put a space after the colon';
  return (
    didYouMean(key, fields) || (value === null ? '; if it is part of a text with a comma, put that in quotes' : '')
  );
}

function issuesIn(schema: z.ZodType, faults: readonly z.core.$ZodIssue[]): InputIssue[] {
  const meant = new Set<string>();
  const issues = faults.flatMap((fault): InputIssue[] => {
    const { path, message, input } = fault;
    if (fault.code !== 'unrecognized_keys') return [{ path: pathText(path), message }];
    const fields = fieldsAt(schema, path);
    const what = path.at(-1) === 'modules' ? 'module' : 'field';
    return fault.keys.map((key) => {
      meant.add(pathText([...path, nearest(key, fields) ?? key]));
      const hint = hintFor(key, isRecord(input) ? input[key] : undefined, fields);
      return { path: pathText([...path, key]), message: `unknown ${what} "${key}"${hint}` };
    });
  });
  // A field that is misspelt is not also missing.
  return issues.filter(({ path, message }) => !(meant.has(path) && message === absenceOf(undefined)));
}

/** As `parseInput`, for a document that a person wrote: in plain words, and with a guess at each misspelling. */
export function parseShape<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  subject: string,
): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: inPlainWords, reportInput: true });
  if (parsed.success) return parsed.data;
  throw new InputError(subject, issuesIn(schema, parsed.error.issues));
}
