import type { HexId } from '../hex/id.ts';
import { aimedFire, covers } from '../rules/direct-fire.ts';
import { isConcealedIn } from '../rules/spotting.ts';
import type { Placed, Unit } from '../rules/state.ts';
import type { Outlook } from './doctrine.ts';
import { enemiesAshore } from './forces.ts';
import { lossFrom } from './worth.ts';

/** The harm that a unit could expect in a hex, if every enemy that is free to fire there did so. */
export type ThreatMap = (unit: Unit, hex: HexId) => number;

/** An enemy that is dispersed, or has taken opportunity fire, fires neither in this turn of ours nor in its own next. */
export function threatMap(outlook: Outlook): ThreatMap {
  const { position, side } = outlook;
  const guns = enemiesAshore(position, side).filter(
    ({ dispersed, forfeit, rounds, type }) => !dispersed && !forfeit && rounds !== 0 && type.attack > 0,
  );
  const covering = new Map<HexId, Placed[]>();
  const threats = new Map<string, number>();
  const threatTo = (unit: Unit, hex: HexId): number => {
    const firers = covering.get(hex) ?? guns.filter((gun) => covers(position, gun, hex));
    covering.set(hex, firers);
    if (firers.length === 0 || isConcealedIn(position, unit, hex)) return 0;
    return lossFrom(outlook, aimedFire(position, firers, [{ ...unit, hex, status: 'ashore' }]));
  };
  return (unit, hex) => {
    const key = `${unit.id} ${hex}`;
    const threat = threats.get(key) ?? threatTo(unit, hex);
    threats.set(key, threat);
    return threat;
  };
}
