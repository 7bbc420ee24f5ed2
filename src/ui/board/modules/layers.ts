import type { ComponentType } from 'react';
import type { Position } from '../../../rules/state.ts';
import type { Beat } from '../../session/snapshot.ts';

export interface LayerProps {
  readonly position: Position;
  readonly beat: Beat;
}

/** What optional rules draw: under the counters, over them, and over everything. */
export type Layers = Record<'Ground' | 'Marks' | 'Effects', ComponentType<LayerProps>>;
