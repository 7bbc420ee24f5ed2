import type { Position } from '../../rules/state.ts';

export type SheetName = 'briefing' | 'forces' | 'score' | 'settings' | 'shortcuts' | 'trials' | 'odds';

/** 18.3: a quick battle has no opportunity fire. */
export const settingsTitle = ({ state }: Position): string =>
  state.quick ? 'Settings' : 'Standing orders and settings';
