import type { ReactElement } from 'react';

/** Strokes on a 20 by 20 grid. */
const ICONS = {
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  whole: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4',
  close: 'M5 5l10 10M15 5L5 15',
  menu: 'M3 5h14M3 10h14M3 15h14',
  eye: 'M1.5 10Q10-1 18.5 10 10 21 1.5 10zM10 7.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  book: 'M10 5Q6 2.5 2 4v12q4-1.5 8 1 4-2.5 8-1V4q-4-1.5-8 1v12',
  help: 'M6.5 7a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.4-2 3.1M10 16.5v.1',
  back: 'M12 4l-6 6 6 6',
  on: 'M8 4l6 6-6 6',
  up: 'M4 13l6-6 6 6',
  down: 'M4 7l6 6 6-6',
  bookmark: 'M5 3h10v14l-5-4-5 4z',
  file: 'M5 2.5h6.5L15 6v11.5H5zM11 2.5v4h4',
  print: 'M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z',
  tick: 'M3 10.5l5 5 9-11',
  backTwice: 'M9.5 4l-6 6 6 6M16 4l-6 6 6 6',
  onTwice: 'M4 4l6 6-6 6M10.5 4l6 6-6 6',
  backToDot: 'M4.5 10a.8.8 0 1 0 0-.1M15 4l-6 6 6 6',
  onToDot: 'M14.5 10a.8.8 0 1 0 0-.1M5 4l6 6-6 6',
  backToBar: 'M5 4v12M15 4l-6 6 6 6',
  onToBar: 'M15 4v12M5 4l6 6-6 6',
  play: 'M6 3.5v13l11-6.5z',
  pause: 'M7 4v12M13 4v12',
  undo: 'M7 3L3 7l4 4M3 7h9a4.5 4.5 0 0 1 0 9H8',
  redo: 'M13 3l4 4-4 4M17 7H8a4.5 4.5 0 0 0 0 9h4',
  more: 'M4 10h.1M10 10h.1M16 10h.1M3.4 10a.6.6 0 1 0 0-.1M9.4 10a.6.6 0 1 0 0-.1M15.4 10a.6.6 0 1 0 0-.1',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
