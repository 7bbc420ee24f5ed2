import type { ReactElement } from 'react';
import { mm } from './paper.ts';
import type { Line } from './setup-list.ts';

export const LINE_HEIGHT = 4.2;

export function SetupSheet({ columns }: { columns: readonly (readonly Line[])[] }): ReactElement {
  return (
    <div className="print-setup" style={{ lineHeight: mm(LINE_HEIGHT) }}>
      {[...columns.entries()].map(([column, lines]) => (
        <div key={column}>
          {[...lines.entries()].map(([line, { name, where }]) =>
            where === undefined ? (
              <h2 key={line}>{name}</h2>
            ) : (
              <p key={line}>
                <span>{name}</span>
                <span>{where}</span>
              </p>
            ),
          )}
        </div>
      ))}
    </div>
  );
}
