import type { ReactElement } from 'react';
import { each } from '../counters/shapes.ts';
import { OVERLAP, type Tile, type Tiling } from './map-tiling.ts';
import { Lines, Picture } from './Page.tsx';

const JOIN = OVERLAP / 2;

export function neighboursOf({ row, column }: Tile, { rows, columns }: Tiling): string {
  return [
    row > 1 && `North: row ${row - 1}`,
    row < rows && `South: row ${row + 1}`,
    column > 1 && `West: column ${column - 1}`,
    column < columns && `East: column ${column + 1}`,
    (row > 1 || column > 1) && 'Cut off the pale edge',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The pale strips on the north and west are cut off. The cut edge then lies on the marks of the sheet beneath. */
export function MapSheet({ tile, tiling, address }: { tile: Tile; tiling: Tiling; address?: string }): ReactElement {
  const { row, column, width, height } = tile;
  const [left, top] = [column > 1 ? JOIN : 0, row > 1 ? JOIN : 0];
  const right = column < tiling.columns ? width - JOIN : width;
  const bottom = row < tiling.rows ? height - JOIN : height;
  const marks =
    each([left, right], (x) => `M${x} -3.5V-0.5M${x} ${height + 0.5}v3`) +
    each([top, bottom], (y) => `M-3.5 ${y}H-0.5M${width + 0.5} ${y}h3`);
  return (
    <>
      <Picture address={address} size={tile} />
      <Lines size={tile}>
        <path className="print-waste" d={`M0 0H${width}V${top}H${left}V${height}H0z`} />
        {left > 0 && <path className="print-cut" d={`M${left - 0.1} 0V${height}`} />}
        {top > 0 && <path className="print-cut" d={`M0 ${top - 0.1}H${width}`} />}
        <path d={marks} />
      </Lines>
    </>
  );
}
