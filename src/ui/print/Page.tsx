import type { ReactElement, ReactNode } from 'react';
import { each, steps } from '../counters/shapes.ts';
import { mm, type Orientation, PAGE_MARGIN, type Paper, roomOn, type Size, sizeOf } from './paper.ts';

const RULER = 50;

/** Lines whose units are millimetres. They may reach into the page's margin. */
export function Lines({ size, children }: { size: Size; children: ReactNode }): ReactElement {
  const { width, height } = size;
  return (
    <svg
      className="print-lines"
      width={mm(width)}
      height={mm(height)}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

function Ruler(): ReactElement {
  return (
    <div className="print-ruler">
      <Lines size={{ width: RULER, height: 2.5 }}>
        <path d={`M0 2.5H${RULER}${each(steps(RULER / 5 + 1, 0, 5), (x) => `M${x} 2.5V${x % 10 ? 1.3 : 0}`)}`} />
      </Lines>
      {RULER} mm when printed at 100%
    </div>
  );
}

export function Picture({ address, size }: { address: string | undefined; size: Size }): ReactElement {
  const style = { width: mm(size.width), height: mm(size.height) };
  return address ? (
    <img src={address} alt="" style={style} />
  ) : (
    <p className="print-unpainted" style={style}>
      Not painted yet
    </p>
  );
}

interface PageProps {
  readonly paper: Paper;
  readonly orientation?: Orientation;
  readonly label: string;
  /** The scenario's name, which follows the label. */
  readonly title: string;
  readonly note?: string;
  readonly isToScale?: boolean;
  readonly children: ReactNode;
}

export function Page({
  paper,
  orientation = 'portrait',
  label,
  title,
  note,
  isToScale,
  children,
}: PageProps): ReactElement {
  const { width, height } = sizeOf(paper, orientation);
  // A page of the paper's full height can round up, and spill on to a blank one.
  const style = { width: mm(width), height: mm(height - 1), padding: mm(PAGE_MARGIN), page: `print-${orientation}` };
  return (
    <section className="print-page" aria-label={label} style={style}>
      <div className="print-room" style={{ height: mm(roomOn(paper, orientation).height) }}>
        {children}
      </div>
      <footer>
        <div>
          <p>
            <b>{label}</b> · {title}
          </p>
          <p>{note}</p>
        </div>
        {isToScale && <Ruler />}
      </footer>
    </section>
  );
}

/** A style sheet outlives its screen, so the paper's size is set here. */
export function PageSizes({ paper }: { paper: Paper }): ReactElement {
  const rule = (orientation: Orientation): string =>
    `@page print-${orientation} { size: ${paper} ${orientation}; margin: 0 }`;
  return <style>{`@page { size: ${paper}; margin: 0 } ${rule('portrait')} ${rule('landscape')}`}</style>;
}
