const WIDTH = 80;

/** Breaks at spaces. Lines after the first are indented by `hanging`. */
export function wrapped(text: string, indent = '', hanging = indent): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(`${last === undefined ? indent : hanging}${word}`);
  }
  return lines;
}

/** `alignments` has an `l` or an `r` for each column. */
export function columns(rows: readonly (readonly string[])[], alignments: string): string[] {
  const widths = [...alignments].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) => {
    const cells = widths.map((width, column) =>
      (row[column] ?? '')[alignments[column] === 'r' ? 'padStart' : 'padEnd'](width),
    );
    return `  ${cells.join('  ')}`.trimEnd();
  });
}
