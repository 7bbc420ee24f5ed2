import { hexesApart } from '../../hex/grid.ts';
import { stackIn } from '../../rules/lookup.ts';
import { isCover } from '../../rules/sight.ts';
import { isConcealedIn, isObserved } from '../../rules/spotting.ts';
import type { Unit } from '../../rules/state.ts';
import type { Hex } from '../../scenario/board.ts';
import { enemyOf } from '../../scenario/vocabulary.ts';
import { sum } from '../advice.ts';
import { isArtillery } from '../forces.ts';
import type { Face } from './gunnery.ts';
import { pointsAt } from './marks.ts';
import type { Quarry } from './odds.ts';
import { isSilenced, type Reading } from './reading.ts';
import { remembered } from './remembered.ts';
import { shareOfShells } from './shellfire.ts';
import { type Site, sitesFor } from './sites.ts';
import { bountyOn, usefulnessOf } from './worth.ts';

/** The harm that a unit can expect, in victory points. */
export interface Danger {
  /** From opportunity fire as it enters a hex. */
  entering(unit: Unit): (hex: Hex) => number;
  /** From the enemy's next turn, if it stops there. Firing gives it away. */
  staying(unit: Unit, hex: Hex, firing?: boolean): number;
  /** From fire that may be plotted on the hex where it is now. */
  shelled(unit: Unit, hex: Hex): number;
}

/** The share of the enemy's fire that finds a concealed unit all the same, as an observer moves up. */
const FOUND_OUT = 0.15;

function faceIn(hex: Hex, { fort }: Site, units: readonly Unit[]): Face {
  const hasArmour = units.some(({ type }) => type.kind === 'armour');
  if (fort !== undefined || hasArmour) return 'armoured';
  return hex.terrain === 'town' ? 'openTown' : 'soft';
}

export function dangerFor(reading: Reading): Danger {
  const { position, side, odds, judgement, turnsToCome } = reading;
  const siteOf = sitesFor(reading);
  const use = remembered((unit: Unit) => usefulnessOf(reading, unit));
  const worth = remembered((unit: Unit) => use(unit) + bountyOn(reading, unit));
  const isHidden = (unit: Unit, hex: Hex): boolean => isCover(hex) && isConcealedIn(position, unit, hex.id);

  const quarry = (units: readonly Unit[], hex: Hex, site: Site, dispersal: number, ground: number): Quarry => ({
    face: faceIn(hex, site, units),
    defence: site.fort ?? sum(units, ({ type }) => type.defence),
    modifier: site.modifier,
    dispersed: false,
    ifKilled: sum(units, worth) + ground,
    ifDispersed: sum(units, use) * dispersal,
  });

  const byFire = (target: Quarry, site: Site): number => {
    const fire = site.fire[target.face];
    return fire > 0 ? (odds.ofFire(target, fire, site.hedge) * site.likelyFire[target.face]) / fire : 0;
  };

  const staying = (unit: Unit, hex: Hex, firing = false): number => {
    if (turnsToCome[enemyOf(side)] === 0) return 0;
    const site = siteOf(hex);
    if (site.fire.soft + site.fire.armoured + site.overrun + site.assault === 0) return 0;
    const others = stackIn(position, hex.id).filter((other) => other.id !== unit.id);
    const ground = pointsAt(reading, hex.id) * judgement.ownGround;
    const group = (units: readonly Unit[], share: number): Quarry =>
      quarry(units, hex, site, judgement.ownDispersal, ground * share);
    // The hex's loss with the unit, less its loss without, so that joining a garrison can make it safer.
    const added = (loss: (target: Quarry) => number): number =>
      loss(group([...others, unit], 1)) - (others.length > 0 ? loss(group(others, 1)) : 0);
    const isOneTarget = site.fort !== undefined || hex.terrain === 'town';
    const fire = isOneTarget ? added((it) => byFire(it, site)) : byFire(group([unit], 1 / (others.length + 1)), site);
    const { overrun, assault } = site;
    const close = overrun + assault > 0 ? added((it) => odds.ofBlows(it, { fire: 0, overrun, assault })) : 0;
    return fire * (!firing && isHidden(unit, hex) ? FOUND_OUT : 1) + close * Math.min(judgement.charge, 1);
  };

  const entering = (unit: Unit): ((hex: Hex) => number) =>
    remembered((hex: Hex): number => {
      const site = siteOf(hex);
      if (site.fire.soft + site.fire.armoured === 0 || isHidden(unit, hex)) return 0;
      return byFire(quarry([unit], hex, site, judgement.halt, 0), site);
    });

  const batteries = reading.enemies.filter(({ unit }) => isArtillery(unit) && !isSilenced(unit));
  const shelled = (unit: Unit, hex: Hex): number => {
    const inRange = batteries.filter(({ at, card }) => hexesApart(at, hex) < card.length);
    if (inRange.length === 0 || turnsToCome[enemyOf(side)] === 0 || !isObserved(position, enemyOf(side), hex.id))
      return 0;
    const target = quarry([unit], hex, siteOf(hex), judgement.ownDispersal, 0);
    const harm = sum(inRange, (battery) => odds.ofFire(target, battery.unit.type.attack * shareOfShells(target, 1)));
    return harm * Math.min(judgement.shelled / reading.friends.length, 1);
  };

  return { entering, staying, shelled };
}
