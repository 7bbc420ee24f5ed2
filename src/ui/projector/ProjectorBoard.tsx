import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { HexId } from '../../hex/id.ts';
import { hexOf } from '../../words/narrate.ts';
import { boxOf, sceneOf } from '../board/focus.ts';
import { HEX_WIDTH } from '../board/geometry.ts';
import { Scene } from '../board/Scene.tsx';
import { NONE } from '../board/tabletop.ts';
import { useViewport } from '../board/use-viewport.ts';
import type { Following } from '../night/follower.ts';
import { NOTHING_PICKED } from '../orders/draft.ts';
import '../board/board.css';

/** With this many hexes across the board, a counter reads from the back of the room. */
const HEXES_ACROSS = { usual: 12, besideDiagram: 8 };

/** Whichever came last: an arrow, a ping, and the action or the referee's pointer. */
function useFocus({ position, beat, bulletin }: Following): readonly HexId[] {
  const [focus, setFocus] = useState<readonly HexId[]>(NONE);
  const { ping, arrows, pointer } = bulletin.sketch;
  const { slide, rules } = bulletin;
  const followsPointer = rules.camera === 'pointer' && !slide;
  useEffect(() => {
    const scene = sceneOf(position, { ...beat, ms: 1, unprompted: true });
    const action = scene.length > 0 ? scene : (slide ?? beat).events.flatMap((event) => hexOf(event) ?? []);
    const hexes = slide?.hex ? [...action, slide.hex] : action;
    if (!followsPointer && hexes.length > 0) setFocus(hexes);
  }, [position, beat, slide, followsPointer]);
  useEffect(() => {
    if (followsPointer && pointer) setFocus([pointer]);
  }, [followsPointer, pointer]);
  useEffect(() => {
    if (ping) setFocus([ping.hex]);
  }, [ping]);
  useEffect(() => {
    const arrow = arrows.at(-1);
    if (arrow) setFocus([arrow.from, arrow.to]);
  }, [arrows]);
  return focus;
}

interface ProjectorBoardProps {
  readonly following: Following;
  readonly isTeaching: boolean;
}

/** The map, with a camera that nobody at this screen can move. */
export function ProjectorBoard({ following, isTeaching }: ProjectorBoardProps): ReactElement {
  const { position, bulletin } = following;
  const { board } = position.scenario;
  const { pointer } = bulletin.sketch;
  const mode = bulletin.rules.camera;
  const frame = useRef<HTMLDivElement>(null);
  const { viewport, camera, stageRef } = useViewport(frame, position);
  const focus = useFocus(following);
  const { width = 0, height = 0 } = camera ?? {};
  const across = HEXES_ACROSS[isTeaching ? 'besideDiagram' : 'usual'];
  useEffect(() => {
    // A change of size stops the camera on its way, so it sets off again.
    if (height === 0) return;
    if (mode === 'whole') viewport?.showAll();
    else if (focus.length > 0) viewport?.follow(boxOf(board, focus), width / (across * HEX_WIDTH));
  }, [viewport, board, mode, focus, width, height, across]);

  return (
    <section className="board" aria-label="Board">
      <div ref={frame} className="map">
        {camera && (
          <Scene
            stage={stageRef}
            snapshot={following}
            isStill
            draft={NOTHING_PICKED}
            offers={NONE}
            ready={NONE}
            preview={null}
            pointer={mode === 'pointer' && !bulletin.slide?.past ? pointer : null}
            marked={bulletin.slide?.hex}
            camera={camera}
          />
        )}
      </div>
    </section>
  );
}
