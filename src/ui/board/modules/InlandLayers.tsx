import { memo, type ReactElement, useContext, useMemo } from 'react';
import type { HexId } from '../../../hex/id.ts';
import { liveCharges } from '../../../modules/bocage/charges.ts';
import { isNight } from '../../../modules/recon/rule-hooks.ts';
import { ghostsOnMap } from '../../../rules/intelligence.ts';
import { stackIn } from '../../../rules/lookup.ts';
import type { Position } from '../../../rules/state.ts';
import { chipSprite, registrationSprite, searchedSprite } from '../../counters/chips.ts';
import { chargeSprite, positionSprite } from '../../counters/fieldworks.ts';
import { type Sprite, shrunk } from '../../counters/sprite.ts';
import { Effects } from '../Effects.tsx';
import { centreOf, endsOf } from '../geometry.ts';
import { between } from '../motion.ts';
import { Resolution, Sprites, type Stamp } from '../Sprites.tsx';
import { Region } from '../shapes.tsx';
import { Tags } from '../Tags.tsx';
import { Darkness } from './Darkness.tsx';
import { MODULE_SCRIPT } from './effects.ts';
import type { LayerProps, Layers } from './layers.ts';
import { chipsOn, homeHexes } from './patrols.ts';

const HOME = '#2f8a4c';

function stampsIn({ scenario }: Position, hexes: readonly HexId[], spriteOf: () => Sprite): Stamp[] {
  return [...new Set(hexes)].map((hex) => ({ ...centreOf(scenario.board.hex(hex)), sprite: spriteOf() }));
}

/** 15.9: each stretch of the start line is named once. */
function Home({ position }: { position: Position }): ReactElement {
  const hexes = useMemo(() => homeHexes(position).map((id) => position.scenario.board.hex(id)), [position]);
  const named = hexes.filter(
    ({ index, neighbours }) => !hexes.some((it) => it.index < index && neighbours.includes(it.id)),
  );
  return (
    <>
      <Region hexes={hexes} wash="#8fe0a440" ink="#b9f2c6" />
      <Tags tags={named.map((hex) => ({ hex, text: 'Home', ink: HOME, place: 'peak' }))} />
    </>
  );
}

/** Under the counters. */
const Ground = memo(function Ground({ position, beat }: LayerProps): ReactElement {
  const resolution = useContext(Resolution);
  const { recon } = position.state;
  const prepared = position.scenario.modules.bocage?.positions ?? [];
  const registered = recon?.registrations.map(({ hex }) => hex) ?? [];
  return (
    <>
      <Sprites stamps={stampsIn(position, prepared, () => positionSprite(...resolution))} />
      {recon && <Darkness position={position} beat={beat} />}
      {isNight(position) && <Home position={position} />}
      <Sprites stamps={stampsIn(position, registered, () => registrationSprite(...resolution))} />
    </>
  );
});

/** Over the counters: charges, chips, and the hexes found empty. */
const Marks = memo(function Marks({ position }: LayerProps): ReactElement {
  const [zoom, pixelRatio] = useContext(Resolution);
  const { scenario, state } = position;
  const isTaken = (hex: HexId): boolean =>
    stackIn(position, hex).length > 0 || ghostsOnMap(position).some((ghost) => ghost.hex === hex);
  const laid = liveCharges(position);
  const charges = laid.map(({ hexside, side }): Stamp => {
    const isShared = laid.some((it) => it.hexside === hexside && it.side !== side);
    const share = isShared ? (side === 'allied' ? 0.25 : 0.75) : 0.5;
    return { ...between(...endsOf(scenario.board, hexside), share), sprite: chargeSprite(side, zoom, pixelRatio) };
  });
  const chips = chipsOn(position).map(({ hex, marks }): Stamp => {
    const { x, y } = centreOf(scenario.board.hex(hex));
    if (!isTaken(hex)) return { x, y, sprite: chipSprite(marks, zoom, pixelRatio) };
    return { x: x + 27, y: y + 27, sprite: shrunk(chipSprite(marks, zoom / 2, pixelRatio), 1 / 2) };
  });
  const empty = (isNight(position) ? (state.recon?.searched ?? []) : []).filter((hex) => !isTaken(hex));
  const searched = stampsIn(position, empty, () => searchedSprite(zoom, pixelRatio)).map((it) => ({
    ...it,
    y: it.y + 22,
  }));
  return <Sprites stamps={[...searched, ...chips, ...charges]} />;
});

export const LAYERS: Layers = { Ground, Marks, Effects: ({ beat }) => <Effects beat={beat} script={MODULE_SCRIPT} /> };
