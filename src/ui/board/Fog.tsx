import { memo, type ReactElement, useContext, useMemo } from 'react';
import { isNight } from '../../modules/recon/rule-hooks.ts';
import { ghostsOnMap } from '../../rules/intelligence.ts';
import { unitOf } from '../../rules/lookup.ts';
import { isObserved } from '../../rules/spotting.ts';
import type { Position } from '../../rules/state.ts';
import type { Board } from '../../scenario/board.ts';
import { isSetupPhase } from '../../scenario/vocabulary.ts';
import { ghostSprite } from '../counters/ghost.ts';
import { centreOf } from './geometry.ts';
import { Resolution, Sprites } from './Sprites.tsx';
import { Region } from './shapes.tsx';

/** The hexes are given as one string, so that the veil is drawn again only when they change. */
const Veil = memo(function Veil({ board, hexes }: { board: Board; hexes: string }): ReactElement {
  const veiled = useMemo(() => hexes.split(' ').map((id) => board.hex(id)), [board, hexes]);
  return <Region hexes={veiled} wash="#28323c40" />;
});

/** 13.1: dims the land in which the viewer's side would not see an enemy. */
export const Unobserved = memo(function Unobserved({ position }: { position: Position }): ReactElement | null {
  const { scenario, state } = position;
  const side = state.fog?.knownTo;
  if (!side || isSetupPhase(state.phase) || isNight(position)) return null;
  const hexes = scenario.board.hexes.filter(({ id, terrain }) => terrain !== 'sea' && !isObserved(position, side, id));
  return hexes.length > 0 ? <Veil board={scenario.board} hexes={hexes.map(({ id }) => id).join(' ')} /> : null;
});

/** 13.2: the latest ghost of each hex, with a count if there are more. */
export const Ghosts = memo(function Ghosts({ position }: { position: Position }): ReactElement | null {
  const resolution = useContext(Resolution);
  const ghosts = ghostsOnMap(position);
  if (ghosts.length === 0) return null;
  const stamps = [...new Map(ghosts.map((ghost) => [ghost.hex, ghost])).values()].map(({ unit, hex, turn }) => {
    const count = ghosts.filter((ghost) => ghost.hex === hex).length;
    const sprite = ghostSprite({ type: unitOf(position, unit).type, turn, count }, ...resolution);
    return { ...centreOf(position.scenario.board.hex(hex)), sprite };
  });
  return <Sprites stamps={stamps} />;
});
