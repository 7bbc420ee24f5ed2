import type { ReactElement, ReactNode } from 'react';
import type { Rows } from './chart-tables.ts';

export function Table({ rows: [headings = [], ...rows] }: { rows: Rows }): ReactElement {
  return (
    <table className={headings.length > 2 ? 'chart-figures' : 'chart-die'}>
      <thead>
        <tr>
          {[...headings.entries()].map(([column, heading]) => (
            <th key={column}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th>{name}</th>
            {[...cells.entries()].map(([column, cell]) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Topic({ title, rule, children }: { title: string; rule: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <h3>
        {title} <small>{rule}</small>
      </h3>
      {children}
    </section>
  );
}
