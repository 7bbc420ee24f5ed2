import Konva from 'konva';
import { type ReactElement, type Ref, useMemo } from 'react';
import { Layer, Stage } from 'react-konva';
import type { HexId } from '../../hex/id.ts';
import { stackIn } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import { usePixelRatio } from '../kit/pixel-ratio.ts';
import type { Draft } from '../orders/draft.ts';
import { isPlanning, isSettingUp } from '../orders/free-setup.ts';
import type { Offer } from '../orders/offers.ts';
import type { Preview } from '../orders/preview.ts';
import type { Showing } from '../session/snapshot.ts';
import { Terrain } from '../terrain/Terrain.tsx';
import { Counters } from './Counters.tsx';
import type { Camera } from './camera.ts';
import { Effects } from './Effects.tsx';
import { Ghosts, Unobserved } from './Fog.tsx';
import { INKS } from './inks.ts';
import { Badges, Markers, ObjectiveHexes } from './Markers.tsx';
import { ModuleLayer } from './modules/ModuleLayer.tsx';
import { OfferedGround, OfferRings, OfferTags } from './Offers.tsx';
import { PreviewMarks } from './PreviewMarks.tsx';
import { DeadGround, SightLine } from './Sight.tsx';
import { Situation } from './Situation.tsx';
import { Pointed, SketchMarks } from './SketchMarks.tsx';
import { Resolution } from './Sprites.tsx';
import { Ring } from './shapes.tsx';

interface SceneProps {
  readonly stage: Ref<Konva.Stage>;
  /** Where the view last settled. While it moves, the stage's transform is set directly. */
  readonly camera: Camera;
  readonly snapshot: Showing;
  readonly isStill: boolean;
  readonly draft: Draft;
  readonly offers: readonly Offer[];
  readonly ready: readonly UnitId[];
  readonly preview: Preview | null;
  readonly pointer: HexId | null;
  /** Ringed over whatever is in it. */
  readonly marked?: HexId | null;
  readonly pointed?: readonly HexId[];
}

/** 3.7: a fort or a unit is placed for what it can see. */
function needsAView(order: Order): boolean {
  return order.type === 'deploy' || (order.type === 'place' && order.marker === 'fort');
}

/** Everything on the canvas. Hexes are picked by arithmetic, so nothing here listens. */
export function Scene({ stage, camera, ...props }: SceneProps): ReactElement {
  const { snapshot, isStill, draft, offers, ready, preview, pointer, marked, pointed } = props;
  const { position, beat } = snapshot;
  const { scenario, state } = position;
  const { board } = scenario;
  const pixelRatio = usePixelRatio();
  const resolution = useMemo(() => [camera.zoom, pixelRatio] as const, [camera.zoom, pixelRatio]);
  // A layer takes its pixel ratio when it is made, so the stage is made anew if the window changes screens.
  Konva.pixelRatio = pixelRatio;
  // The ships can be called on to any enemy in their sight, but show their reach only once they are.
  const shown = useMemo(() => offers.filter(({ look }) => look !== 'shell' || draft.tool), [offers, draft.tool]);
  const eye = draft.tool === 'sight' ? (draft.hex ?? pointer) : null;
  const isSiting = isSettingUp(position) && offers.some(({ hex, order }) => hex === pointer && needsAView(order));
  const lookout = isSiting ? pointer : eye;
  const fanned =
    pointer && isStill && !preview && !draft.tool && stackIn(position, pointer).length > 1 ? pointer : null;
  const looksAt = draft.units.length === 0 && !draft.tool ? draft.hex : null;
  return (
    <Stage key={pixelRatio} ref={stage} width={camera.width} height={camera.height}>
      <Resolution value={resolution}>
        <Layer listening={false}>
          <Terrain board={board} camera={camera} />
          <Unobserved position={position} />
          <ObjectiveHexes scenario={scenario} />
          <Markers board={board} markers={state.markers} />
          <ModuleLayer name="Ground" {...{ position, beat }} />
        </Layer>
        <Layer listening={false}>
          <OfferedGround
            board={board}
            offers={shown}
            faint={isSettingUp(position) && !isPlanning(position)}
            isHedged={scenario.modules.bocage !== undefined}
          />
          {lookout && <DeadGround board={board} from={lookout} />}
          {looksAt && <Ring hex={board.hex(looksAt)} ink={INKS.picked} width={4} />}
          {pointer && <Ring hex={board.hex(pointer)} ink={INKS.light} width={2.5} />}
          <Ghosts position={position} />
          <Counters position={position} beat={beat} picked={draft.units} ready={ready} fanned={fanned} />
          <OfferRings board={board} offers={shown} />
          <Situation position={position} />
          {marked && <Ring hex={board.hex(marked)} ink={INKS.picked} width={4} />}
          {preview && <PreviewMarks position={position} preview={preview} />}
          <ModuleLayer name="Marks" {...{ position, beat }} />
          <Badges position={position} />
          {pointed && <Pointed position={position} hexes={pointed} />}
          <OfferTags position={position} offers={shown} />
          {eye && pointer && <SightLine board={board} from={eye} to={pointer} />}
          <Effects beat={beat} />
          <ModuleLayer name="Effects" {...{ position, beat }} />
          {snapshot.sketch && <SketchMarks board={board} sketch={snapshot.sketch} />}
        </Layer>
      </Resolution>
    </Stage>
  );
}
