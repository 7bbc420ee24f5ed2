import { hasBoatsAfloat } from '../rules/landing.ts';
import { hasWaveToStage } from '../rules/staging.ts';
import type { Position } from '../rules/state.ts';

/** Are there boats afloat, or due next turn? */
export function hasWave(position: Position): boolean {
  return !position.state.result && (hasBoatsAfloat(position) || hasWaveToStage(position));
}
