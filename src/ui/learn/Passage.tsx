import type { ReactElement } from 'react';

/** A lesson's words as plain text, except that `**these**` are bold. */
export function Passage({ text, className }: { text: string; className?: string }): ReactElement {
  const parts = [...text.matchAll(/\*\*(.+?)\*\*|(?:(?!\*\*.+?\*\*).)+/gs)];
  return (
    <p className={className}>
      {parts.map(({ 0: plain, 1: bold, index }) => (bold ? <b key={index}>{bold}</b> : plain))}
    </p>
  );
}
