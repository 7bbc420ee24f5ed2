import { type ComponentProps, type MouseEvent, useContext, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { HexId } from '../../hex/id.ts';
import { type Choice, meaningOf } from '../orders/clicks.ts';
import { NOTHING_PICKED } from '../orders/draft.ts';
import { Furnished } from '../play/furnishings.ts';
import { PointContext, PointerContext } from '../play/pointer.tsx';
import { steppedCursor } from './cursor.ts';
import { boxOf } from './focus.ts';
import { hexUnder } from './geometry.ts';
import { useTabletop } from './tabletop.ts';
import type { Viewport } from './viewport.ts';

interface Pointing {
  /** For the map's element. */
  readonly handlers: ComponentProps<'div'>;
  /** A click that could mean several things, until the player says which. */
  readonly menu: { readonly hex: HexId; readonly choices: readonly Choice[] } | null;
  closeMenu(): void;
}

/** Turns the mouse, a finger and the arrow keys into a hex pointed at, and a hex chosen. */
export function usePointing(viewport: Viewport | null): Pointing {
  const { snapshot, draft, offers, act, tell } = useTabletop();
  const { position, ask } = snapshot;
  const { board } = position.scenario;
  const [pointer, point] = [useContext(PointerContext), useContext(PointContext)];
  const { onHex } = useContext(Furnished);
  const isTouch = useRef(false);
  const [menu, setMenu] = useState<Pointing['menu']>(null);

  // What a finger or a list pointed at is stale once the game has moved on.
  const forget = useEffectEvent((): void => {
    if (pointer?.by === 'touch' || pointer?.by === 'list') point(null);
  });
  useEffect(() => (ask ? forget : undefined), [ask]);

  const hexAt = (event: MouseEvent): HexId | undefined =>
    viewport ? hexUnder(board, viewport.pointUnder(event))?.id : undefined;

  const choose = (hex: HexId, adding: boolean, byTouch: boolean): void => {
    if (onHex) {
      onHex(hex);
      return;
    }
    const meaning = meaningOf(ask, draft, offers, hex, adding);
    const givesOrder = 'action' in meaning && !('draft' in meaning.action);
    // A finger cannot hover, so its first tap on a hex only shows what a second would do.
    const onlyShows = byTouch && givesOrder && pointer?.hex !== hex;
    if (byTouch) point(givesOrder && !onlyShows ? null : { hex, by: 'touch' });
    if ('refusal' in meaning) tell({ ...meaning, hex });
    else if ('choices' in meaning) setMenu({ hex, choices: meaning.choices });
    else if (onlyShows) tell(null);
    else act(meaning.action, hex);
  };

  const handlers: Pointing['handlers'] = {
    onPointerDownCapture({ pointerType }) {
      isTouch.current = pointerType === 'touch';
    },
    onPointerMove(event) {
      if (event.pointerType === 'touch' || event.buttons !== 0 || menu) return;
      const hex = hexAt(event);
      if (hex !== pointer?.hex || pointer?.by !== 'mouse') point(hex ? { hex, by: 'mouse' } : null);
    },
    onPointerLeave() {
      if (pointer?.by === 'mouse' && !menu) point(null);
    },
    onClick(event) {
      const hex = hexAt(event);
      if (hex) choose(hex, event.shiftKey, isTouch.current);
    },
    onContextMenu(event) {
      event.preventDefault();
      if (ask?.kind !== 'opportunity-fire') act({ draft: NOTHING_PICKED });
    },
    onKeyDown(event) {
      const cursor = pointer?.hex ?? draft.hex ?? offers[0]?.hex ?? board.shoreline[0] ?? 'A1';
      const stepped = steppedCursor(board, cursor, event.key);
      if (stepped) {
        const hex = pointer ? stepped : cursor;
        point({ hex, by: 'keys' });
        viewport?.reveal(boxOf(board, [hex]));
      } else if (event.key === 'Enter' && pointer) choose(pointer.hex, event.shiftKey, false);
      else return;
      event.preventDefault();
    },
  };
  return { handlers, menu, closeMenu: () => setMenu(null) };
}
