import type Konva from 'konva';
import { memo, type ReactElement, useContext, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { Group } from 'react-konva';
import type { Point } from '../../../hex/grid.ts';
import type { HexId } from '../../../hex/id.ts';
import { backEdgeOf, quickOf, rulesOf } from '../../../modules/quick/battle.ts';
import { covers, whyNotFire } from '../../../rules/direct-fire.ts';
import { findUnit, isPlaced, placedOf, stackIn } from '../../../rules/lookup.ts';
import type { Position } from '../../../rules/state.ts';
import { enemyOf, SIDES, type Side } from '../../../scenario/vocabulary.ts';
import { type Sprite, shrunk } from '../../counters/sprite.ts';
import { prefersStillness } from '../../storage/preferences.ts';
import { Effects } from '../Effects.tsx';
import { centreOf } from '../geometry.ts';
import { INKS } from '../inks.ts';
import type { LayerProps, Layers } from '../modules/layers.ts';
import { along, animate } from '../motion.ts';
import { Resolution, Sprites, type Stamp } from '../Sprites.tsx';
import { Pointing, Region } from '../shapes.tsx';
import { TabletopContext } from '../tabletop.ts';
import { fuelSprite, supplySprite } from './dumps.ts';
import { QUICK_SCRIPT } from './effects.ts';
import { cairnSprite, flagSprite, kitSprite, scorchSprite } from './signs.ts';

const EDGE_WASHES: Record<Side, string> = { allied: '#b0822852', german: '#3d4f4c52' };
const SCORCHES = 5;

/** From the middle of a hex with counters in it. */
const FLAG_ALOFT = { x: -10, y: -30 };
const KIT_ASIDE = { x: -24, y: 35 };

/** 18.1 and 18.7 */
const Zones = memo(function Zones({ scenario }: Pick<Position, 'scenario'>): ReactElement {
  const { board } = scenario;
  const { game, centre } = rulesOf({ scenario });
  const hexes = game === 'crossroads' ? centre.map((hex) => board.hex(hex)) : [];
  return (
    <>
      {SIDES.map((side) => (
        <Region key={side} hexes={backEdgeOf(board, side)} wash={EDGE_WASHES[side]} />
      ))}
      <Region hexes={hexes} wash="#ffd24a59" ink="#9a6b08" />
      <Region hexes={hexes} wash="transparent" ink="#d9a520" inset={0.86} />
    </>
  );
});

/** All that the picked unit can see and reach from where it stands. */
function FieldOfFire({ position }: { position: Position }): ReactElement {
  const { units = [], tool } = useContext(TabletopContext)?.draft ?? {};
  const unit = tool ? undefined : findUnit(position, units[0] ?? '');
  const hexes = useMemo(
    () =>
      unit && isPlaced(unit) && !whyNotFire(unit)
        ? position.scenario.board.hexes.filter(({ id }) => covers(position, unit, id))
        : [],
    [position, unit],
  );
  return <Region hexes={hexes} wash="#bd2f1c10" ink="#bd2f1c4d" />;
}

const Ground = memo(function Ground({ position }: LayerProps): ReactElement {
  const resolution = useContext(Resolution);
  const { scenario } = position;
  const [{ game, bases, strength }, { scorched, fuel, kits, tally }] = [rulesOf(position), quickOf(position)];
  const stamp = (hex: HexId, sprite: Sprite): Stamp => ({ ...centreOf(scenario.board.hex(hex)), sprite });
  const baseOf = (side: Side): Sprite =>
    game === 'flag'
      ? cairnSprite(...resolution)
      : supplySprite({ side, damage: tally[enemyOf(side)], strength }, ...resolution);
  const stamps = [
    ...scorched.map((hex) => stamp(hex, scorchSprite(scenario.board.hex(hex).index % SCORCHES, ...resolution))),
    ...kits.filter((hex) => stackIn(position, hex).length === 0).map((hex) => stamp(hex, kitSprite(...resolution))),
    ...fuel.map((hex) => stamp(hex, fuelSprite(...resolution))),
    ...(bases && (game === 'flag' || game === 'demolition')
      ? SIDES.map((side) => stamp(bases[side], baseOf(side)))
      : []),
  ];
  return (
    <>
      <Zones scenario={scenario} />
      <FieldOfFire position={position} />
      <Sprites stamps={stamps} />
    </>
  );
});

/** It glides along with its bearer. */
function Flag({ side, x, y, ms }: Point & { side: Side; ms: number }): ReactElement {
  const resolution = useContext(Resolution);
  const group = useRef<Konva.Group>(null);
  const isOnBoard = useRef(false);
  const goTo = useEffectEvent((node: Konva.Group, to: Point): (() => void) => {
    const [from, time] = [node.position(), isOnBoard.current && !prefersStillness() ? ms : 0];
    isOnBoard.current = true;
    return animate(node, time, (share) => node.position(along([from, to], share)));
  });
  useLayoutEffect(() => (group.current ? goTo(group.current, { x, y }) : undefined), [x, y]);
  return (
    <Group ref={group}>
      <Sprites stamps={[{ sprite: flagSprite(side, ...resolution), x: 0, y: 0 }]} />
    </Group>
  );
}

/** Over the counters: the flags, any kit that a counter would hide, and a shot at a dump that awaits its die. */
const Marks = memo(function Marks({ position, beat }: LayerProps): ReactElement {
  const [zoom, pixelRatio] = useContext(Resolution);
  const { board } = position.scenario;
  const [{ flags, kits }, [top]] = [quickOf(position), position.state.pending];
  const isTaken = (hex: HexId): boolean => stackIn(position, hex).length > 0;
  const beside = (hex: HexId, by: Point): Point => {
    const { x, y } = centreOf(board.hex(hex));
    return isTaken(hex) ? { x: x + by.x, y: y + by.y } : { x, y };
  };
  const smallKit = shrunk(kitSprite(zoom / 2, pixelRatio), 1 / 2);
  return (
    <>
      <Sprites stamps={kits.filter(isTaken).map((hex) => ({ ...beside(hex, KIT_ASIDE), sprite: smallKit }))} />
      {flags &&
        SIDES.map((side) => <Flag key={side} side={side} {...beside(flags[side].hex, FLAG_ALOFT)} ms={beat.ms} />)}
      {top?.kind === 'potshot' && (
        <Pointing
          through={[placedOf(position, top.unit).hex, top.hex].map((hex) => board.hex(hex))}
          ink={INKS.danger}
          width={3}
        />
      )}
    </>
  );
});

export const LAYERS: Layers = { Ground, Marks, Effects: ({ beat }) => <Effects beat={beat} script={QUICK_SCRIPT} /> };
