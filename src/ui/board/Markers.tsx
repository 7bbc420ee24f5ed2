import { memo, type ReactElement, useContext } from 'react';
import type { Point } from '../../hex/grid.ts';
import type { HexId } from '../../hex/id.ts';
import { ghostsOnMap } from '../../rules/intelligence.ts';
import { stackIn } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Marker } from '../../scenario/schema.ts';
import type { MarkerKind } from '../../scenario/vocabulary.ts';
import { type MarkerLook, markerSprite, objectiveSprite, shieldSprite, tallySprite } from '../counters/marker.ts';
import { centreOf } from './geometry.ts';
import { INKS } from './inks.ts';
import { Resolution, Sprites } from './Sprites.tsx';
import { Region } from './shapes.tsx';

const BOTTOM_TO_TOP: readonly MarkerKind[] = ['carpet', 'trench', 'bridge', 'mines', 'block', 'fort', 'wreck'];

export function looksOf(board: Board, markers: readonly Marker[]): { hex: Hex; look: MarkerLook }[] {
  const counts = new Map<string, number>();
  for (const { kind, hex } of markers) counts.set(`${kind} ${hex}`, (counts.get(`${kind} ${hex}`) ?? 0) + 1);
  const runsInto = (kind: MarkerKind, id: string): boolean =>
    kind === 'bridge' ? counts.has(`trench ${id}`) || board.hex(id).terrain === 'stream' : counts.has(`${kind} ${id}`);
  const distinct = new Map(markers.map((marker) => [`${marker.kind} ${marker.hex}`, marker]));
  return [...distinct]
    .sort(([, a], [, b]) => BOTTOM_TO_TOP.indexOf(a.kind) - BOTTOM_TO_TOP.indexOf(b.kind))
    .map(([key, { hex: id, kind }]) => {
      const hex = board.hex(id);
      const joins = hex.around.flatMap((next, side) => (next && runsInto(kind, next) ? [side] : []));
      return { hex, look: { kind, count: counts.get(key) ?? 1, joins } };
    });
}

export const Markers = memo(function Markers({
  board,
  markers,
}: {
  board: Board;
  markers: readonly Marker[];
}): ReactElement {
  const resolution = useContext(Resolution);
  const stamps = looksOf(board, markers).map(({ hex, look }) => ({
    ...centreOf(hex),
    sprite: markerSprite(look, ...resolution),
  }));
  return <Sprites stamps={stamps} />;
});

/** How far toward a hex's upper corners a badge stands, to be clear of its counters. */
const BADGE_OFFSET = 35;

/** Along the top of a hex, over its counters: an objective's points, a fort's defence and a stack's count. */
export const Badges = memo(function Badges({ position }: { position: Position }): ReactElement {
  const { scenario, state } = position;
  const resolution = useContext(Resolution);
  const at = (hex: HexId, east: number, north: number): Point => {
    const { x, y } = centreOf(scenario.board.hex(hex));
    return { x: x + east, y: y - north };
  };
  const objectives = state.objectives.map(({ hex, points, holder }) => {
    const others = [...ghostsOnMap(position), ...(state.recon?.chips ?? []), ...(state.contacts?.markers ?? [])];
    const isCovered = stackIn(position, hex).length > 0 || others.some((it) => it.hex === hex);
    const offset = isCovered ? BADGE_OFFSET : 0;
    return { ...at(hex, -offset, offset), sprite: objectiveSprite({ points, holder }, ...resolution) };
  });
  const shields = state.markers.flatMap(({ hex, defence }) =>
    defence ? { ...at(hex, 0, BADGE_OFFSET + 6), sprite: shieldSprite(defence, ...resolution) } : [],
  );
  const tallies = [...new Set(state.units.flatMap(({ hex }) => hex ?? []))].flatMap((hex) => {
    const { length } = stackIn(position, hex);
    return length > 1
      ? { ...at(hex, BADGE_OFFSET - 5, BADGE_OFFSET - 1), sprite: tallySprite(length, ...resolution) }
      : [];
  });
  return <Sprites stamps={[...objectives, ...shields, ...tallies]} />;
});

/** Where hexsides may have hedges or wire, an objective's outline keeps inside them. */
export function objectiveInset({ modules }: Scenario): number | undefined {
  return modules.bocage && 0.84;
}

/** Outlines each objective's hex, so that a badge on a corner is never in doubt. */
export const ObjectiveHexes = memo(function ObjectiveHexes({ scenario }: { scenario: Scenario }): ReactElement {
  const hexes = scenario.objectives.map(({ hex }) => scenario.board.hex(hex));
  return <Region hexes={hexes} wash="#ffe9a033" ink={INKS.work} inset={objectiveInset(scenario)} />;
});
