import type { ReactElement } from 'react';
import type { MarkerKind, Side } from '../../scenario/vocabulary.ts';
import type { SiteKind } from '../sites.ts';
import { outlineOf } from './drawing.ts';

/** Each sign is drawn about the centre of its hex, and differs from the rest in shape as well as colour. */

const COUNTERS: Record<Side | 'afloat', string> = {
  allied: 'M-5.6 0a5.6 5.6 0 1 0 11.2 0a5.6 5.6 0 1 0-11.2 0',
  german: 'M-5-5h10v10h-10z',
  afloat: 'M-4.6-6h9.2v8.5L0 7.5L-4.6 2.5z',
};

export function StackSign({ side, afloat, count }: { side: Side; afloat?: boolean; count: number }): ReactElement {
  return (
    <g className={`report-stack ${side}`}>
      <path d={COUNTERS[afloat ? 'afloat' : side]} />
      <text>{count}</text>
    </g>
  );
}

/** Wrecks and carpets are left off the maps. */
export const MARKER_SIGNS: Partial<Record<MarkerKind, string>> = {
  fort: 'M-6.8-6.8h3.4v1.2h1.7v-1.2h3.4v1.2h1.7v-1.2h3.4v13.6h-13.6z',
  mines: [-6.3, -1.6, 3.1].map((x) => `M${x} 0a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0-3.2 0`).join(''),
  block: 'M0-4.5L4.5 3.5h-9z',
  trench: 'M-7 2l2.8-4l2.8 4l2.8-4l2.8 4l2.8-4',
  bridge: 'M-5-6l2 2v8l-2 2M5-6l-2 2v8l2 2',
};

export function MarkerSign({ kind }: { kind: MarkerKind }): ReactElement {
  return <path className={`report-marker ${kind}`} d={MARKER_SIGNS[kind]} />;
}

const SITE_SIGNS: Record<SiteKind, string> = {
  centre: outlineOf({ x: 0, y: 0 }, 0.9),
  foxholes: 'M-7.5 1a7.5 7.5 0 0 0 15 0',
  contact: 'M0-7L7 0L0 7L-7 0zM-1.8-1.4a1.8 1.8 0 1 1 1.8 1.8v1M0 2.6v1',
  fuel: 'M-3-4h6v8h-6zM-3-1.4h6M-3 1.4h6',
  dump: 'M-5-5h10v10h-10zM-5-5l10 10M5-5L-5 5',
  flag: 'M5 4v-13l6 2.5l-6 2.5',
};

export function SiteSign({ kind }: { kind: SiteKind }): ReactElement {
  return <path className={`report-site report-site-${kind}`} d={SITE_SIGNS[kind]} />;
}

export function ObjectiveSign({ holder }: { holder: Side }): ReactElement {
  return <path className={`report-objective ${holder}`} d={outlineOf({ x: 0, y: 0 }, 0.98)} />;
}

/** A badge in a corner of the hex, so that a stack does not hide it. */
export function LossSign({ side }: { side: Side }): ReactElement {
  return (
    <g className={`report-loss ${side}`}>
      <path d={COUNTERS[side]} transform="scale(.78)" />
      <path d="M-1.9-1.9l3.8 3.8m0-3.8l-3.8 3.8" />
    </g>
  );
}

export function MoveSign({ side, line }: { side: Side; line: string }): ReactElement {
  return <path className={`report-move ${side}`} d={line} />;
}

/** Drawn about the middle of its hexside. */
export function GapSign(): ReactElement {
  return <path d="M0-4.2L4.2 0L0 4.2L-4.2 0z" fill="#f0d9a4" stroke="#6e522e" strokeWidth={0.8} />;
}
