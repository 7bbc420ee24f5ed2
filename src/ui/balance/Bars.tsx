import type { ReactElement } from 'react';

export interface Bar {
  readonly label: string;
  /** Of the whole width, from 0 to 1. */
  readonly share: number;
  readonly interval?: { readonly low: number; readonly high: number };
  readonly text: string;
}

const across = (share: number): string => `${100 * share}%`;

/** A bar chart that is also a table of its figures. */
export function Bars({ caption, bars }: { caption: string; bars: readonly Bar[] }): ReactElement {
  return (
    <table className="balance-bars">
      <caption className="label">{caption}</caption>
      <tbody>
        {bars.map(({ label, share, interval, text }) => (
          <tr key={label}>
            <th scope="row" title={label}>
              {label}
            </th>
            <td>
              <div className="balance-reading">
                <svg aria-hidden="true">
                  <rect width={across(share)} height="100%" />
                  {interval && (
                    <>
                      <line x1={across(interval.low)} x2={across(interval.high)} y1="50%" y2="50%" />
                      <line x1={across(interval.low)} x2={across(interval.low)} y1="15%" y2="85%" />
                      <line x1={across(interval.high)} x2={across(interval.high)} y1="15%" y2="85%" />
                    </>
                  )}
                </svg>
                {text}
              </div>
            </td>
          </tr>
        ))}
        {bars.length === 0 && (
          <tr>
            <td>None</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
