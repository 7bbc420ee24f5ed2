import type { ReactElement } from 'react';
import { steps } from '../counters/shapes.ts';
import { mm } from './paper.ts';
import type { Line } from './setup-list.ts';

export const LINE_HEIGHT = 4.2;
export const TITLE_HEIGHT = 9;

export function SetupSheet({ title, columns }: { title: string; columns: readonly (readonly Line[])[] }): ReactElement {
  return (
    <div className="print-setup" style={{ lineHeight: mm(LINE_HEIGHT) }}>
      <h2 style={{ lineHeight: mm(TITLE_HEIGHT) }}>{title}</h2>
      {[...columns.entries()].map(([column, lines]) => (
        <div key={column}>
          {[...lines.entries()].map(([line, { name, where, isKeyed, boxes = 0 }]) =>
            where === undefined ? (
              <h3 key={line}>{name}</h3>
            ) : (
              <p key={line} className={isKeyed ? 'print-keyed' : undefined}>
                <span>{name}</span>
                <span>
                  {where}
                  {steps(boxes, 1, 1).map((box) => (
                    <i key={box} className="print-box" />
                  ))}
                </span>
              </p>
            ),
          )}
        </div>
      ))}
    </div>
  );
}
