import type { ReactElement } from 'react';
import { IconButton } from '../kit/IconButton.tsx';
import { useShortcut } from '../kit/shortcuts.ts';
import type { Viewport } from './viewport.ts';

const ZOOM_STEP = 1.4;

export function ZoomButtons({ viewport }: { viewport: Viewport | null }): ReactElement {
  useShortcut('+', () => viewport?.zoomBy(ZOOM_STEP));
  useShortcut('-', () => viewport?.zoomBy(1 / ZOOM_STEP));
  useShortcut('0', () => viewport?.showAll());
  return (
    <div className="zoom-buttons">
      <IconButton
        icon="plus"
        label="Zoom in"
        shortcut="+"
        aria-disabled={!viewport?.canZoomBy(ZOOM_STEP)}
        onClick={() => viewport?.zoomBy(ZOOM_STEP)}
      />
      <IconButton
        icon="minus"
        label="Zoom out"
        shortcut="-"
        aria-disabled={!viewport?.canZoomBy(1 / ZOOM_STEP)}
        onClick={() => viewport?.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton icon="whole" label="Show the whole map" shortcut="0" onClick={() => viewport?.showAll()} />
    </div>
  );
}
