import type { Aide } from '../aides.ts';

export const AIDE: Aide = {};
