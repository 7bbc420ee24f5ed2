import { quickView } from '../game/module-views.ts';
import type { HexId } from '../hex/id.ts';
import type { Position } from '../rules/state.ts';

/** What a mission or a quick battle has on its map, in the order in which they are drawn. */
export const SITE_KINDS = ['centre', 'foxholes', 'contact', 'fuel', 'dump', 'flag'] as const;
export type SiteKind = (typeof SITE_KINDS)[number];

export interface Site {
  readonly kind: SiteKind;
  readonly hex: HexId;
}

export function sitesIn(position: Position): Site[] {
  const [{ contacts }, quick] = [position.state, quickView(position)];
  const hexes: Record<SiteKind, readonly HexId[] | undefined> = {
    centre: quick?.centre,
    foxholes: contacts?.foxholes,
    contact: contacts?.markers.map(({ hex }) => hex),
    fuel: quick?.fuel,
    dump: Object.values(quick?.dumps ?? {}),
    flag: Object.values(quick?.flags ?? {}).map(({ hex }) => hex),
  };
  return SITE_KINDS.flatMap((kind) => [...new Set(hexes[kind])].map((hex) => ({ kind, hex })));
}
