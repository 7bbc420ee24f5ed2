import { lazy, type ReactElement, Suspense, useContext, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { canBeAllowed } from '../../game/referee/allowance.ts';
import { unitOf } from '../../rules/lookup.ts';
import { useShortcut } from '../kit/shortcuts.ts';
import { isPlanning } from '../orders/free-setup.ts';
import { previewOf } from '../orders/preview.ts';
import { goToUnit } from '../panel/Roster.tsx';
import { Furnished } from '../play/furnishings.ts';
import { PointContext, PointerContext } from '../play/pointer.tsx';
import { RefusalNote } from '../rulebook/RuleLink.tsx';
import { Beside } from './Beside.tsx';
import { boxOf, sceneOf } from './focus.ts';
import type { Rect } from './geometry.ts';
import { Inspector } from './Inspector.tsx';
import { Minimap } from './Minimap.tsx';
import { Scene } from './Scene.tsx';
import { NONE, useTabletop } from './tabletop.ts';
import { usePointing } from './use-pointing.ts';
import { useViewport } from './use-viewport.ts';
import { ZoomButtons } from './ZoomButtons.tsx';
import './board.css';

const fetchHexMenu = (): Promise<typeof import('./HexMenu.tsx')> => import('./HexMenu.tsx');
const HexMenu = lazy(async () => ({ default: (await fetchHexMenu()).HexMenu }));

/** The map, and all that floats over it. */
export function BoardView(): ReactElement {
  const { snapshot, isStill, draft, notice, wanted, act, tell, reveal, ...open } = useTabletop();
  const { position, beat, ask } = snapshot;
  // A gap or nightfall makes a new board, which must not send the camera back to where it was last called.
  const board = position.scenario.board.printed;
  const [pointer, point] = [useContext(PointerContext), useContext(PointContext)];
  const { remedy, marked, pointed, onHex } = useContext(Furnished);
  const refused = remedy && notice?.order && canBeAllowed(position, notice.order) && notice.order;
  const { offers, ready } = onHex ? { offers: NONE, ready: NONE } : open;
  const frame = useRef<HTMLDivElement>(null);
  const { viewport, camera, stageRef } = useViewport(frame, position);
  const { handlers, menu, closeMenu } = usePointing(viewport);

  useEffect(() => {
    const scene = sceneOf(position, beat);
    if (scene.length > 0) viewport?.reveal(boxOf(board, scene));
  }, [viewport, board, position, beat]);

  const ping = snapshot.sketch?.ping;
  useEffect(() => {
    if (ping) viewport?.reveal(boxOf(board, [ping.hex]));
  }, [viewport, board, ping]);

  // The works are placed with the whole map in view, which may be too far out for choosing sea hexes.
  const show = useEffectEvent((box: Rect) => (isPlanning(position) ? viewport?.closeIn(box) : viewport?.reveal(box)));
  useEffect(() => {
    if (viewport && wanted.length > 0) show(boxOf(board, wanted));
  }, [viewport, board, wanted]);

  const offered = offers.findLast((offer) => (pointer?.offer ? offer === pointer.offer : offer.hex === pointer?.hex));
  const considered = draft.attack && !draft.tool ? draft.attack : (offered?.order ?? draft.attack);
  const preview = useMemo(() => (ask && considered ? previewOf(ask.position, considered) : null), [ask, considered]);

  useShortcut('n', ({ shiftKey }) => {
    const round = shiftKey ? ready.toReversed() : ready;
    const next = round[(round.indexOf(draft.units[0] ?? '') + 1) % round.length];
    if (!next || ask?.kind !== 'orders') return;
    const { hex } = unitOf(position, next);
    goToUnit({ act, reveal }, position, next);
    point(hex ? { hex, by: 'keys' } : null);
    frame.current?.focus();
  });
  useShortcut('m', () => frame.current?.focus());

  return (
    <section className="board" aria-label="Board">
      <div
        ref={frame}
        className="map"
        role="application"
        aria-label="Map. Arrow keys move the cursor, and Enter chooses its hex."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes the arrow keys
        tabIndex={0}
        data-menu={menu?.hex}
        // It is on its way before the first click that could need it.
        onPointerDown={fetchHexMenu}
        {...handlers}
      >
        {camera && (
          <Scene
            stage={stageRef}
            pointer={pointer?.hex ?? null}
            {...{ camera, snapshot, isStill, draft, offers, ready, preview, marked, pointed }}
          />
        )}
      </div>
      {camera && pointer && (
        <Inspector {...{ camera, pointer }} offer={offered} preview={considered === offered?.order ? preview : null} />
      )}
      {camera && pointer?.by === 'touch' && offered && !('draft' in offered.action) && !menu && (
        <Beside hex={board.hex(pointer.hex)} camera={camera}>
          <p className="tap-again">Tap again to confirm</p>
        </Beside>
      )}
      {camera && notice && (
        <Beside hex={notice.hex ? board.hex(notice.hex) : null} camera={camera}>
          <RefusalNote refusal={notice.refusal} onDismiss={() => tell(null)}>
            {remedy && refused && (
              <button
                type="button"
                onClick={() => {
                  tell(null);
                  remedy.run(refused);
                }}
              >
                {remedy.label}
              </button>
            )}
          </RefusalNote>
        </Beside>
      )}
      {camera && menu && (
        <Suspense>
          <HexMenu
            {...{ position, camera }}
            hex={board.hex(menu.hex)}
            choices={menu.choices}
            onChoose={({ action }) => act(action, menu.hex)}
            onConsider={(choice) =>
              point({ hex: menu.hex, by: 'list', offer: offers.find((offer) => offer === choice) })
            }
            onClose={closeMenu}
            onGone={() => frame.current?.focus()}
          />
        </Suspense>
      )}
      {camera && <Minimap {...{ position, camera }} onGo={(to) => viewport?.panTo(to)} />}
      <ZoomButtons viewport={viewport} />
    </section>
  );
}
