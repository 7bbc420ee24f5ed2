import { isAlias, isMap, isNode, isScalar, isSeq } from 'yaml';
import { InputError, type InputIssue } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { type Composed, composeYaml } from './yaml.ts';

/** Where the value at a path was written. It gives a `path` if the file has its own name for the place. */
export type Locate = (keys: readonly string[]) => Partial<Omit<InputIssue, 'message'>>;

export function keysOf(path: string): string[] {
  return path.match(/[^.[\]]+/g) ?? [];
}

/** The line of the last of `keys` that the document has. */
function lineOf({ document, lines }: Composed, keys: readonly string[]): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range[0] ?? 0;
  for (const key of keys) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find((it) => isScalar(it.key) && String(it.key.value) === key) : undefined;
    const start = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return lines.linePos(offset).line;
}

/** JSON may be beyond the limits of the YAML reader, and then has no lines. */
function treeOf(text: string, file: string): Composed | null {
  try {
    return text.length > LIMITS.fileBytes ? null : composeYaml(text, file);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** For a YAML or JSON file, which is not read until a place is asked for. */
export function locator(text: string, file: string): Locate {
  let tree: Composed | null | undefined;
  return (keys) => {
    if (tree === undefined) tree = treeOf(text, file);
    return tree ? { file, line: lineOf(tree, keys) } : { file };
  };
}

/** Runs `read`, and gives a file and a line to each issue of its InputError, unless they have them already. */
export function located<Result>(subject: string, locate: Locate, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.issues.every(({ file }) => file !== undefined)) throw error;
    throw placedError(
      subject,
      error.issues.map((issue) => ({ ...issue, ...locate(keysOf(issue.path)) })),
    );
  }
}

export function placedError(subject: string, issues: readonly InputIssue[]): InputError {
  return new InputError(subject, issues, ({ file, line, path }) =>
    [file, line && `line ${line}`, path].filter(Boolean).join(', '),
  );
}
