import type { Scenario } from '../../scenario/scenario.ts';
import { CATALOGUE } from './catalogue.ts';

/** In the catalogue's order. Importing this fetches them all, so only screens that load on demand may. */
export const SHIPPED: readonly Scenario[] = await Promise.all(CATALOGUE.map((it) => it.fetch()));
